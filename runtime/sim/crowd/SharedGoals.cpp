#include "runtime/sim/crowd/SharedGoals.h"

#include "runtime/nav/Trace.h"

namespace quad::steering {

namespace {
/// Where others stand, or those ahead of it are about to, within so many radii of the walker.
std::vector<NavPoint> spotsTaken(const CrowdState& crowd, const Agent& walker, float radii) {
    std::vector<NavPoint> taken;
    const auto farOff = [&](const Agent& agent) { return (agent.position() - walker.goal.position).lengthSquared(); };
    for (const Agent& other : crowd.agents) {
        if (other.walking && farOff(other) >= farOff(walker)) continue;
        const std::optional<NavPoint> spot = !other.guest    ? (other.walking ? other.spot : other.home)
                                             : other.present ? crowd.mesh->snap(other.position())
                                                             : std::nullopt;
        if (spot && crowd.within(spot->position, walker.position(), radii)) taken.push_back(*spot);
    }
    return taken;
}

std::optional<NavPoint> freeSpot(const CrowdState& crowd, const Agent& walker) {
    constexpr int directions = 18;
    constexpr float spacing = 2.1F, furthest = 14; // radii
    const NavMesh& mesh = *crowd.mesh;
    const QVector3D goal = walker.goal.position;
    const std::vector<NavPoint> taken = spotsTaken(crowd, walker, furthest + spacing);
    std::optional<NavPoint> best;
    float least = infinity;
    for (const NavPoint& beside : taken)
        for (int i = 0; i < directions; ++i) {
            const QVector3D offset = facing(360.0F * float(i) / directions) * (spacing * crowd.radius);
            const QVector3D at = beside.position + offset;
            // The far side is worth the walk only if it is clearly nearer to the goal.
            const float cost = 3 * sizeOf(flat(at - goal)) + sizeOf(flat(at - walker.position()));
            const auto crowds = [&](const NavPoint& other) {
                return crowd.within(other.position, at, spacing - 0.05F);
            };
            if (cost >= least || !crowd.within(at, walker.position(), furthest) || std::ranges::any_of(taken, crowds))
                continue;
            const Trace trace = traceLine(mesh, beside, beside.at + mesh.planOf(offset));
            if (trace.wall) continue;
            const NavPoint spot = mesh.pointAt(trace.polygon, trace.at);
            if (!mesh.walkStraight(walker.goal, spot.at)) continue;
            least = cost;
            best = spot;
        }
    return best;
}

bool nearsTheGroup(const CrowdState& crowd, const Agent& walker) {
    return crowd.besideAny(walker, 7, [&](const Agent& other) { return crowd.cameFirst(other, walker); });
}

void leadTo(const CrowdState& crowd, Agent& walker, const NavPoint& place) {
    Route route;
    if (!route.plan(*crowd.mesh, walker.place, place, crowd.radius / 3)) return;
    walker.route = std::move(route);
    walker.passage.nextLook = 0;
}
} // namespace

void shareGoals(CrowdState& crowd, NeighbourGrid& grid) {
    constexpr int mostTries = 20; // the best spot can change for ever as those who want one walk about
    std::vector<int> near;
    for (Agent& walker : crowd.agents) {
        if (!walker.walking || walker.landing || (walker.neighbours.empty() && !walker.goalTaken)) continue;
        const QVector3D goal = walker.goal.position;
        if (!crowd.due(walker, 6) && (walker.goalTaken || !crowd.within(walker.position(), goal, 6))) continue;
        const bool exact = walker.stoppingDistance < crowd.radius;
        grid.find(goal, 5 * crowd.radius + std::min(walker.stoppingDistance, 5.0F), crowd.indexOf(walker), near);
        walker.goalTaken = std::ranges::any_of(near, [&](int i) {
            const Agent& other = crowd.agents[i];
            return crowd.standsOn(other, goal) || (!exact && crowd.cameForTheSame(other, walker));
        });
        if (!walker.goalTaken) {
            walker.spotsTried = 0;
            if (std::exchange(walker.spot, std::nullopt)) leadTo(crowd, walker, walker.goal);
        } else if (exact && walker.spotsTried < mostTries && crowd.due(walker, 12) && nearsTheGroup(crowd, walker)) {
            ++walker.spotsTried;
            walker.spot = freeSpot(crowd, walker);
            leadTo(crowd, walker, walker.spot.value_or(walker.goal));
        }
    }
}

} // namespace quad::steering
