#include "runtime/wayfinding/RouteFinder.h"

#include "runtime/sim/StandingPlaces.h"
#include "runtime/wayfinding/Directions.h"
#include "runtime/wayfinding/Unconfirmed.h"

#include <queue>

namespace quad {

/// Dijkstra's search over doorways. A walk is queued with the straight line for its length, and is found on the
/// navmesh only when it comes to the front.
class RouteFinder::Search {
public:
    Search(const RouteFinder& finder, const Place& goal, Profile profile)
        : m_finder(finder), m_campus(finder.m_campus), m_goal(goal), m_profile(profile),
          m_taken(m_campus.doorways().size()) {}

    Itinerary run(const std::vector<Whereabouts>& from) {
        for (const Whereabouts& spot : from)
            if (const auto point = admits(spot.access) ? footholds().of(spot, m_profile) : std::nullopt)
                standAt({spot.scene, *point, penaltyFor(spot.access), -1, spot.access == DoorAccess::Guessed});
        while (!m_open.empty()) {
            const int index = m_open.top().second;
            m_open.pop();
            const std::optional<size_t> doorway = m_walks[index].doorway;
            if (doorway && m_taken[*doorway]) continue;
            if (m_walks[index].points.empty())
                findWalk(index);
            else if (doorway)
                passThrough(index, *doorway);
            else
                return itineraryEndingWith(index);
        }
        return {};
    }

private:
    struct Stand {
        SceneId scene;
        NavPoint point;
        double cost;
        int walk;     ///< That led to it, or -1.
        bool guessed; ///< The route started at a door that is not confirmed.
    };

    struct Walk {
        Stand from;
        NavPoint to;
        std::optional<size_t> doorway; ///< With none, it ends at the goal.
        DoorAccess access;
        double cost = 0;
        Polygon points;
    };

    const Footholds& footholds() const { return m_finder.m_footholds; }

    bool admits(DoorAccess access) const { return m_profile == Profile::Walking || access != DoorAccess::Barred; }

    /// Somebody in a wheelchair would go a long way round for a door that is known to be passable.
    double penaltyFor(DoorAccess access) const {
        constexpr double metres = 500;
        return m_profile == Profile::StepFree && access == DoorAccess::Guessed ? metres : 0;
    }

    /// False if all that lies beyond is a dead end without the goal.
    bool leadsSomewhere(size_t through) const {
        const Doorway& doorway = m_campus.doorways()[through];
        std::vector<SceneId> scenes{doorway.to.scene};
        for (size_t next = 0; next < scenes.size();) {
            const SceneId scene = scenes[next++];
            if (scene == m_goal.scene->id || scene == doorway.from.scene) return true;
            for (const size_t onward : m_campus.doorwaysFrom(scene)) {
                const Doorway& other = m_campus.doorways()[onward];
                if (onward != Campus::reverseOf(through) && std::ranges::count(scenes, other.to.scene) == 0)
                    scenes.push_back(other.to.scene);
            }
        }
        return false;
    }

    void offer(const Stand& from, const std::optional<NavPoint>& to, std::optional<size_t> doorway, DoorAccess access) {
        if (!to || !footholds().meshOf(from.scene, m_profile)->connected(from.point.polygon, to->polygon)) return;
        m_open.emplace(from.cost + penaltyFor(access) + flat(to->position - from.point.position).length(),
                       int(m_walks.size()));
        m_walks.push_back({from, *to, doorway, access});
    }

    void standAt(const Stand& stand) {
        for (const Whereabouts& spot : m_goal.spots)
            if (spot.scene == stand.scene && admits(spot.access))
                offer(stand, footholds().of(spot, m_profile), {}, spot.access);
        for (const size_t doorway : m_campus.doorwaysFrom(stand.scene))
            if (const DoorAccess access = m_campus.doorways()[doorway].access();
                !m_taken[doorway] && admits(access) && leadsSomewhere(doorway))
                offer(stand, footholds().ofDoorway(doorway, m_profile), doorway, access);
    }

    void findWalk(int index) {
        Walk& walk = m_walks[index];
        const NavMesh& mesh = *footholds().meshOf(walk.from.scene, m_profile);
        const Scene* map = m_campus.project().map();
        const Footways* ways = map && walk.from.scene == map->id ? m_finder.footways(m_profile) : nullptr;
        const Path path = ways ? ways->walk(mesh, walk.from.point, walk.to) : findPath(mesh, walk.from.point, walk.to);
        if (path.status != PathStatus::Complete) return;
        walk.points = path.points;
        walk.cost = walk.from.cost + penaltyFor(walk.access) + (ways ? ways->costOf(path.points) : path.length);
        m_open.emplace(walk.cost, index);
    }

