#pragma once

#include "editor/document/Document.h"
#include "runtime/assets/ModelLibrary.h"
#include "runtime/assets/Overlay.h"
#include "runtime/assets/SceneIndex.h"

#include <QPointF>

namespace quad {

/// The pointer, as a tool sees it.
struct ToolInput {
    Ray ray;
    QPointF pixel;
    bool shift = false;
    bool control = false;
};

enum class GizmoMode { Move, Rotate, Scale };

/// What the bar above the scene sets.
struct ToolSettings {
    GizmoMode gizmo = GizmoMode::Move;
    bool snapToGrid = false, snapAngles = false; ///< Ctrl turns these round while it is held.
    bool snapToSurface = true;
    float brushRadius = 14;
    float brushStrength = 0.5F;
    QColor brushColour{0xEB, 0xD5, 0xA0};
    QHash<SceneId, int> storeys; ///< The one being edited in each scene.
};

/// What tools work on, and the two things they need to know about the view.
struct ToolContext {
    Document& document;
    ModelLibrary& library;
    std::function<std::optional<QPointF>(QVector3D)> project;
    std::function<float(QVector3D)> metresPerPixel;
    std::shared_ptr<SceneIndex> index = std::make_shared<SceneIndex>();
    std::shared_ptr<ToolSettings> settings = std::make_shared<ToolSettings>();

    /// Of the scene being edited, which must exist.
    const std::vector<SceneIndex::Entry>& entries() const {
        index->setTopStorey(storey());
        return index->of(library, document.file(), *document.scene());
    }

    /// The one that tools act on. Nothing in a scene that is not divided.
    std::optional<int> storey() const;
    /// The height of its floor.
    float level() const;
    /// Whether it is on that storey, or leads up to it.
    bool isOnStorey(const SceneIndex::Entry& entry) const;
    /// Removes the marks that belong to other storeys.
    void keepToStorey(Overlay& overlay) const;
    std::vector<const SceneIndex::Entry*> selectedEntries() const;
    /// Hidden objects, and those on other storeys, are never hit.
    std::optional<SceneHit> raycast(const Ray& ray, const std::function<bool(const SceneModel&)>& accept = {}) const;
    /// Where a ray meets a model other than `ignored` or a character; failing that, the storey's floor.
    std::optional<QVector3D> surfaceAt(const Ray& ray, ObjectId ignored = {}) const;
    bool nearPointer(QVector3D position, const ToolInput& input) const;
    /// The spacing that positions are rounded to, and the same for angles.
    float gridStep(const ToolInput& input) const;

    float angleStep(const ToolInput& input) const { return settings->snapAngles != input.control ? 15 : 1; }
};

/// From a press to its release. Destroying it without finish() undoes what it did.
class Drag {
public:
    virtual ~Drag() = default;
    virtual void move(const ToolInput& input) = 0;

    virtual void finish() {}

    /// The button was let go without moving.
    virtual void tap() {}

    /// A rectangle to show on screen.
    virtual std::optional<QRectF> band() const { return {}; }
};

/// A drag that edits the project. `change` is applied to the project as it was at the press; where it gives nothing,
/// the last state stays.
std::unique_ptr<Drag> editingDrag(Document& document, const QString& label,
                                  std::function<Document::Change(const ToolInput&)> change,
                                  std::function<void()> finished = {});

class Tool {
public:
    explicit Tool(ToolContext context) : m_context(std::move(context)) {}

    virtual ~Tool() = default;

    /// With no drag, moving the pointer turns the view, and letting go without moving is a click().
    virtual std::unique_ptr<Drag> press(const ToolInput&) { return nullptr; }

    virtual void click(const ToolInput&) {}

    virtual void hover(const ToolInput&) {}

    virtual void doubleClick(const ToolInput& input) { click(input); }

    /// Enter or Esc: keep what has been drawn so far, if it makes anything.
    virtual void conclude() {}

    /// Turns what is about to be placed. False if there is no such thing.
    virtual bool turn(float /*degrees*/) { return false; }

    /// An object to show where it would be placed.
    virtual std::optional<Object> ghost() const { return {}; }

    /// Whether it is the one that picks and moves things.
    virtual bool selects() const { return false; }

    virtual bool showsHandles() const { return false; }

    virtual bool wantsGrid() const { return false; }

    virtual bool usesBrush() const { return false; }

    virtual void draw(Overlay&) const {}

    /// Whether spawn points, anchors and patrols would only be in the way.
    virtual bool aboutNavigationOnly() const { return false; }

    /// For the status bar.
    virtual QString hint() const = 0;

    /// The tool has done its job, and selecting should take over.
    bool spent() const { return m_spent; }

protected:
    ToolContext m_context;
    bool m_spent = false;
};

/// Such as "3.25 m".
QString metresInWords(float metres);

/// Millimetres are fine enough for a pointer, and keep the project file readable.
QVector3D tidy(QVector3D position, float step = 0.001F);

namespace ink {
constexpr QColor selected{255, 196, 61}, route{88, 214, 141}, spawn{96, 190, 255}, anchor{255, 138, 101},
    link{203, 150, 255}, problem{255, 92, 92};
}

} // namespace quad
