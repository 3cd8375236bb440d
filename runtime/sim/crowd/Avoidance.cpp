#include "runtime/sim/crowd/Avoidance.h"

#include "runtime/nav/Trace.h"

#include <QVarLengthArray>

namespace quad::steering {

namespace {
// Radii between centres that a walker keeps from those it passes.
constexpr float leastElbowRoom = 1.9F, mostElbowRoom = 2.35F;
constexpr float behind = -0.3F;     ///< Cosine from the course, below which somebody is ignored.
constexpr float pushOnAfter = 0.7F; ///< Seconds without progress, after which it no longer steers round lower ranks.
// Shares of the sight distance that a direction must gain to be worth going left, or changing sides.
constexpr float leftPenalty = 0.04F, mostSwitchPenalty = 0.2F;
constexpr float hindered = 0.6F;      ///< Share of its speed or sight that makes a walker ask for its lane.
constexpr float askingSeconds = 0.6F; ///< For how long it asks.

struct Passer {
    QVector3D offset, velocity;
    float gapSquared = 0; ///< The squared distance, less the squared distance to be kept.
};

using Passers = QVarLengthArray<Passer, 18>;

float secondsToMeet(const Passers& passers, QVector3D velocity) {
    float soonest = infinity;
    for (const Passer& passer : passers) {
        const QVector3D closing = velocity - passer.velocity;
        const float towards = dot(closing, passer.offset);
        const float discriminant = towards * towards - closing.lengthSquared() * passer.gapSquared;
        if (towards > 0 && discriminant > 0)
            soonest = std::min(soonest, passer.gapSquared / (towards + std::sqrt(discriminant)));
    }
    return soonest;
}

bool leavesItToThem(const CrowdState& crowd, const Agent& agent, const Agent& other) {
    if (other.precedence < agent.precedence || !agent.mayInsist() || crowd.cameFirst(other, agent)) return false;
    return (other.clearsLane && other.yieldsTo == crowd.indexOf(agent)) ||
           (agent.hasTurn() && other.hasTurn() && dot(agent.course, other.course) > -0.5F) ||
           agent.stalled > pushOnAfter;
}

Passers passersOf(const CrowdState& crowd, const Agent& agent) {
    const float r = crowd.radius;
    Passers passers;
    for (const int i : agent.neighbours) {
        const Agent& other = crowd.agents[i];
        const QVector3D offset = flat(other.position() - agent.position());
        const float distance = sizeOf(offset);
        if (dot(offset, agent.course) < behind * distance || leavesItToThem(crowd, agent, other)) continue;
        // Elbow room, except from somebody who stands right beside the place this agent is making for.
        const QVector3D end = agent.route[agent.route.size() - 1].point.position;
        const float elbows =
            std::clamp(sizeOf(other.position() - end) - 0.1F * r, leastElbowRoom * r, mostElbowRoom * r);
        const float keep = std::min(elbows, std::max(distance - 0.15F * r, 2 * r));
        passers.append({offset, other.velocity, std::max(0.0F, distance * distance - keep * keep)});
    }
    return passers;
}

/// There is nothing to gain by going round somebody who is making for the same door.
bool inQueue(const CrowdState& crowd, const Agent& agent) {
    return agent.hasTurn() && agent.passage.toExit > 0 && crowd.besideAny(agent, 5, [&](const Agent& other) {
        return other.hasTurn() && agent.queuesBehind(other) && dot(agent.course, other.course) > 0;
    });
}

QVector3D bestVelocity(const CrowdState& crowd, Agent& agent) {
    constexpr float horizon = 2, fanStep = radians(11);
    const float speed = sizeOf(agent.wish), r = crowd.radius;
    const Passers passers = passersOf(crowd, agent);
    const float toCorner = sizeOf(flat(agent.route[0].point.position - agent.position()));
    const float sight = std::min({std::max(speed * horizon, 4 * r), std::max(toCorner, 4 * r),
                                  agent.route.remaining(agent.position()) - agent.stoppingDistance});
    const float straightOn = secondsToMeet(passers, agent.wish);
    if (straightOn * speed >= sight) return agent.wish;

    const auto shortfall = [&](float free, float cosine) {
        return std::sqrt(std::max(0.0F, sight * sight + free * free - 2 * sight * free * cosine));
    };
    const float side = dot(agent.swerve, leftOf(agent.course)) / speed;
    QVector3D best = agent.course;
    float bestTime = straightOn, least = sight - straightOn * speed;
    const int fanSteps = inQueue(crowd, agent) ? 1 : 8;
    for (int step = 1; step <= fanSteps; ++step) {
        const float cosine = std::cos(float(step) * fanStep), sine = std::sin(float(step) * fanStep);
        for (const float sign : {-1.0F, 1.0F}) {
            // People keep right, and stay with the side they have chosen.
            const float bias =
                sight * ((sign > 0 ? leftPenalty : 0) + std::clamp(-sign * side, 0.0F, mostSwitchPenalty));
            if (sight * sine + bias >= least) continue;
            const QVector3D direction = agent.course * cosine + leftOf(agent.course) * (sign * sine);
            const float time = secondsToMeet(passers, direction * speed);
            const float free = std::min(time * speed, sight * cosine);
            if (shortfall(free, cosine) + bias >= least) continue;
            const float cost = shortfall(roomTowards(*crowd.mesh, agent.place, direction, free), cosine) + bias;
            if (cost >= least) continue;
            least = cost;
            best = direction;
            bestTime = time;
        }
    }
    const QVector3D velocity =
        best * speed * std::min(1.0F, bestTime / std::max(0.5F, speed / agent.gait.acceleration));
    if (dot(velocity, agent.course) < hindered * speed || (least > hindered * sight && bestTime < 1))
        agent.insisting = askingSeconds;
    return velocity;
}
} // namespace

QVector3D steerRound(const CrowdState& crowd, Agent& agent, float seconds) {
    constexpr float smoothing = 0.12F; // seconds
    const bool steers = !agent.neighbours.empty() && agent.yieldsTo < 0 && !agent.route.empty() && !agent.wish.isNull();
    const QVector3D swerve = steers ? bestVelocity(crowd, agent) - agent.wish : QVector3D();
    agent.swerve = capped(lerp(agent.swerve, swerve, std::min(1.0F, seconds / smoothing)), 1.5F * sizeOf(agent.wish));
    if (agent.swerve.lengthSquared() < 1e-8F) agent.swerve = {};
    return capped(agent.wish + agent.swerve, sizeOf(agent.wish));
}

} // namespace quad::steering
