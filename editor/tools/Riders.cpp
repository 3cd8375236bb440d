#include "editor/tools/Riders.h"

#include "editor/tools/PlaceTool.h"
#include "editor/tools/Rooms.h"

#include <QPolygonF>

namespace quad {

namespace {

using IndexEntry = SceneIndex::Entry;

bool roomHolds(const Object& carrier, const Object& rider) {
    const Room& room = *carrier.as<Room>();
    const bool hung = mountOf(rider) == Mount::Wall;
    // Just in front of what hangs, so that a shared wall's other side stays with the other room.
    const QVector3D spot =
        carrier.transform().inverted().map(rider.position + facing(rider.rotation.y()) * (hung ? 0.05F : 0));
    if (spot.y() < -0.1F || spot.y() >= room.height) return false;
    if (Opening probe; !room.closed) return hung && placeOpening(room, probe, spot) < 0.2F;
    QPolygonF floor;
    for (const QVector3D corner : room.corners) floor << QPointF(corner.x(), corner.z());
    return floor.containsPoint({spot.x(), spot.z()}, Qt::OddEvenFill);
}

bool carries(const IndexEntry& carrier, const IndexEntry& rider) {
    constexpr float slack = 0.06F;
    const QVector3D foot = rider.object->position;
    for (int axis = 0; axis < 3; ++axis)
        if (foot[axis] < carrier.bounds.low[axis] - slack || foot[axis] > carrier.bounds.high[axis] + slack)
            return false;
    const bool larger = rider.shape && flat(rider.bounds.size()).length() > flat(carrier.bounds.size()).length();
    if (rider.object->as<Terrain>() || (rider.object->as<Room>() && larger)) return false;
    if (carrier.object->as<Room>()) return roomHolds(*carrier.object, *rider.object);
    if (carrier.shown.model.kit.startsWith("room")) return true;
    // A rug is slid from under what is on it, and a route may lead far beyond the platform that it starts on.
    if (foot.y() < carrier.bounds.low.y() + slack || rider.object->as<Character>() || rider.object->as<NavLink>() ||
        carrier.object->as<Anchor>() || carrier.shown.character)
        return false;
    const auto under = raycastModel(*carrier.shape, carrier.shown, {foot + up * slack, -up});
    return under && under->distance < 2 * slack;
}

} // namespace

QHash<ObjectId, ObjectId> ridersOf(const ToolContext& context) {
    QHash<ObjectId, ObjectId> riders;
    std::vector<const IndexEntry*> carriers = context.selectedEntries(), others;
    if (carriers.empty()) return riders;
    const QSet<const IndexEntry*> selected(carriers.begin(), carriers.end());
    // What is bound to an empty follows its model anyway.
    for (const IndexEntry& entry : context.entries())
        if (!selected.contains(&entry) && !entry.object->locked && !entry.object->binding.prop)
            others.push_back(&entry);
    for (size_t i = 0; i < carriers.size(); ++i) {
        const IndexEntry& carrier = *carriers[i];
        if (!carrier.shape || carrier.object->locked) continue;
        const ObjectId root = riders.value(carrier.object.id(), carrier.object.id());
        std::erase_if(others, [&](const IndexEntry* other) {
            if (!carries(carrier, *other)) return false;
            riders[other->object.id()] = root;
            carriers.push_back(other);
            return true;
        });
    }
    return riders;
}

} // namespace quad
