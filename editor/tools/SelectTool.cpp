#include "editor/tools/SelectTool.h"

#include "editor/document/Edits.h"
#include "editor/tools/HandleDrags.h"

namespace quad {

namespace {

bool isBackdrop(const ToolContext& context, const SceneIndex::Entry& entry) {
    const Object& object = *entry.object;
    const float span = object.as<Prop>() ? flat(entry.bounds.size()).length() : 0;
    return object.as<Terrain>() || object.as<GroundArea>() || object.as<Way>() ||
           (object.as<Room>() && object.as<Room>()->closed) ||
           (span > 6 && span / std::abs(context.metresPerPixel(entry.bounds.centre())) > 300);
}

} // namespace

/// Shift-drag: selects what has its middle inside a rectangle. A floor must lie wholly inside it.
class SelectTool::BandDrag : public Drag {
public:
    BandDrag(SelectTool& tool, const ToolInput& start)
        : m_tool(tool), m_start(start), m_band(start.pixel, start.pixel) {}

    void move(const ToolInput& input) override { m_band = QRectF(m_start.pixel, input.pixel).normalized(); }

    std::optional<QRectF> band() const override { return m_band; }

    void tap() override { m_tool.click(m_start); }

    void finish() override {
        const ToolContext& context = m_tool.m_context;
        const auto inside = [&](QVector3D point) {
            return m_band.contains(context.project(point).value_or(QPointF(-1e9, 0)));
        };
        QList<ObjectId> picked = m_start.control ? context.document.selection().objects() : QList<ObjectId>();
        for (const SceneIndex::Entry& entry : context.entries()) {
            const Object& object = *entry.object;
            if (!object.locked && !object.hidden && context.isOnStorey(entry) &&
                inside(entry.shape ? entry.bounds.centre() : object.position) &&
                (!isBackdrop(context, entry) || (inside(entry.bounds.low) && inside(entry.bounds.high))))
                picked << object.id;
        }
        context.document.selectAll(withGroups(*context.document.scene(), picked));
    }

private:
    SelectTool& m_tool;
    ToolInput m_start;
    QRectF m_band;
};

QString SelectTool::hint() const {
    const Object* selected = m_context.document.selected();
    if (!selected)
        return Tr::tr(
            "Click to select, or Shift-drag a box. Drag to turn the view, right-drag to slide it, scroll to zoom.");
    if (selected->locked) return Tr::tr("This is locked. Unlock it in the list of objects to move it.");
    if (m_context.settings->gizmo == GizmoMode::Rotate)
        return Tr::tr("Drag a ring to turn about it. Hold Ctrl for steps of 15°.");
    if (m_context.settings->gizmo == GizmoMode::Scale)
        return Tr::tr("Drag an arm to stretch, or the middle ■ to the right to enlarge.");
    if (selected->perimeter())
        return Tr::tr(
            "Drag a white corner, a door or a window; drag + to add a corner; double-click one to remove it.");
    if (m_context.document.project().collegeAt(selected->id) && m_context.document.project().colleges.size() > 1)
        return Tr::tr("Drag the college to move it, or onto another college to swap the two. R turns it by 45°.");
    if (const auto* character = selected->as<Character>();
        character && (character->usesZone() || !character->points.isEmpty()))
        return Tr::tr("Drag a green point to move it; drag + to insert one; double-click one to remove it.");
    return Tr::tr(
        "Drag it or an arrow to move, the round arrow to turn. R turns it by 45°. Shift-click adds to the selection.");
}

std::optional<SelectTool::Pick> SelectTool::pick(const ToolInput& input) const {
    if (!m_context.document.scene()) return {};
    for (const SceneIndex::Entry& entry : m_context.entries())
        if (!entry.shape && !entry.object->locked && !entry.object->hidden && m_context.isOnStorey(entry) &&
            m_context.nearPointer(entry.object->position, input))
            return Pick{entry.object.id(), entry.object->position};
    const auto hit = m_context.index->raycast(input.ray, [this](const SceneIndex::Entry& entry) {
        return !entry.object->locked && !entry.object->hidden && m_context.isOnStorey(entry);
    });
    if (!hit) return {};
    return Pick{hit->object, hit->position, isBackdrop(m_context, *m_context.index->find(hit->object))};
}

std::unique_ptr<Drag> SelectTool::press(const ToolInput& input) {
    Document& document = m_context.document;
    if (!document.scene()) return nullptr;
    if (input.shift) return std::make_unique<BandDrag>(*this, input);
    if (const auto handle = handleAt(m_context, input))
        return handle->transforms() ? transformSelection(m_context, *handle, input)
                                    : reshapeSelection(m_context, *handle);
    const auto picked = pick(input);
    if (!picked || picked->backdrop) return nullptr;
    const QList<ObjectId> before = document.selection().objects();
    document.selectAll(before.contains(picked->object) ? QList{picked->object} + before
                                                       : withGroups(*document.scene(), {picked->object}));
    return slideSelection(m_context, picked->position);
}

void SelectTool::click(const ToolInput& input) {
    Document& document = m_context.document;
    const auto picked = pick(input);
    const QList<ObjectId> chosen = picked ? withGroups(*document.scene(), {picked->object}) : QList<ObjectId>();
    QList<ObjectId> before = input.shift ? document.selection().objects() : QList<ObjectId>();
    const bool removed = before.removeIf([&](ObjectId id) { return chosen.contains(id); }) > 0;
    document.selectAll(removed ? before : chosen + before);
}

void SelectTool::doubleClick(const ToolInput& input) {
    if (const auto handle = handleAt(m_context, input); handle && !handle->transforms())
        return removeAtHandle(m_context.document, *handle);
    if (const auto picked = pick(input); picked && !input.shift) m_context.document.select(picked->object);
}

} // namespace quad
