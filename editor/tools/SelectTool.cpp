#include "editor/tools/SelectTool.h"

#include "editor/document/Edits.h"

namespace quad {

namespace {
Document::Change changing(ObjectId object, const std::function<void(Object&)>& change) {
    return [=](Project& project, Selection& selection) { changeObject(project, selection.scene, object, change); };
}
} // namespace

QString SelectTool::hint() const {
    if (!m_context.document.selected())
        return Tr::tr("Click something to select it. Drag to turn the view, right-drag to slide it, scroll to zoom.");
    return Tr::tr("Drag ■ to move, ◆ to lift, ● to turn. Hold Ctrl to snap. Delete removes it.");
}

std::optional<SelectTool::Pick> SelectTool::pick(const ToolInput& input) const {
    const Document& document = m_context.document;
    if (!document.scene()) return {};
    for (const ObjectPtr& object : document.scene()->objects)
        if (!m_context.library.find(document.file(), object->model()) && m_context.nearPointer(object->position, input))
            return Pick{object->id, object->position};
    const auto hit = m_context.raycast(input.ray);
    if (!hit) return {};
    const Object& object = *document.scene()->find(hit->object);
    const ShapePtr shape = m_context.library.find(document.file(), object.model());
    const float span =
        shape && object.as<Prop>() ? flat(shape->bounds().mapped(object.transform()).size()).length() : 0;
    return Pick{hit->object, hit->position, span > 6 && span / m_context.metresPerPixel(hit->position) > 300};
}

std::unique_ptr<Drag> SelectTool::press(const ToolInput& input) {
    if (const Object* selected = m_context.document.selected()) {
        const std::vector<Handle> handles = handlesOf(m_context, *selected);
        for (auto handle = handles.rbegin(); handle != handles.rend(); ++handle)
            if (m_context.nearPointer(handle->position, input))
                return handle->kind == Handle::Kind::Move
                           ? slide(*selected, input.ray.onLevel(selected->position.y()).value_or(selected->position))
                           : dragHandle(*selected, *handle);
    }
    const auto picked = pick(input);
    if (!picked || picked->backdrop) return nullptr;
    m_context.document.select(picked->object);
    return slide(*m_context.document.selected(), picked->position);
}

void SelectTool::click(const ToolInput& input) {
    m_context.document.select(pick(input).value_or(Pick()).object);
}

std::optional<float> SelectTool::floorUnder(QVector3D position, ObjectId ignored) const {
    const float step = m_context.document.scene()->kind == SceneKind::Map ? 5 : 0.6F;
    const auto hit = m_context.raycast({position + up * step, -up},
                                       [&](const SceneModel& model) { return model.solid && model.object != ignored; });
    return hit ? std::optional(hit->position.y()) : std::nullopt;
}

std::unique_ptr<Drag> SelectTool::slide(const Object& object, QVector3D grabbed) {
    // What stands on a floor stays on the floor; what was lifted keeps its height.
    const bool grounded =
        std::abs(floorUnder(object.position, object.id).value_or(infinity) - object.position.y()) < 0.03F;
    return editingDrag(m_context.document, Tr::tr("Move %1").arg(object.name),
                       [=, this, id = object.id, from = object.position](const ToolInput& input) -> Document::Change {
                           const auto under = input.ray.onLevel(grabbed.y());
                           if (!under) return {};
                           QVector3D to =
                               flat(tidy(from + *under - grabbed, input.control ? 0.25F : 0.001F)) + up * from.y();
                           if (grounded) to.setY(floorUnder(to, id).value_or(from.y()));
                           return changing(id, [to](Object& moved) { moved.position = tidy(to); });
                       });
}

std::unique_ptr<Drag> SelectTool::dragHandle(const Object& object, const Handle& handle) {
    using enum Handle::Kind;
    const QString label = handle.kind == Turn   ? Tr::tr("Turn %1")
                          : handle.kind == Lift ? Tr::tr("Lift %1")
                                                : Tr::tr("Move a point of %1");
    return editingDrag(
        m_context.document, label.arg(object.name),
        [this, handle, id = object.id, from = object.position](const ToolInput& input) -> Document::Change {
            if (handle.kind == Lift) {
                const QVector3D level = flat(input.ray.direction);
                if (level.lengthSquared() < 0.01F) return {};
                const float rise =
                    input.ray.at(dot(from - input.ray.origin, level) / level.lengthSquared()).y() - handle.position.y();
                return changing(id, [=](Object& o) {
                    o.position.setY(tidy(from + up * rise, input.control ? 0.25F : 0.001F).y());
                });
            }
            const auto point = handle.kind == Turn ? input.ray.onLevel(from.y()) : m_context.surfaceAt(input.ray);
            if (!point) return {};
            return changing(id, [=](Object& o) {
                const float step = input.control ? 15 : 1;
                if (handle.kind == Turn)
                    o.rotation.setY(std::round(headingOf(*point - from) / step) * step);
                else if (handle.kind == LinkEnd)
                    o.as<NavLink>()->end = *point;
                else if (handle.kind == ZoneCorner)
                    o.as<Character>()->zone[handle.index] = *point;
                else
                    o.as<Character>()->points[handle.index].position = *point;
            });
        });
}

} // namespace quad
