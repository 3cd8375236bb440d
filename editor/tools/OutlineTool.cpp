#include "editor/tools/OutlineTool.h"

#include "editor/document/Edits.h"
#include "editor/tools/DrawTools.h"
#include "editor/tools/Handles.h"
#include "editor/tools/Rooms.h"
#include "runtime/geometry/Polygon.h"

namespace quad {

class OutlineTool::RectangleDrag : public Drag {
public:
    RectangleDrag(OutlineTool& tool, QVector3D from)
        : m_tool(tool), m_from(from), m_transaction(tool.m_context.document, tool.label()) {}

    void move(const ToolInput& input) override {
        const auto to = input.ray.onLevel(m_from.y());
        if (!to) return;
        m_tool.m_under.reset();
        const QList<QVector3D> corners = rectangleBetween(m_from, tidy(*to, wallStep(input)));
        m_made = std::abs(planArea(spanOf(corners))) >= 0.25F;
        m_transaction.update(m_made ? m_tool.make(corners, true, true) : [](Project&, Selection&) {});
    }

    void finish() override {
        m_transaction.commit();
        m_tool.m_spent = m_made;
    }

    void tap() override { m_tool.m_corners = {m_from}; }

private:
    OutlineTool& m_tool;
    QVector3D m_from;
    Document::Transaction m_transaction;
    bool m_made = false;
};

QString OutlineTool::label() const {
    return m_makes == Makes::Room ? Tr::tr("Draw a room") : Tr::tr("Draw a patrol zone");
}

QString OutlineTool::hint() const {
    if (m_corners.isEmpty())
        return m_makes == Makes::Room
                   ? Tr::tr("Drag a rectangle for a room, or click its corners one by one. Esc stops.")
                   : Tr::tr("Drag a box for the character to wander in, or click the corners of any shape. Esc stops.");
    return m_makes == Makes::Room
               ? Tr::tr("Click the next corner. Click the first to close the room, or press Enter for walls alone.")
               : Tr::tr("Click the next corner. Click the first, or press Enter, to finish.");
}

std::optional<QVector3D> OutlineTool::pointAt(const ToolInput& input) const {
    if (m_corners.size() > 2 && m_context.nearPointer(m_corners.first(), input)) return m_corners.first();
    std::optional<QVector3D> point =
        m_corners.isEmpty() ? input.ray.onLevel(0) : input.ray.onLevel(m_corners.first().y());
    // A first corner goes on a floor under the pointer, but not up a wall or onto furniture.
    if (const auto hit = m_corners.isEmpty() ? m_context.raycast(input.ray) : std::nullopt;
        hit && hit->normal.y() > 0.9F && hit->position.y() > (m_makes == Makes::Room ? 1.3F : 0.11F))
        point = hit->position;
    if (!point) return {};
    const QVector3D onGrid = flat(tidy(*point, wallStep(input))) + up * tidy(*point).y();
    return m_makes == Makes::Room && !input.control ? squaredCorner(m_corners, onGrid) : onGrid;
}

Document::Change OutlineTool::make(const QList<QVector3D>& corners, bool closed, bool box) const {
    return [=, makes = m_makes](Project& project, Selection& selection) {
        if (makes == Makes::PatrolZone)
            return changeObject(project, selection.scene, selection.object, [&](Object& object) {
                if (auto* character = object.as<Character>()) setPatrolZone(*character, corners, box);
            });
        const QVector3D centre = flat(tidy(centreOf(corners), 0.25F)) + up * corners.first().y();
        Room room{.closed = closed};
        for (const QVector3D corner : corners) room.corners << tidy(corner - centre);
        selection.pick({addObject(project, selection.scene,
                                  {.name = closed ? QString() : Tr::tr("Wall"), .position = centre, .data = room})});
    };
}

std::unique_ptr<Drag> OutlineTool::press(const ToolInput& input) {
    const auto from = m_corners.isEmpty() && m_context.document.scene() ? pointAt(input) : std::nullopt;
    return from ? std::make_unique<RectangleDrag>(*this, *from) : nullptr;
}

void OutlineTool::click(const ToolInput& input) {
    const auto point = pointAt(input);
    if (!point || (!m_corners.isEmpty() && *point == m_corners.last())) return;
    if ((m_corners.size() > 2 && *point == m_corners.first()) || m_corners.size() == Room::mostCorners)
        return finish(true);
    m_corners << *point;
}

void OutlineTool::finish(bool closed) {
    m_spent = true;
    const QList<QVector3D> corners = std::exchange(m_corners, {});
    if (corners.size() >= (closed ? 3 : 2)) m_context.document.edit(label(), make(corners, closed, false));
}

void OutlineTool::draw(Overlay& overlay) const {
    QList<QVector3D> line = m_corners;
    if (m_under) line << *m_under;
    const QColor colour = m_makes == Makes::Room ? ink::selected : ink::route;
    overlay.stroke(spanOf(line), colour, 3);
    drawDimensions(line, false, overlay);
    for (const QVector3D corner : std::as_const(line))
        overlay.markers.push_back({corner, colour, Overlay::Symbol::Square});
}

QString OpeningTool::hint() const {
    if (!m_context.document.scene() || !m_context.document.scene()->first<Room>())
        return Tr::tr("Doors and windows go into walls drawn with Room. Draw one first.");
    return m_kind == OpeningKind::Door
               ? Tr::tr("Click a wall, or the floor beside it, to put a door there. Esc stops.")
               : Tr::tr("Click a wall, or the floor beside it, to put a window there. Esc stops.");
}

void OpeningTool::hover(const ToolInput& input) {
    m_under.clear();
    const auto point = m_context.surfaceAt(input.ray);
    if (!point || !m_context.document.scene()) return;
    // The nearest wall first; then every wall that passes through the same spot.
    QVector3D spot = *point;
    float reach = 1.5F;
    for (const bool shared : {false, true}) {
        const QVector3D near = spot;
        for (const ObjectPtr& object : m_context.document.scene()->objects) {
            const auto* room = object->as<Room>();
            const QVector3D local = room ? object->transform().inverted().map(near) : QVector3D();
            if (!room || object->locked || object->hidden || local.y() < -0.5F || local.y() > room->height + 0.5F ||
                room->openings.size() >= Room::mostOpenings)
                continue;
            Opening opening{.kind = m_kind, .width = m_kind == OpeningKind::Door ? 1.2F : 2};
            const float distance = placeOpening(*room, opening, local);
            if (shared && distance < 0.2F) m_under.emplace_back(object, opening);
            if (shared || distance >= reach) continue;
            reach = distance;
            const auto ends = room->wallEnds(opening.wall);
            spot = object->transform().map(ends[0] + unit(ends[1] - ends[0]) * opening.along);
        }
    }
}

void OpeningTool::click(const ToolInput& input) {
    hover(input);
    m_context.document.edit(m_kind == OpeningKind::Door ? Tr::tr("Add a door") : Tr::tr("Add a window"),
                            [&](Project& project, Selection& selection) {
                                for (const auto& under : m_under)
                                    changeObject(project, selection.scene, under.first.id(), [&](Object& object) {
                                        // A double click adds one.
                                        if (QList<Opening>& openings = object.as<Room>()->openings;
                                            !openings.contains(under.second))
                                            openings << under.second;
                                    });
                            });
}

void OpeningTool::draw(Overlay& overlay) const {
    for (const auto& [object, opening] : m_under) {
        const auto ends = object->as<Room>()->wallEnds(opening.wall);
        const QVector3D along = unit(ends[1] - ends[0]), left = ends[0] + along * (opening.along - opening.width / 2),
                        right = left + along * opening.width;
        const QVector3D low = up * (m_kind == OpeningKind::Door ? 0 : 1.15F),
                        high = up * (m_kind == OpeningKind::Door ? 2.2F : 2.75F);
        std::array frame{left + low, right + low, right + high, left + high, left + low};
        for (QVector3D& corner : frame) corner = object->transform().map(corner);
        overlay.stroke(frame, ink::selected, 3);
    }
}

} // namespace quad
