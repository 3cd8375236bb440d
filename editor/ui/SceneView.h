#pragma once

#include "editor/tools/Tool.h"
#include "editor/ui/Navigator.h"
#include "editor/ui/Workspace.h"
#include "runtime/base/Job.h"
#include "runtime/render/SceneMirror.h"

namespace quad {

/// The scene being edited. It keeps the picture and its marks in step with the document, and shares input between
/// the tool and the camera.
class SceneView : public Viewport {
    Q_OBJECT
public:
    explicit SceneView(Workspace& workspace);
    ~SceneView() override;

    ToolContext toolContext();
    /// Null returns to selecting.
    void setTool(std::unique_ptr<Tool> tool);

    Tool& tool() { return *m_tool; }

    QString hint() const;
    /// The selection, or else the whole scene.
    void frame();
    void look(Navigator::View view);

    /// Kept for released callers.
    void lookFromAbove() { look(Navigator::View::Top); }

    Navigator& navigator() { return m_navigator; }

    /// The library has forgotten some, so they are loaded and shown again.
    void modelsChanged() { documentChanged(); }

    void setGridShown(bool shown);
    void setRangesShown(bool shown);
    /// While on, characters are left to whoever animates sceneMirror().
    void setSimulating(bool simulating);

    SceneMirror& sceneMirror() { return m_mirror; }

    bool loading() const { return m_loading.running(); }

    /// Edits are drawn on the next turn of the event loop, however many there were. This draws them now.
    void catchUp();
    /// The selection's marks and the tool's.
    void drawMarks();
    void cancelDrag();
    /// For something carried in from the library: the tool sees it as a hover, or as a click.
    void carry(QPointF pixel, bool drop);

signals:
    void hintChanged();
    void backToSelecting();
    void menuWanted(QPointF pixel);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    // In SceneViewInput.cpp.
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

    void wheelEvent(QWheelEvent* event) override { m_navigator.scroll(*event); }

    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void documentChanged();
    void loadModels();
    void placeCamera(const Scene& scene);
    void drawGrid();
    Overlay rangesOf(const QList<ObjectPtr>& objects) const;
    void afterToolInput();
    ToolInput inputAt(QPointF pixel, Qt::KeyboardModifiers modifiers) const;

    Workspace& m_workspace;
    std::shared_ptr<SceneIndex> m_index = std::make_shared<SceneIndex>();
    SceneMirror m_mirror{*this, *m_workspace.library};
    Navigator m_navigator;
    SceneId m_shownScene;
    bool m_wasEmpty = true;
    bool m_ready = false; ///< The scene's models are loaded, so tools will not stall on them.
    bool m_behind = true;
    bool m_gridShown = false, m_rangesShown = true, m_simulating = false;
    std::map<SceneId, Camera> m_cameras;
    std::unique_ptr<Tool> m_tool;
    std::unique_ptr<Drag> m_drag;
    std::optional<QPointF> m_pressed;
    bool m_moved = false;
    QSet<QString> m_reported;
    QTimer m_catchUp;
    Job m_loading;
};

} // namespace quad
