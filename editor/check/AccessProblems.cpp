#include "editor/check/AccessProblems.h"

#include "runtime/model/world/SceneFit.h"
#include "runtime/nav/MeshQueries.h"

namespace quad {

namespace {

/// The islands of every scene that somebody can get to. It spreads through doorways, and looks for no path.
class ReachedFloor {
public:
    ReachedFloor(const RouteFinder& routes, Profile profile) : m_routes(routes), m_profile(profile) {}

    void spreadFrom(const Whereabouts& start) {
        std::vector<std::pair<SceneId, std::optional<NavPoint>>> open{{start.scene, footholds().of(start, m_profile)}};
        while (!open.empty()) {
            const auto [scene, point] = open.back();
            open.pop_back();
            if (!point || holds(scene, point)) continue;
            const NavMesh& mesh = *footholds().meshOf(scene, m_profile);
            Reached& reached = m_scenes[scene];
            reached.entries.push_back(*point);
            reached.seeds.push_back(mesh.islandOf(point->polygon));
            reached.islands = mesh.islandsReachedFrom(reached.seeds);
            for (const size_t number : m_routes.campus().doorwaysFrom(scene))
                if (const Doorway& doorway = m_routes.campus().doorways()[number];
                    admits(doorway.access()) && holds(scene, footholds().ofDoorway(number, m_profile)))
                    open.emplace_back(doorway.to.scene, footholds().ofDoorway(Campus::reverseOf(number), m_profile));
        }
    }

    bool enters(SceneId scene) const { return m_scenes.contains(scene); }

    bool holds(const Place& place) const {
        return std::ranges::any_of(place.spots, [&](const Whereabouts& spot) {
            return admits(spot.access) && holds(spot.scene, footholds().of(spot, m_profile));
        });
    }

    /// Nothing in a scene that nobody enters.
    std::optional<QVector3D> nearestTo(const Whereabouts& spot) const {
        if (!enters(spot.scene)) return {};
        std::optional<QVector3D> best;
        for (const NavPoint& entry : m_scenes.at(spot.scene).entries) {
            const QVector3D point =
                nearestApproach(*footholds().meshOf(spot.scene, m_profile), entry, spot.position).position;
            if (!best || (point - spot.position).length() < (*best - spot.position).length()) best = point;
        }
        return best;
    }

private:
    struct Reached {
        std::vector<NavPoint> entries;
        std::vector<int> seeds;
        std::vector<bool> islands;
    };

    const Footholds& footholds() const { return m_routes.footholds(); }

    bool admits(DoorAccess access) const { return m_profile == Profile::Walking || access != DoorAccess::Barred; }

    bool holds(SceneId scene, const std::optional<NavPoint>& point) const {
        return point && enters(scene) &&
               m_scenes.at(scene).islands[footholds().meshOf(scene, m_profile)->islandOf(point->polygon)];
    }

    const RouteFinder& m_routes;
    Profile m_profile;
    std::map<SceneId, Reached> m_scenes;
};

bool isServed(const Scene& scene, int storey, Profile profile) {
    return std::ranges::any_of(scene.objects, [&](const ObjectPtr& object) {
        const int own = scene.storeyAt(object->position.y());
        if (const auto* lift = object->as<LiftShaft>()) return stopsOf(scene, *lift).contains(storey);
        if (const auto* link = object->as<NavLink>()) return own == storey || scene.storeyAt(link->end.y()) == storey;
        const auto* stairs = object->as<Stairs>();
        return stairs && (stairs->ramp || profile == Profile::Walking) && (own == storey || own + 1 == storey);
    });
}

QString faultOfDoors(const QList<Opening>& openings, const NavSettings& body, Profile profile) {
    float widest = 0;
    bool passable = false;
    for (const Opening& door : openings) {
        if (door.kind == OpeningKind::Window) continue;
        widest = std::max(widest, door.width);
        passable = passable || door.access != DoorAccess::Barred;
    }
    if (widest == 0) return Tr::tr("It has no door.");
    if (profile == Profile::StepFree && !passable)
        return Tr::tr("Its door is marked as one that wheelchairs cannot pass.");
    const float needed = 2 * body.agentRadius + 0.05F;
    return widest < needed ? Tr::tr("Its door is %L1 m wide, and must be %L2 m.").arg(widest).arg(needed) : QString();
}

/// North is at the top of a plan.
QString offsetInWords(QVector3D offset) {
    const auto metres = [](float length) { return std::max(1L, std::lround(std::abs(length))); };
    if (std::abs(offset.y()) > std::max(1.0F, flat(offset).length()))
        return (offset.y() < 0 ? Tr::tr("%L1 m below it") : Tr::tr("%L1 m above it")).arg(metres(offset.y()));
    const QString eastOrWest = offset.x() > 0 ? Tr::tr("%L1 m to its east") : Tr::tr("%L1 m to its west"),
                  northOrSouth = offset.z() < 0 ? Tr::tr("%L1 m to its north") : Tr::tr("%L1 m to its south");
    return (std::abs(offset.x()) > std::abs(offset.z()) ? eastOrWest : northOrSouth).arg(metres(flat(offset).length()));
}

class AccessCheck {
public:
    AccessCheck(const RouteFinder& routes, Profile profile, std::set<PlaceId>& told, QList<Problem>& problems)
        : m_routes(routes), m_campus(routes.campus()), m_profile(profile), m_floor(routes, profile), m_told(told),
          m_problems(problems) {}

