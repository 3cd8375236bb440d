#include "runtime/sim/crowd/ReturningHome.h"

#include "runtime/nav/Trace.h"
#include "runtime/sim/crowd/Passages.h"

namespace quad::steering {

namespace {
// In radii.
constexpr float atHome = 0.05F;
constexpr float occupying = 1.9F;  ///< Somebody this near a place is on it.
constexpr float goodEnough = 3.5F; ///< From a home that another has taken.
constexpr float shutOutRange = 15; ///< Those further away cannot be shut out by this agent.

bool inSingleFile(const CrowdState& crowd, const NavPoint& place) {
    const float width = passingWidth * crowd.radius;
    return std::ranges::any_of(std::array{0.0F, 45.0F, 90.0F, 135.0F}, [&](float heading) {
        const float one = roomTowards(*crowd.mesh, place, facing(heading), width),
                    other = roomTowards(*crowd.mesh, place, -facing(heading), width);
        return one + other < width;
    });
}

/// Whether somebody else who is away has their home beyond this agent's, and has yet to get ahead of it.
bool wouldShutOut(const CrowdState& crowd, const Agent& agent) {
    const QVector3D home = agent.home->position, way = home - agent.position();
    return sizeOf(way) > 2 * crowd.radius && std::ranges::any_of(crowd.agents, [&](const Agent& other) {
               if (!other.home || !crowd.within(other.position(), agent.position(), shutOutRange)) return false;
               const QVector3D theirs = other.home->position;
               const float toMine = sizeOf(home - other.position());
               return dot(unit(theirs - home), unit(way)) > 0.5F && toMine < sizeOf(theirs - other.position()) &&
                      (toMine > sizeOf(way) || !inSingleFile(crowd, other.place));
           });
}

void noticeDisturbance(const CrowdState& crowd, Agent& agent) {
    const auto isWalker = [](const Agent& other) { return other.walking || (other.guest && other.body.speed > 0); };
    const bool byWalker =
        agent.yieldsTo >= 0 ? isWalker(crowd.agents[agent.yieldsTo]) : crowd.besideAny(agent, 2, isWalker);
    if (byWalker) {
        agent.returns = 0;
        agent.heldBack = 0;
    }
    // Those who gather round a goal have no particular place, and stay wherever later comers nudge them.
    const auto joins = [&](const Agent& other) { return other.walking && crowd.cameFirst(agent, other); };
    if (agent.home && agent.goalTaken && crowd.besideAny(agent, 6, joins)) agent.home = agent.place;
    if (!byWalker && agent.yieldsTo < 0) return;
    agent.rest = std::max(agent.rest, 0.5F + agent.variation / 2);
    agent.route.clear();
}
} // namespace

void settle(Agent& agent) {
    agent.home = agent.place;
    agent.homeHeading = agent.body.heading;
}

void considerGoingHome(const CrowdState& crowd, Agent& agent, float seconds) {
    constexpr int period = 6;
    constexpr float longestWait = 12; // seconds
    if (!agent.home || !agent.route.empty() || agent.rest > 0 || !crowd.due(agent, period)) return;
    const QVector3D home = agent.home->position;
    if (crowd.within(home, agent.position(), atHome)) return;
    // Somebody who has settled there in the meantime keeps the place.
    const bool taken = crowd.besideAny(agent, 8, [&](const Agent& other) {
        return crowd.standsOn(other, home) && crowd.within(other.position(), home, occupying);
    });
    if (taken && crowd.within(home, agent.position(), goodEnough)) return;
    if (agent.heldBack < longestWait && inSingleFile(crowd, *agent.home) && wouldShutOut(crowd, agent)) {
        agent.heldBack += period * seconds;
        return;
    }
    if (agent.goalTaken && crowd.within(home, agent.position(), 2)) return;
    if (!agent.route.plan(*crowd.mesh, agent.place, *agent.home, crowd.radius / 3)) agent.home.reset();
    agent.huddled = (agent.goalTaken || crowd.within(home, agent.position(), 2)) &&
                    crowd.besideAny(agent, 8, [&](const Agent& other) {
                        return other.home && crowd.within(other.home->position, home, 2.25F);
                    });
    agent.stoppingDistance = taken ? 2.5F * crowd.radius : 0;
    agent.stalled = agent.progress = 0;
    ++agent.returns;
}

void reviewWayHome(const CrowdState& crowd, Agent& agent) {
    if (!agent.home && (agent.body.speed < 0.05F || agent.yieldsTo >= 0)) settle(agent);
    noticeDisturbance(crowd, agent);
    if (agent.route.empty()) return;
    if (crowd.due(agent, 6) && !agent.huddled)
        agent.huddled = inSingleFile(crowd, agent.place) && inSingleFile(crowd, *agent.home);
    const bool stuck = agent.stalled > 1.5F;
    if (stuck && agent.huddled && agent.goalTaken) settle(agent);
    if (stuck) agent.rest = float(1 << std::min(agent.returns, 7)) / 4;
    if (stuck || agent.route.remaining(agent.position()) <= agent.stoppingDistance + exactly) agent.route.clear();
}

} // namespace quad::steering
