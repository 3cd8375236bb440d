#include "runtime/sim/crowd/RouteFollowing.h"

#include "runtime/sim/crowd/ReturningHome.h"

namespace quad::steering {

namespace {
// Seconds without progress.
constexpr float repairAfter = 0.5F;       ///< The route is checked against where the agent has been pushed.
constexpr float settleAfter = 0.8F;       ///< It may take a place beside the goal for the goal.
constexpr float mostWhileYielding = 1.2F; ///< Making way does not count for more than this.
constexpr float hopelessAfter = 2.8F;     ///< Those in the way have nowhere to go.
constexpr float deferAfter = 3;           ///< It lets others try.
constexpr float deferSeconds = 6;         ///< For how long it lets them.
constexpr float nearGoal = 12;            ///< Radii.
constexpr float slowestCorner = 0.5F;     ///< m/s

float speedAlongRoute(const Agent& agent, float seconds) {
    const Route& route = agent.route;
    const float braking = agent.gait.acceleration / 2, remaining = route.remaining(agent.position());
    const float left = std::max(0.0F, remaining - agent.stoppingDistance);
    float speed = std::min({agent.gait.speed, std::sqrt(1.5F * braking * left), left / seconds});
    QVector3D in = agent.course;
    for (size_t c = 0; c + 1 < route.size(); ++c) {
        const float distance = remaining - route[c].toGoal;
        if (2 * braking * distance > speed * speed) break;
        // Slow enough at each corner to make its change of velocity in a quarter of a second.
        const QVector3D out = unit(flat(route[c + 1].point.position - route[c].point.position));
        const float round = std::max(slowestCorner, agent.gait.acceleration / 4 / std::max(0.01F, sizeOf(out - in)));
        speed = std::min(speed, std::sqrt(round * round + 2 * braking * distance));
        in = out;
    }
    return speed;
}

void measureProgress(const CrowdState& crowd, Agent& agent, float seconds) {
    const float gained = dot(agent.velocity, agent.course) * seconds;
    agent.strayed = agent.strayed || sizeOf(agent.velocity - agent.wish) > 0.01F || agent.yieldsTo >= 0;
    agent.passage.toEntry -= gained;
    agent.passage.toExit -= gained;
    agent.passage.nextLook -= agent.body.speed * seconds;
    agent.progress = std::max(agent.progress + gained, -crowd.radius);
    agent.stalled += seconds;
    if (agent.yieldsTo >= 0) agent.stalled = std::min(agent.stalled, mostWhileYielding);
    const bool backingOff = agent.yieldsTo >= 0 && agent.body.speed > 0.3F;
    if (agent.progress > std::min(crowd.radius / 2, agent.gait.speed / 8) || agent.waiting() || backingOff)
        agent.progress = agent.stalled = 0;
}

bool hasArrived(const CrowdState& crowd, const Agent& agent) {
    const float left = agent.route.remaining(agent.position()) - agent.stoppingDistance;
    if (left <= exactly) return true;
    if (agent.stalled < settleAfter) return false;
    // Somebody who has not made way after this long has nowhere to go.
    const bool hopeless = agent.stalled > hopelessAfter && left < nearGoal * crowd.radius &&
                          !crowd.besideAny(agent, 5, [&](const Agent& other) { return agent.queuesBehind(other); });
    return crowd.besideAny(agent, beside, [&](const Agent& other) {
        return crowd.cameFirst(other, agent) || (hopeless && !other.walking && other.yieldsTo == crowd.indexOf(agent) &&
                                                 crowd.within(other.position(), agent.position(), 2));
    });
}

/// A walker who has the right of way and still gets nowhere, as at a dead end, lets the others try.
void deferIfStuck(const CrowdState& crowd, Agent& agent) {
    if (agent.stalled < deferAfter + agent.variation) return;
    if (crowd.besideAny(agent, 3, [&](const Agent& other) { return agent.queuesBehind(other); })) return;
    agent.deferring = deferSeconds;
    agent.stalled = 1;
    agent.passage = {.barred = 0.5F};
}
} // namespace

void standStill(Agent& agent) {
    if (!std::exchange(agent.walking, false)) return;
    agent.route.clear();
    agent.passage = {};
    agent.stoppingDistance = agent.stalled = agent.deferring = 0;
    agent.returns = 0;
}

void chooseWantedVelocity(const CrowdState& crowd, Agent& agent, float seconds) {
    agent.wish = agent.course = {};
    if (agent.landing) return;
    if (!agent.walking) considerGoingHome(crowd, agent, seconds);
    if (agent.route.empty()) return;
    if ((agent.strayed || agent.stalled > repairAfter) && crowd.due(agent, 8)) {
        agent.route.repair(*crowd.mesh, agent.place);
        agent.strayed = false;
    }
    agent.route.cutCorners(*crowd.mesh, agent.place, 4 * crowd.radius);
    agent.course = unit(crowd.mesh->positionOf(agent.route[0].point.at - agent.place.at, 0));
    const float speed = speedAlongRoute(agent, seconds);
    constexpr float stroll = 0.7F; // of the walking speed
    agent.wish = agent.course * (agent.walking ? speed : std::min(speed, stroll * agent.gait.speed));
}

void turnBody(const CrowdState& crowd, Agent& agent, float seconds) {
    constexpr float smoothing = 0.15F; // seconds
    agent.drift = lerp(agent.drift, agent.velocity, std::min(1.0F, seconds / smoothing));
    const float turn = agent.gait.turnRate * seconds;
    // A step or two is taken sideways or backwards, without turning.
    const bool away = agent.home && !crowd.within(agent.home->position, agent.position(), 3);
    if (agent.walking || agent.landing || away) {
        const float pace = sizeOf(agent.drift) / std::clamp(agent.gait.speed, 0.01F, 1.4F);
        // Somebody who only shuffles along keeps looking where they mean to go.
        if (agent.yieldsTo < 0 && !agent.waiting() && !agent.landing && !agent.course.isNull())
            agent.body.turnTowards(lerp(agent.course, unit(agent.drift), std::min(1.0F, 1.3F * pace * pace)), turn);
        else if (pace > 0.65F)
            agent.body.turnTowards(agent.drift, turn);
    } else if (agent.home || agent.facing) {
        const float by = turnBetween(agent.body.heading, agent.facing.value_or(agent.homeHeading));
        if (by != 0) agent.body.heading = std::remainder(agent.body.heading + std::clamp(by, -turn, turn), 360.0F);
        if (agent.facing) agent.homeHeading = agent.body.heading;
    }
}

void reviewProgress(const CrowdState& crowd, Agent& agent, float seconds) {
    for (float* timer : {&agent.insisting, &agent.deferring, &agent.rest}) *timer = std::max(0.0F, *timer - seconds);
    if (agent.landing) return;
    if (!agent.walking) reviewWayHome(crowd, agent);
    if (agent.route.empty()) return;
    measureProgress(crowd, agent, seconds);
    const float toCorner = sizeOf(agent.route[0].point.position - agent.position());
    if (agent.route.linkIsNext() && !agent.waiting() &&
        toCorner < std::max(crowd.radius / 4, agent.body.speed * seconds)) {
        agent.route.dropNext();
        agent.landing = agent.route[0].point;
        agent.stalled = 0;
    } else if (agent.walking && hasArrived(crowd, agent)) {
        standStill(agent);
        if (agent.body.speed < 0.5F) settle(agent); // at once, so that the next comer finds the goal taken
        if (agent.journey == Journey::Walking) agent.journey = Journey::Arrived;
    } else if (agent.walking) {
        deferIfStuck(crowd, agent);
    }
}

} // namespace quad::steering
