#include "editor/tools/CarriedObjects.h"

#include "editor/tools/PlaceTool.h"
#include "editor/tools/Rooms.h"

#include <QPolygonF>

namespace quad {

namespace {

using IndexEntry = SceneIndex::Entry;

bool roomHolds(const Object& carrier, const Object& passenger) {
    const Room& room = *carrier.as<Room>();
    const bool hung = mountOf(passenger) == Mount::Wall;
    // Just in front of what hangs, so that a shared wall's other side stays with the other room.
    const QVector3D spot =
        carrier.transform().inverted().map(passenger.position + facing(passenger.rotation.y()) * (hung ? 0.05F : 0));
    if (spot.y() < -0.1F || spot.y() >= room.height) return false;
    if (Opening probe; !room.closed) return hung && room.perimeter().place(probe, spot) < 0.2F;
    QPolygonF floor;
    for (const QVector3D corner : room.corners) floor << QPointF(corner.x(), corner.z());
    return floor.containsPoint({spot.x(), spot.z()}, Qt::OddEvenFill);
}

bool carries(const IndexEntry& carrier, const IndexEntry& passenger) {
    constexpr float slack = 0.06F;
    const QVector3D foot = passenger.object->position;
    for (int axis = 0; axis < 3; ++axis)
        if (foot[axis] < carrier.bounds.low[axis] - slack || foot[axis] > carrier.bounds.high[axis] + slack)
            return false;
    const bool larger =
        passenger.shape && flat(passenger.bounds.size()).length() > flat(carrier.bounds.size()).length();
    if (carrier.object->as<FloorPlan>() || passenger.object->as<FloorPlan>()) return false;
    if (carrier.object->as<GroundArea>() || carrier.object->as<Way>() || carrier.object->as<Building>()) return false;
    if (passenger.object->as<Terrain>() || (passenger.object->as<Room>() && larger)) return false;
    if (carrier.object->as<Room>()) return roomHolds(*carrier.object, *passenger.object);
    if (carrier.shown.model.kit.startsWith("room")) return true;
    // A rug is slid from under what is on it, and a route may lead far beyond the platform that it starts on.
    if (foot.y() < carrier.bounds.low.y() + slack || passenger.object->as<Character>() ||
        passenger.object->as<NavLink>() || carrier.object->as<Anchor>() || carrier.shown.character)
        return false;
    const auto under = raycastModel(*carrier.shape, carrier.shown, {foot + up * slack, -up});
    return under && under->distance < 2 * slack;
}

} // namespace

QHash<ObjectId, ObjectId> objectsCarriedBySelection(const ToolContext& context) {
    QHash<ObjectId, ObjectId> carried;
    std::vector<const IndexEntry*> carriers = context.selectedEntries(), others;
    if (carriers.empty()) return carried;
    const QSet<const IndexEntry*> selected(carriers.begin(), carriers.end());
    // What is bound to an empty follows its model anyway.
    for (const IndexEntry& entry : context.entries())
        if (!selected.contains(&entry) && !entry.object->locked && !entry.object->binding.prop)
            others.push_back(&entry);
    for (size_t i = 0; i < carriers.size(); ++i) {
        const IndexEntry& carrier = *carriers[i];
        if (!carrier.shape || carrier.object->locked) continue;
        const ObjectId root = carried.value(carrier.object.id(), carrier.object.id());
        std::erase_if(others, [&](const IndexEntry* other) {
            if (!carries(carrier, *other)) return false;
            carried[other->object.id()] = root;
            carriers.push_back(other);
            return true;
        });
    }
    return carried;
}

} // namespace quad
