#include "runtime/sim/Homing.h"

#include "runtime/nav/Trace.h"
#include "runtime/sim/Passages.h"

namespace quad::steering {

namespace {
bool inSingleFile(const Throng& throng, const NavPoint& place) {
    const float width = passingWidth * throng.radius;
    return std::ranges::any_of(std::array{0.0F, 45.0F, 90.0F, 135.0F}, [&](float heading) {
        const float one = roomTowards(*throng.mesh, place, facing(heading), width),
                    other = roomTowards(*throng.mesh, place, -facing(heading), width);
        return one + other < width;
    });
}

/// Whether somebody else who is away has their home beyond this agent's, and has yet to get ahead of it.
bool wouldShutOut(const Throng& throng, const Agent& agent) {
    const QVector3D home = agent.home->position, way = home - agent.position();
    return sizeOf(way) > 2 * throng.radius && std::ranges::any_of(throng.agents, [&](const Agent& other) {
               if (!other.home || !throng.within(other.position(), agent.position(), 15)) return false;
               const QVector3D theirs = other.home->position;
               const float toMine = sizeOf(home - other.position());
               return dot(unit(theirs - home), unit(way)) > 0.5F && toMine < sizeOf(theirs - other.position()) &&
                      (toMine > sizeOf(way) || !inSingleFile(throng, other.place));
           });
}

void noticeDisturbance(const Throng& throng, Agent& agent) {
    const auto isWalker = [](const Agent& other) { return other.walking || (other.guest && other.body.speed > 0); };
    const bool byWalker =
        agent.yieldsTo >= 0 ? isWalker(throng.agents[agent.yieldsTo]) : throng.besideAny(agent, 2, isWalker);
    if (byWalker) {
        agent.returns = 0;
        agent.heldBack = 0;
    }
    // Those who gather round a goal have no particular place, and stay wherever later comers nudge them.
    const auto joins = [&](const Agent& other) { return other.walking && throng.cameFirst(agent, other); };
    if (agent.home && agent.goalTaken && throng.besideAny(agent, 6, joins)) agent.home = agent.place;
    if (!byWalker && agent.yieldsTo < 0) return;
    agent.rest = std::max(agent.rest, 0.5F + agent.quirk / 2);
    agent.route.clear();
}
} // namespace

void settle(Agent& agent) {
    agent.home = agent.place;
    agent.homeHeading = agent.body.heading;
}

void considerGoingHome(const Throng& throng, Agent& agent, float seconds) {
    constexpr int period = 6;
    constexpr float patience = 12; // seconds
    if (!agent.home || !agent.route.empty() || agent.rest > 0 || !throng.due(agent, period)) return;
    const QVector3D home = agent.home->position;
    if (throng.within(home, agent.position(), 0.05F)) return;
    // Somebody who has settled there in the meantime keeps the place.
    const bool taken = throng.besideAny(agent, 8, [&](const Agent& other) {
        return throng.standsOn(other, home) && throng.within(other.position(), home, 1.9F);
    });
    if (taken && throng.within(home, agent.position(), 3.5F)) return;
    if (agent.heldBack < patience && inSingleFile(throng, *agent.home) && wouldShutOut(throng, agent)) {
        agent.heldBack += period * seconds;
        return;
    }
    if (agent.goalTaken && throng.within(home, agent.position(), 2)) return;
    if (!agent.route.plan(*throng.mesh, agent.place, *agent.home, throng.radius / 3)) agent.home.reset();
    agent.huddled = (agent.goalTaken || throng.within(home, agent.position(), 2)) &&
                    throng.besideAny(agent, 8, [&](const Agent& other) {
                        return other.home && throng.within(other.home->position, home, 2.25F);
                    });
    agent.stoppingDistance = taken ? 2.5F * throng.radius : 0;
    agent.stalled = agent.progress = 0;
    ++agent.returns;
}

void reviewHoming(const Throng& throng, Agent& agent) {
    if (!agent.home && (agent.body.speed < 0.05F || agent.yieldsTo >= 0)) settle(agent);
    noticeDisturbance(throng, agent);
    if (agent.route.empty()) return;
    if (throng.due(agent, 6) && !agent.huddled)
        agent.huddled = inSingleFile(throng, agent.place) && inSingleFile(throng, *agent.home);
    const bool stuck = agent.stalled > 1.5F;
    if (stuck && agent.huddled && agent.goalTaken) settle(agent);
    if (stuck) agent.rest = float(1 << std::min(agent.returns, 7)) / 4;
    if (stuck || agent.route.remaining(agent.position()) <= agent.stoppingDistance + exactly) agent.route.clear();
}

} // namespace quad::steering
