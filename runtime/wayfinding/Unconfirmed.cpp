#include "runtime/wayfinding/Unconfirmed.h"

namespace quad {

namespace {

bool isNamedRoom(const Object& object) {
    return object.as<Room>() && !object.as<Room>()->corridor;
}

QString doorInWords(const Scene& scene, const Object& room, QVector3D door) {
    const int storey = scene.storeyAt(door.y());
    const QString where = scene.storeys.size() > 1 ? scene.storey(storey)->title() + ", " + scene.name : scene.name;
    if (isNamedRoom(room)) return Tr::tr("A door of “%1” (%2)").arg(room.title(), where);
    return Tr::tr("A door near “%1” (%2)").arg(namedRoomNear(scene, door).value_or(room.title()), where);
}

std::optional<size_t> pointAfter(const Polygon& sill, const Polygon& points) {
    for (size_t i = 1; i < points.size(); ++i)
        if (std::abs(points[i].y() - sill[0].y()) < 1 && runsThrough(sill, points[i - 1], points[i])) return i;
    return {};
}

QString exitInWords(const Doorway& exit, const Campus& campus) {
    const bool leaving = campus.scene(exit.to.scene)->isMap();
    const QString& name = leaving ? exit.to.name : exit.from.name;
    const QString& inside = campus.scene(leaving ? exit.from.scene : exit.to.scene)->name;
    return name.isEmpty() ? Tr::tr("An entrance of “%1”").arg(inside) : QString("%1 (%2)").arg(name, inside);
}

} // namespace

std::optional<QString> namedRoomNear(const Scene& scene, QVector3D point) {
    std::optional<QString> nearest;
    float least = infinity;
    for (const ObjectPtr& room : scene.objects) {
        if (!isNamedRoom(*room) || scene.storeyAt(room->position.y()) != scene.storeyAt(point.y())) continue;
        if (const float distance = distanceToSides(room->outline(), true, point); distance < least) {
            least = distance;
            nearest = room->title();
        }
    }
    return nearest;
}

QStringList unconfirmedOn(const RouteLeg& leg, const Campus& campus, const Footways* ways) {
    constexpr float doorsteps = 3; // metres
    const Scene& scene = *campus.scene(leg.scene);
    QStringList found;
    // An imported map is level, but the real ground beside its paths may be a bank or a wall.
    if (scene.isMap() && campus.project().origin.known() && ways->unpavedLengthOf(leg.points) > doorsteps)
        found << Tr::tr("Ground where the map shows no path");
    std::multimap<size_t, QString> doors;
    for (const ObjectPtr& object : scene.objects) {
        const Perimeter perimeter = object->as<Room>() ? object->as<Room>()->perimeter() : Perimeter();
        for (const Opening& door : perimeter.openings) {
            if (door.kind != OpeningKind::Door || door.access != DoorAccess::Guessed || !perimeter.holds(door))
                continue;
            const QVector3D middle = perimeter.middleOf(door), across = perimeter.outwardAt(door) * 0.05F;
            const Polygon sill = mapped(stripAlong(middle - across, middle + across, door.width), object->transform());
            if (const std::optional<size_t> point = pointAfter(sill, leg.points))
                doors.emplace(*point, doorInWords(scene, *object, object->transform().map(middle)));
        }
    }
    for (const auto& [point, door] : doors) found << door;
    if (leg.exit && leg.exit->access() == DoorAccess::Guessed) found << exitInWords(*leg.exit, campus);
    return found;
}

} // namespace quad
