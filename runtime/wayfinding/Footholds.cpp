#include "runtime/wayfinding/Footholds.h"

#include "runtime/sim/StandingPlaces.h"

namespace quad {

NavMeshPtr Footholds::wholeMeshOf(SceneId scene, Profile profile) const {
    if (const FloorCorridor* corridor = m_campus.corridor(scene)) return corridor->mesh;
    const std::scoped_lock lock(m_mutex);
    if (!m_wholeMeshes.contains({scene, profile}))
        m_wholeMeshes.emplace(std::pair(scene, profile), m_source(scene, profile));
    return m_wholeMeshes.at({scene, profile});
}

const NavMesh* Footholds::meshOf(SceneId scene, Profile profile) const {
    const std::scoped_lock lock(m_mutex);
    NavMeshPtr& mesh = m_meshes[{scene, profile}];
    if (const NavMeshPtr whole = mesh ? nullptr : wholeMeshOf(scene, profile)) mesh = meshForStudents(whole);
    return mesh.get();
}

std::optional<NavPoint> Footholds::of(const Whereabouts& spot, Profile profile) const {
    constexpr double smallIsland = 3; // square metres, such as the top of a table
    constexpr float sameFloor = 0.1F; // metres
    const NavMesh* mesh = meshOf(spot.scene, profile);
    if (!mesh) return {};
    std::optional<StationPlace> station;
    if (spot.station) {
        const ShapePtr shape = m_library.find(m_file, spot.station->model());
        station.emplace(*spot.station, shape ? std::optional(shape->bounds()) : std::nullopt);
    }
    const QVector3D wanted = station ? station->front : spot.position;
    const float reach = station ? station->bounds.size().length() + StationPlace::reach : spot.reach;
    // A wheelchair user below a platform has not reached what stands on it.
    const float tolerance =
        (profile == Profile::StepFree ? 0.3F : 0.9F) + (spot.within.empty() && !station ? reach / 8 : 0);
    std::optional<NavPoint> best;
    std::tuple<bool, bool, bool, float> bestRank{true, true, true, infinity};
    for (const PolygonRange range : mesh->polygonsNear(mesh->planOf(wanted), reach / mesh->data().cellSize))
        for (int polygon = range.first; polygon < range.end; ++polygon) {
            const NavPoint point = mesh->closestIn(polygon, mesh->planOf(wanted));
            const float distance = flat(point.position - wanted).length();
            // A room is reached on its own floor, not on stairs that pass through it.
            const bool offFloor = !spot.within.empty() && std::abs(point.position.y() - wanted.y()) > sameFloor;
            const std::tuple rank{!mesh->kept(polygon), mesh->islands()[mesh->islandOf(polygon)].area < smallIsland,
                                  offFloor, (point.position - wanted).length()};
            if (rank >= bestRank || distance > reach || std::abs(point.position.y() - wanted.y()) > tolerance) continue;
            if (station ? !station->inReach(point.position)
                        : !spot.within.empty() && !encloses(spot.within, point.position))
                continue;
            best = point;
            bestRank = rank;
        }
    return best;
}

std::optional<NavPoint> Footholds::ofDoorway(size_t doorway, Profile profile) const {
    const std::scoped_lock lock(m_mutex);
    const auto [found, isNew] = m_doors.try_emplace({doorway, profile});
    if (isNew) found->second = of(Whereabouts::at(m_campus.doorways()[doorway].from), profile);
    return found->second;
}

} // namespace quad
