#include "editor/document/Edits.h"
#include "editor/tools/HandleDrags.h"
#include "editor/tools/Rooms.h"
#include "runtime/geometry/Polygon.h"

namespace quad {

namespace {

void moveZoneHandle(Character& character, const Handle& handle, QVector3D to, float angleStep) {
    using Kind = Handle::Kind;
    QList<QVector3D>& zone = character.zone;
    const QVector3D centre = centreOf(zone);
    if (handle.kind == Kind::NewZoneCorner) {
        zone.insert(handle.index + 1, to);
    } else if (handle.kind == Kind::ZoneMove || handle.kind == Kind::ZoneTurn) {
        const float turn = handle.kind == Kind::ZoneMove ? 0
                                                         : std::round(headingOf(to - centre) / angleStep) * angleStep -
                                                               headingOf(handle.position - centre);
        for (QVector3D& corner : zone)
            corner = tidy((handle.kind == Kind::ZoneMove ? to : centre) +
                          QQuaternion::fromAxisAndAngle(up, turn) * (corner - centre));
    } else if (character.boxZone && zone.size() == 4) {
        const QVector3D fixed = zone[(handle.index + 2) % 4], side = unit(zone[(handle.index + 1) % 4] - fixed);
        const QVector3D along = side * dot(to - fixed, side), across = flat(to - fixed) - along;
        if (std::min(along.length(), across.length()) < 0.1F) return;
        zone[handle.index] = tidy(fixed + along + across);
        zone[(handle.index + 1) % 4] = tidy(fixed + along);
        zone[(handle.index + 3) % 4] = tidy(fixed + across);
    } else {
        zone[handle.index] = to;
    }
}

void moveBoxCorner(Object& object, int corner, QVector3D to) {
    const QMatrix4x4 frame = object.uprightTransform();
    const QVector3D fixed = object.zoneBox().value_or(Box()).corner(corner ^ 5), moved = flat(frame.inverted().map(to));
    object.position = tidy(frame.map((fixed + moved) / 2));
    const auto resize = [&](auto& kind) {
        if constexpr (requires { kind.size.x(); })
            for (const int axis : {0, 2})
                kind.size[axis] =
                    std::clamp(tidy(moved - fixed)[axis] * (moved[axis] < fixed[axis] ? -1.0F : 1.0F), 0.05F, 5000.0F);
    };
    std::visit(resize, object.data);
}

void movePerimeterHandle(Object& object, const Handle& handle, QVector3D to) {
    const QVector3D exact = tidy(object.transform().inverted().map(to)), local = object.as<Way>() ? exact : flat(exact);
    Perimeter perimeter = object.perimeter().value_or(Perimeter());
    QList<QVector3D> corners = perimeter.corners;
    if (handle.kind == Handle::Kind::Opening) {
        perimeter.place(perimeter.openings[handle.index], local);
    } else {
        if (handle.kind == Handle::Kind::RoomCorner)
            corners[handle.index] = local;
        else if (corners.size() < (object.as<Room>() ? Room::mostCorners : mostOutdoorCorners))
            corners.insert(handle.index + 1, local);
        perimeter.setCorners(corners);
    }
    object.setPerimeter(perimeter);
}

void moveHandle(Object& object, const Handle& handle, QVector3D to, float angleStep) {
    using Kind = Handle::Kind;
    switch (handle.kind) {
    case Kind::LinkEnd: object.as<NavLink>()->end = to; break;
    case Kind::BoxCorner: moveBoxCorner(object, handle.index, to); break;
    case Kind::PatrolPoint: object.as<Character>()->points[handle.index].position = to; break;
    case Kind::NewPatrolPoint:
        if (object.as<Character>()->points.size() < 1000) object.as<Character>()->points.insert(handle.index + 1, {to});
        break;
    case Kind::RoomCorner:
    case Kind::NewRoomCorner:
    case Kind::Opening: movePerimeterHandle(object, handle, to); break;
    default: moveZoneHandle(*object.as<Character>(), handle, to, angleStep);
    }
}

} // namespace

std::unique_ptr<Drag> reshapeSelection(const ToolContext& context, const Handle& handle) {
    using Kind = Handle::Kind;
    const Object& object = *context.document.selected();
    const bool onFloor = handle.kind == Kind::LinkEnd || handle.kind == Kind::PatrolPoint ||
                         handle.kind == Kind::NewPatrolPoint || object.as<Way>(),
               ofRoom = object.perimeter().has_value();
    const ObjectId moved = object.id;
    return editingDrag(context.document, Tr::tr("Move a point of %1").arg(object.title()),
                       [=](const ToolInput& input) -> Document::Change {
                           const auto point =
                               onFloor ? context.surfaceAt(input.ray, moved) : input.ray.onLevel(handle.position.y());
                           if (!point) return {};
                           const QVector3D to = flat(tidy(*point, ofRoom ? wallStep(input) : context.gridStep(input))) +
                                                up * tidy(*point).y();
                           return [=, step = context.angleStep(input)](Project& project, Selection& selection) {
                               changeObject(project, selection.scene, selection.object,
                                            [&](Object& changed) { moveHandle(changed, handle, to, step); });
                           };
                       });
}

void removeAtHandle(Document& document, const Handle& handle) {
    using Kind = Handle::Kind;
    document.edit(Tr::tr("Remove a point"), [&](Project& project, Selection& selection) {
        changeObject(project, selection.scene, selection.object, [&](Object& object) {
            auto* character = object.as<Character>();
            Perimeter perimeter = object.perimeter().value_or(Perimeter());
            if (handle.kind == Kind::PatrolPoint) character->points.removeAt(handle.index);
            if (handle.kind == Kind::Opening) perimeter.openings.removeAt(handle.index);
            if (handle.kind == Kind::ZoneCorner && character->zone.size() > 3) {
                character->zone.removeAt(handle.index);
                character->boxZone = false;
            }
            if (handle.kind == Kind::RoomCorner && perimeter.corners.size() > (perimeter.closed ? 3 : 2)) {
                QList<QVector3D> corners = perimeter.corners;
                corners.removeAt(handle.index);
                perimeter.setCorners(corners);
            }
            object.setPerimeter(perimeter);
        });
    });
}

} // namespace quad
