#include "runtime/sim/Gathering.h"

#include "runtime/nav/Trace.h"

namespace quad::steering {

namespace {
/// Where others stand, or those ahead of it are about to, within so many radii of the walker.
std::vector<NavPoint> spotsTaken(const Throng& throng, const Agent& walker, float radii) {
    std::vector<NavPoint> taken;
    const auto farOff = [&](const Agent& agent) { return (agent.position() - walker.goal.position).lengthSquared(); };
    for (const Agent& other : throng.agents) {
        if (other.walking && farOff(other) >= farOff(walker)) continue;
        const std::optional<NavPoint> spot = !other.guest    ? (other.walking ? other.spot : other.home)
                                             : other.present ? throng.mesh->snap(other.position())
                                                             : std::nullopt;
        if (spot && throng.within(spot->position, walker.position(), radii)) taken.push_back(*spot);
    }
    return taken;
}

std::optional<NavPoint> freeSpot(const Throng& throng, const Agent& walker) {
    constexpr int directions = 18;
    constexpr float spacing = 2.1F, furthest = 14; // radii
    const NavMesh& mesh = *throng.mesh;
    const QVector3D goal = walker.goal.position;
    const std::vector<NavPoint> taken = spotsTaken(throng, walker, furthest + spacing);
    std::optional<NavPoint> best;
    float least = infinity;
    for (const NavPoint& beside : taken)
        for (int i = 0; i < directions; ++i) {
            const QVector3D offset = facing(360.0F * float(i) / directions) * (spacing * throng.radius);
            const QVector3D at = beside.position + offset;
            // The far side is worth the walk only if it is clearly nearer to the goal.
            const float cost = 3 * sizeOf(flat(at - goal)) + sizeOf(flat(at - walker.position()));
            const auto crowds = [&](const NavPoint& other) {
                return throng.within(other.position, at, spacing - 0.05F);
            };
            if (cost >= least || !throng.within(at, walker.position(), furthest) || std::ranges::any_of(taken, crowds))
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

bool nearsTheGroup(const Throng& throng, const Agent& walker) {
    return throng.besideAny(walker, 7, [&](const Agent& other) { return throng.cameFirst(other, walker); });
}

void leadTo(const Throng& throng, Agent& walker, const NavPoint& place) {
    Route route;
    if (!route.plan(*throng.mesh, walker.place, place, throng.radius / 3)) return;
    walker.route = std::move(route);
    walker.passage.nextLook = 0;
}
} // namespace

void shareGoals(Throng& throng, NeighbourGrid& grid) {
    constexpr int mostTries = 20; // the best spot can change for ever as those who want one walk about
    std::vector<int> near;
    for (Agent& walker : throng.agents) {
        if (!walker.walking || walker.landing || (walker.neighbours.empty() && !walker.goalTaken)) continue;
        const QVector3D goal = walker.goal.position;
        if (!throng.due(walker, 6) && (walker.goalTaken || !throng.within(walker.position(), goal, 6))) continue;
        const bool exact = walker.stoppingDistance < throng.radius;
        grid.find(goal, 5 * throng.radius + std::min(walker.stoppingDistance, 5.0F), throng.indexOf(walker), near);
        walker.goalTaken = std::ranges::any_of(near, [&](int i) {
            const Agent& other = throng.agents[i];
            return throng.standsOn(other, goal) || (!exact && throng.cameForTheSame(other, walker));
        });
        if (!walker.goalTaken) {
            walker.spotsTried = 0;
            if (std::exchange(walker.spot, std::nullopt)) leadTo(throng, walker, walker.goal);
        } else if (exact && walker.spotsTried < mostTries && throng.due(walker, 12) && nearsTheGroup(throng, walker)) {
            ++walker.spotsTried;
            walker.spot = freeSpot(throng, walker);
            leadTo(throng, walker, walker.spot.value_or(walker.goal));
        }
    }
}

} // namespace quad::steering
