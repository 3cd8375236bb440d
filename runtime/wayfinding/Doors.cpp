#include "runtime/wayfinding/Doors.h"

#include "runtime/assets/kit/Kit.h"

namespace quad {

namespace {

/// A room's scene is inside it, and a building's outside.
DoorSide sideOf(SceneId scene, const Object& object, const Perimeter& perimeter, const Opening& door) {
    constexpr float wheelchairDoor = 0.85F; // metres
    const bool room = object.as<Room>() != nullptr;
    const QVector3D threshold = object.transform().map(perimeter.middleOf(door)),
                    outward = unit(flat(object.transform().mapVector(perimeter.outwardAt(door))));
    return {.scene = scene,
            .object = object.id,
            .threshold = threshold,
            .inward = room ? -outward : outward,
            .access = door.width < wheelchairDoor ? DoorAccess::Barred : door.access,
            .name = door.name,
            .planned = threshold};
}

void forEachRoomDoor(const Scene& scene, const std::function<void(const Opening&, const DoorSide&)>& visit) {
    for (const ObjectPtr& object : scene.objects) {
        const Perimeter perimeter = object->as<Room>() ? object->as<Room>()->perimeter() : Perimeter();
        for (const Opening& door : perimeter.openings)
            if (door.kind == OpeningKind::Door && perimeter.holds(door))
                visit(door, sideOf(scene.id, *object, perimeter, door));
    }
}

DoorSide doorAtSpawn(SceneId scene, const Object& spawn) {
    DoorSide side{.scene = scene, .inward = facing(spawn.rotation.y()), .reach = 50};
    side.threshold = spawn.position - side.spot();
    return side;
}

} // namespace

std::vector<DoorSide> entrancesOf(const Project& project, SceneId map, const Object& plot) {
    if (plot.as<Building>()) {
        std::vector<DoorSide> sides;
        const auto add = [&](const Object& part) {
            const Perimeter perimeter = part.as<Building>()->perimeter();
            for (const Opening& door : perimeter.openings) {
                if (!perimeter.holds(door)) continue;
                DoorSide& side = sides.emplace_back(sideOf(map, part, perimeter, door));
                side.planned = plot.transform().inverted().map(side.threshold);
            }
        };
        add(plot);
        for (const ObjectPtr& other : plot.group.isEmpty() ? QList<ObjectPtr>() : project.scene(map)->objects)
            if (other->group == plot.group && other.id() != plot.id && other->as<Building>() && other->name.isEmpty())
                add(*other);
        return sides;
    }
    const College* college = plot.as<Anchor>() ? project.collegeAt(plot.id) : nullptr;
    if (!college) return {};
    const QVector3D front = facing(plot.rotation.y() + college->rotation);
    const float half = plot.as<Anchor>()->plot / 2;
    if (const KitPiece* piece = findKitPiece(college->model.kit); piece && !piece->door.isNull())
        return {
            {.scene = map, .object = plot.id, .threshold = college->transform(plot).map(piece->door), .inward = front}};
    // Nothing says where the door of an imported model is, so it is at the front of its plot.
    return {{.scene = map,
             .object = plot.id,
             .threshold = plot.position + front * half * 0.85F,
             .inward = front,
             .reach = half}};
}

std::optional<DoorSide> mainEntranceOf(const Project& project, const Object& plot) {
    const std::vector<DoorSide> doors = entrancesOf(project, project.map()->id, plot);
    if (doors.empty()) return {};
    return *std::ranges::min_element(doors, {}, [](const DoorSide& door) { return door.name.isEmpty(); });
}

SceneId insideOf(const Project& project, const Object& plot) {
    const College* college = plot.as<Anchor>() ? project.collegeAt(plot.id) : nullptr;
    const SceneId inside = plot.as<Building>() ? plot.as<Building>()->inside : college ? college->inside : SceneId();
    const Scene* scene = inside ? project.scene(inside) : nullptr;
    return scene && !scene->isMap() ? inside : SceneId();
}

std::vector<DoorSide> doorsTo(const Scene& scene, SceneId target) {
    std::vector<DoorSide> sides;
    forEachRoomDoor(scene, [&](const Opening& door, const DoorSide& side) {
        if (door.leadsTo == target) sides.push_back(side);
    });
    return sides;
}

DoorSide defaultDoorOf(const Scene& scene) {
    const Object *spawn = scene.first<Spawn>(), *room = scene.first<Room>();
    DoorSide best = doorAtSpawn(scene.id, spawn ? *spawn : Object{.position = room ? room->position : QVector3D()});
    const QVector3D start = best.spot();
    float least = spawn ? 4 : infinity;
    for (const DoorSide& side : doorsTo(scene, {})) {
        const QVector3D beyond = side.threshold - side.inward * 0.6F;
        const float distance = (side.threshold - start).length();
        const auto isBeyond = [&](const ObjectPtr& other) { return other->as<Room>() && other->zoneHolds(beyond); };
        if (distance >= least || !scene.find(side.object)->as<Room>()->closed ||
            std::ranges::any_of(scene.objects, isBeyond))
            continue;
        least = distance;
        best = side;
    }
    return best;
}

std::optional<DoorSide> arrivalIn(const Project& project, const Scene& scene) {
    if (const Object* spawn = scene.first<Spawn>()) return doorAtSpawn(scene.id, *spawn);
    std::optional<DoorSide> found;
    forEachRoomDoor(scene, [&](const Opening& door, const DoorSide& side) {
        if (door.leadsTo && !found) found = side;
    });
    for (const ObjectPtr& object : scene.isMap() ? scene.objects : QList<ObjectPtr>())
        for (const DoorSide& side : found ? std::vector<DoorSide>() : entrancesOf(project, scene.id, *object))
            found = found.value_or(side);
    return found;
}

} // namespace quad
