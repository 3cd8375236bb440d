#include "editor/tools/OpeningTool.h"

#include "editor/document/Edits.h"

namespace quad {

QString OpeningTool::hint() const {
    const Scene* scene = m_context.document.scene();
    if (scene && scene->isMap()) return Tr::tr("Click the wall of a drawn building to give it an entrance. Esc stops.");
    if (!scene || !scene->first<Room>())
        return Tr::tr("Doors and windows go into walls drawn with Room. Draw one first.");
    if (m_kind == OpeningKind::Gap)
        return Tr::tr("Click a wall to take it away, as where two corridors meet. Esc stops.");
    return m_kind == OpeningKind::Door
               ? Tr::tr("Click a wall, or the floor beside it, to put a door there. Esc stops.")
               : Tr::tr("Click a wall, or the floor beside it, to put a window there. Esc stops.");
}

void OpeningTool::hover(const ToolInput& input) {
    m_under.reset();
    const auto point = m_context.surfaceAt(input.ray);
    if (!point || !m_context.document.scene()) return;
    float least = m_context.document.scene()->isMap() ? 4 : 1.5F;
    for (const SceneIndex::Entry& entry : m_context.entries()) {
        const Object& object = *entry.object;
        const bool takesIt = object.as<Room>() || (object.as<Building>() && m_kind == OpeningKind::Door);
        if (!takesIt || object.locked || object.hidden || !m_context.isOnStorey(entry) ||
            entry.bounds.distanceTo(*point) > least)
            continue;
        const Perimeter perimeter = object.perimeter().value_or(Perimeter());
        Opening opening{.kind = m_kind, .width = m_kind == OpeningKind::Window ? 2 : object.as<Room>() ? 1.2F : 1.8F};
        float distance = perimeter.place(opening, object.transform().inverted().map(*point));
        // Of two rooms that share the wall, it goes to the one that the pointer is in.
        if (!encloses(object.outline(), *point - input.ray.direction * 0.05F)) distance += 0.05F;
        if (distance >= least || perimeter.openings.size() >= Room::mostOpenings) continue;
        if (m_kind == OpeningKind::Gap) {
            const auto [from, to] = perimeter.wallEnds(opening.wall);
            opening.width = std::clamp((to - from).length(), 0.3F, 500.0F);
            opening.along = (to - from).length() / 2;
        }
        least = distance;
        m_under = {entry.object, opening};
    }
}

void OpeningTool::click(const ToolInput& input) {
    hover(input);
    if (!m_under) return;
    const auto add = [opening = m_under->second](Object& object) {
        Perimeter perimeter = object.perimeter().value_or(Perimeter());
        // A double click adds one.
        if (!perimeter.openings.contains(opening)) perimeter.openings << opening;
        object.setPerimeter(perimeter);
    };
    const std::array labels{Tr::tr("Add a door"), Tr::tr("Add a window"), Tr::tr("Take a wall away")};
    m_context.document.edit(labels[size_t(m_kind)],
                            [&, id = m_under->first.id()](Project& project, Selection& selection) {
                                changeObject(project, selection.scene, id, add);
                            });
}

void OpeningTool::draw(Overlay& overlay) const {
    if (!m_under) return;
    const auto& [object, opening] = *m_under;
    const Perimeter perimeter = object->perimeter().value_or(Perimeter());
    const QVector3D middle = perimeter.middleOf(opening),
                    half = cross(up, perimeter.outwardAt(opening)) * opening.width / 2,
                    low = middle + up * (m_kind == OpeningKind::Window ? 1.15F : 0),
                    high = middle + up * (m_kind == OpeningKind::Door ? 2.2F : 2.75F);
    overlay.stroke(
        mapped(std::array{low - half, low + half, high + half, high - half, low - half}, object->transform()),
        ink::selected, 3);
}

} // namespace quad
