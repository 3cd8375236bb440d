#include "runtime/wayfinding/Campus.h"

#include <set>

namespace quad {

namespace {

std::vector<DoorSide> doorsOrDefault(const Scene& scene, SceneId target) {
    const std::vector<DoorSide> doors = doorsTo(scene, target);
    return doors.empty() ? std::vector{defaultDoorOf(scene)} : doors;
}

DoorSide corridorSide(const FloorCorridor& corridor, ObjectId id) {
    const Object& object = *corridor.scene.find(id);
    return {
        .scene = corridor.scene.id, .object = id, .threshold = object.position, .inward = facing(object.rotation.y())};
}

} // namespace

Campus::Campus(Project project) : m_project(std::move(project)) {
    if (m_project.map()) joinBuildings(*m_project.map());
    for (const College& college : m_project.colleges) joinCorridors(college);
    joinRoomDoors();
    findPlots();
}

void Campus::add(const Doorway& doorway) {
    for (const Doorway& direction : {doorway, Doorway{doorway.to, doorway.from, doorway.kind}}) {
        m_doorwaysFrom[direction.from.scene].push_back(m_doorways.size());
        m_doorways.push_back(direction);
    }
}

/// Doors are paired by where they lie in the plan. One that is left over shares the nearest on the other side.
void Campus::join(const std::vector<DoorSide>& these, const std::vector<DoorSide>& those) {
    std::vector<std::tuple<float, size_t, size_t>> pairs;
    for (size_t i = 0; i < these.size(); ++i)
        for (size_t k = 0; k < those.size(); ++k)
            pairs.emplace_back((these[i].planned - those[k].planned).length(), i, k);
    std::ranges::sort(pairs);
    std::vector<bool> thisTaken(these.size()), thatTaken(those.size());
    for (const bool leftovers : {false, true})
        for (const auto& [apart, i, k] : pairs) {
            if (leftovers ? thisTaken[i] && thatTaken[k] : thisTaken[i] || thatTaken[k]) continue;
            thisTaken[i] = thatTaken[k] = true;
            add({these[i], those[k]});
        }
}

void Campus::joinBuildings(const Scene& map) {
    for (const ObjectPtr& plot : map.objects)
        if (const Scene* inside = isPlot(*plot) ? m_project.scene(insideOf(m_project, *plot)) : nullptr)
            join(entrancesOf(m_project, map.id, *plot), doorsOrDefault(*inside, map.id));
}

void Campus::joinCorridors(const College& college) {
    const Object* plot = m_project.standsOnMap(college) ? m_project.map()->find(college.anchor) : nullptr;
    if (plot && insideOf(m_project, *plot)) return;
    const FloorCorridor* below = nullptr;
    for (FloorCorridor& made : corridorsOf(m_project, college)) {
        const SceneId id = made.scene.id;
        const FloorCorridor& corridor = m_corridors[id] = std::move(made);
        if (plot && corridor.entrance)
            join(entrancesOf(m_project, m_project.map()->id, *plot), {corridorSide(corridor, corridor.entrance)});
        for (const FloorCorridor::Door& door : corridor.doors)
            add({corridorSide(corridor, door.doorway), defaultDoorOf(*m_project.scene(door.studio))});
        if (below) {
            add({corridorSide(*below, below->stairs), corridorSide(corridor, corridor.stairs), DoorwayKind::Stairs});
            add({corridorSide(*below, below->lift), corridorSide(corridor, corridor.lift), DoorwayKind::Lift});
        }
        below = &corridor;
    }
}

void Campus::joinRoomDoors() {
    std::set<std::pair<SceneId, SceneId>> joined;
    for (const Doorway& doorway : m_doorways)
        if (!corridor(doorway.to.scene)) joined.emplace(doorway.from.scene, doorway.to.scene);
    for (const Scene& scene : m_project.scenes)
        for (const ObjectPtr& object : scene.objects)
            for (const Opening& door : object->as<Room>() ? object->as<Room>()->openings : QList<Opening>()) {
                const Scene* target =
                    door.leadsTo && door.leadsTo != scene.id ? m_project.scene(door.leadsTo) : nullptr;
                if (!target || !joined.emplace(scene.id, target->id).second) continue;
                joined.emplace(target->id, scene.id);
                join(doorsTo(scene, target->id), doorsOrDefault(*target, scene.id));
            }
}

void Campus::findPlots() {
    const Scene* map = m_project.map();
    if (!map) return;
    std::vector<SceneId> found;
    const auto note = [&](SceneId scene, const Object* plot) {
        if (plot && isPlot(*plot) && scene && scene != map->id && m_plots.emplace(scene, plot).second)
            found.push_back(scene);
    };
    for (const ObjectPtr& plot : map->objects) note(insideOf(m_project, *plot), &*plot);
    for (const size_t doorway : doorwaysFrom(map->id))
        note(m_doorways[doorway].to.scene, map->find(m_doorways[doorway].from.object));
    for (size_t next = 0; next < found.size();) {
        const SceneId scene = found[next++];
        for (const size_t doorway : doorwaysFrom(scene)) note(m_doorways[doorway].to.scene, m_plots[scene]);
    }
    for (const Scene& scene : m_project.scenes)
        if (const College* college = m_project.college(scene.college)) note(scene.id, map->find(college->anchor));
}

const Scene* Campus::scene(SceneId id) const {
    return corridor(id) ? &corridor(id)->scene : m_project.scene(id);
}

const FloorCorridor* Campus::corridor(SceneId id) const {
    const auto found = m_corridors.find(id);
    return found == m_corridors.end() ? nullptr : &found->second;
}

const FloorCorridor* Campus::corridor(CollegeId college, int floor) const {
    for (const auto& [id, corridor] : m_corridors)
        if (corridor.college == college && corridor.floor == floor) return &corridor;
    return nullptr;
}

const std::vector<size_t>& Campus::doorwaysFrom(SceneId scene) const {
    static const std::vector<size_t> none;
    const auto found = m_doorwaysFrom.find(scene);
    return found == m_doorwaysFrom.end() ? none : found->second;
}

const Object* Campus::plotOf(SceneId scene) const {
    const auto found = m_plots.find(scene);
    return found == m_plots.end() ? nullptr : found->second;
}

QString Campus::nameOf(const Object& plot) const {
    const College* college = m_project.collegeAt(plot.id);
    return college && (plot.as<Anchor>() || college->name != plot.name) ? college->name : plot.title();
}

const Scene* Campus::firstScene() const {
    if (m_project.map()) return m_project.map();
    return m_project.scenes.isEmpty() ? nullptr : &m_project.scenes.first();
}

} // namespace quad