    void passThrough(int index, size_t through) {
        m_taken[through] = m_taken[Campus::reverseOf(through)] = true;
        const Doorway& doorway = m_campus.doorways()[through];
        const Walk& walk = m_walks[index];
        if (const auto beyond = footholds().ofDoorway(Campus::reverseOf(through), m_profile))
            standAt({doorway.to.scene, *beyond,
                     walk.cost + (doorway.kind == DoorwayKind::Door ? 0 : corridorClimbLength), index,
                     walk.from.guessed});
    }

    Itinerary itineraryEndingWith(int last) const {
        Itinerary route{RouteStatus::Complete};
        for (int index = last; index >= 0; index = m_walks[index].from.walk) {
            const Walk& walk = m_walks[index];
            RouteLeg leg{walk.from.scene, walk.points};
            if (walk.doorway) leg.exit = m_campus.doorways()[*walk.doorway];
            // Nobody gets out at the floors in between.
            if (const RouteLeg* next = route.legs.empty() ? nullptr : &route.legs.back();
                next && leg.exit && next->exit && next->exit->from == leg.exit->to) {
                leg.exit->to = next->exit->to;
                route.legs.pop_back();
            }
            route.legs.push_back(std::move(leg));
        }
        route.legs = std::vector(route.legs.rbegin(), route.legs.rend());
        if (m_profile != Profile::StepFree) return route;
        if (m_walks[last].from.guessed) route.unconfirmed << Tr::tr("The door where you start");
        for (const RouteLeg& leg : route.legs)
            route.unconfirmed << unconfirmedOn(
                leg, m_campus, m_campus.scene(leg.scene)->isMap() ? m_finder.footways(m_profile) : nullptr);
        if (m_walks[last].access == DoorAccess::Guessed)
            route.unconfirmed
                << Tr::tr("An entrance of “%1”").arg(m_goal.building.isEmpty() ? m_goal.name : m_goal.building);
        route.unconfirmed.removeDuplicates();
        if (!route.unconfirmed.isEmpty()) route.status = RouteStatus::Unverified;
        return route;
    }

    const RouteFinder& m_finder;
    const Campus& m_campus;
    const Place& m_goal;
    Profile m_profile;
    std::vector<bool> m_taken;
    std::deque<Walk> m_walks;
    std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> m_open;
};

RouteFinder::RouteFinder(const ProjectFile& file, ModelLibrary& library, MeshSource meshes)
    : m_campus(file.project), m_footholds(m_campus, library, file, std::move(meshes)), m_places(placesOf(m_campus)) {}

const Place* RouteFinder::place(PlaceId id) const {
    return findById(m_places, id);
}

std::vector<const Place*> RouteFinder::search(const QString& query, const std::optional<Whereabouts>& from) const {
    std::call_once(m_searchMade, [this] { m_search = std::make_unique<PlaceSearch>(m_places); });
    return m_search->find(query,
                          [&](const Place& place) { return from ? roughDistance(m_campus, *from, place) : 0.0F; });
}

const Footways* RouteFinder::footways(Profile profile) const {
    constexpr std::array lawnCosts{2.0F, 6.0F};
    const auto index = size_t(profile);
    std::call_once(m_footwaysMade[index], [&] {
        if (const Scene* map = m_campus.project().map())
            m_footways[index] = std::make_unique<Footways>(*map, lawnCosts[index]);
    });
    return m_footways[index].get();
}

std::vector<Whereabouts> RouteFinder::start() const {
    const Scene* scene = m_campus.firstScene();
    if (!scene) return {};
    if (const std::optional<DoorSide> arrival = arrivalIn(m_campus.project(), *scene))
        return {{scene->id, arrival->spot(), arrival->reach}};
    const NavMesh* mesh = m_footholds.meshOf(scene->id, Profile::Walking);
    return {{scene->id, mesh ? startingPlace(*mesh, nullptr) : QVector3D()}};
}

Itinerary RouteFinder::route(const std::vector<Whereabouts>& from, const Place& to, Profile profile) const {
    Itinerary found = Search(*this, to, profile).run(from);
    const Scene* map = m_campus.project().map();
    const bool outdoors = map && std::ranges::count(found.legs, map->id, &RouteLeg::scene) > 0;
    if (found) describeRoute(found, m_campus, outdoors ? footways(profile) : nullptr, profile, to.name);
    return found;
}

} // namespace quad