    void run() {
        for (const Whereabouts& start : m_routes.start()) m_floor.spreadFrom(start);
        judge([](const Place& place) { return place.scene->isMap(); });
        for (const Doorway& doorway : m_campus.doorways())
            if (m_campus.scene(doorway.from.scene)->isMap() && !m_floor.enters(doorway.to.scene))
                m_floor.spreadFrom(Whereabouts::at(doorway.to));
        judge([&](const Place& place) { return !place.object && m_campus.plotOf(place.scene->id); });
        for (const Scene& scene : m_campus.project().scenes)
            if (!scene.isMap() && !m_floor.enters(scene.id)) m_floor.spreadFrom(Whereabouts::at(defaultDoorOf(scene)));
        judge([](const Place& place) { return place.object && !place.scene->isMap(); });
    }

private:
    void judge(const std::function<bool(const Place&)>& wanted) {
        for (const Place& place : m_routes.places()) {
            // A scene without a floor has been reported as a whole.
            if (!wanted(place) || !m_routes.footholds().meshOf(place.scene->id, Profile::Walking) ||
                m_told.contains(place.id) || m_floor.holds(place))
                continue;
            if (m_profile == Profile::StepFree && isStairwell(place)) continue;
            m_told.insert(place.id);
            const QString where =
                place.object && place.kind != PlaceKind::Entrance ? place.scene->name : place.building;
            const QString message = m_profile == Profile::Walking ? Tr::tr("Students cannot walk to “%1” in “%2”.")
                                                                  : Tr::tr("“%1” in “%2” cannot be reached step-free.");
            m_problems.append({Severity::Warning, message.arg(place.name, where) + ' ' + causeFor(place),
                               place.scene->id, place.object ? place.object->id : ObjectId()});
        }
    }

    QString causeFor(const Place& place) const {
        const Scene& scene = *place.scene;
        const bool walking = m_profile == Profile::Walking;
        if (!place.object && m_campus.doorwaysFrom(scene.id).empty())
            return Tr::tr("No door leads to it. Choose it under “Leads to” for a door of the building.");
        if (scene.storeys.size() > 1 && place.storey != 0 && !isServed(scene, place.storey, m_profile))
            return (walking ? Tr::tr("No stairs, ramp or lift lead to “%1”.")
                            : Tr::tr("No lift or ramp leads to “%1”."))
                .arg(place.storeyName);
        const Room* room = place.object ? place.object->as<Room>() : nullptr;
        if (room && !m_fits.contains(scene.id)) m_fits.try_emplace(scene.id, scene);
        if (QString fault = room ? faultOfDoors(m_fits.at(scene.id).openingsOf(*place.object),
                                                walking ? scene.navigation : scene.navigation.stepFree(), m_profile)
                                 : QString();
            !fault.isEmpty())
            return fault;
        if (!walking &&
            std::ranges::all_of(place.spots, [](const Whereabouts& spot) { return spot.access == DoorAccess::Barred; }))
            return Tr::tr("Its door is too narrow, or marked as one that wheelchairs cannot pass.");
        const std::optional<QVector3D> end = m_floor.nearestTo(place.spots.front());
        if (!end) return Tr::tr("The door that leads to it cannot be reached.");
        const QString cause = walking ? Tr::tr("A wall, a fence, water or a drop ends the way %1.")
                                      : Tr::tr("A step, a steep slope or a narrow gap ends the way %1.");
        return cause.arg(offsetInWords(*end - place.spots.front().position));
    }

    const RouteFinder& m_routes;
    const Campus& m_campus;
    Profile m_profile;
    ReachedFloor m_floor;
    std::set<PlaceId>& m_told;
    QList<Problem>& m_problems;
    mutable std::map<SceneId, SceneFit> m_fits;
};

} // namespace

bool isStairwell(const Place& place) {
    if (!place.object || !place.object->as<Room>()) return false;
    const Polygon outline = place.object->outline();
    return std::ranges::any_of(place.scene->objects, [&](const ObjectPtr& object) {
        const auto* stairs = object->as<Stairs>();
        return stairs && !stairs->ramp && encloses(outline, object->transform().map(QVector3D(0, 0, 0.5F))) &&
               std::abs(planArea(outline)) < 4 * std::abs(planArea(stairs->footprint()));
    });
}

QList<Problem> findAccessProblems(const RouteFinder& routes, const QList<Problem>& known) {
    const Campus& campus = routes.campus();
    QList<Problem> problems;
    std::set<PlaceId> told;
    for (const Problem& problem : known) told.insert({problem.college ? problem.college.value : problem.object.value});
    if (const Scene* map = campus.project().map())
        for (const ObjectPtr& object : map->objects)
            if (insideOf(campus.project(), *object) && entrancesOf(campus.project(), map->id, *object).empty())
                problems << problemWith(
                    *map, *object, Severity::Warning,
                    Tr::tr("“%1” has no entrance, so students cannot walk in.").arg(campus.nameOf(*object)));
    for (const Profile profile : bothProfiles) AccessCheck(routes, profile, told, problems).run();
    return problems;
}

} // namespace quad
