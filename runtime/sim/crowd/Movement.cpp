#include "runtime/sim/crowd/Movement.h"

#include "runtime/nav/Trace.h"

#include <QVarLengthArray>

namespace quad::steering {

namespace {
// In radii between centres. Coming nearer than `comfortable` is how somebody of higher rank asks for room.
constexpr float comfortable = 2, snug = 1.9F, pressing = 1.75F, closest = 1.65F;

/// The speed along `normal` should be at most `most`. With `give` above 0 it is a spring rather than a stop.
struct SpeedLimit {
    QVector3D normal;
    float most = 0;
    float give = 0;
    float push = 0;
};

using SpeedLimits = QVarLengthArray<SpeedLimit, 40>;

/// The velocity nearest to `velocity` within the limits, by Hildreth's method.
QVector3D withinLimits(QVector3D velocity, SpeedLimits limits) {
    for (int round = 0; round < 24; ++round) {
        float changed = 0;
        for (SpeedLimit& limit : limits) {
            const float excess = dot(velocity, limit.normal) - limit.most - limit.give * limit.push;
            const float change = std::max(-limit.push, excess / (1 + limit.give));
            limit.push += change;
            velocity -= limit.normal * change;
            changed += std::abs(change);
        }
        if (changed < 1e-4F) break;
    }
    return velocity;
}

SpeedLimits limitsFromOthers(const CrowdState& crowd, const Agent& agent) {
    constexpr float easing = 0.2F; // seconds in which a gap is closed or opened
    const float r = crowd.radius;
    SpeedLimits limits;
    for (const int i : agent.neighbours) {
        const Agent& other = crowd.agents[i];
        const QVector3D offset = flat(other.position() - agent.position());
        const float distance = sizeOf(offset);
        if (distance > comfortable * r + easing * (sizeOf(other.velocity) + agent.gait.speed)) continue;
        const QVector3D normal = distance > 1e-4F ? offset / distance : facing(360 * agent.variation);
        const float receding = dot(other.velocity, normal);
        // Those who stand put up with a little less room, and share it evenly, so that a group comes to rest.
        if (agent.atEase && other.atEase) {
            limits.append({normal, (distance - snug * r) / easing, 1});
        } else if (other.precedence < agent.precedence) {
            const float gap = distance - (agent.walking || other.walking ? comfortable : snug) * r;
            limits.append({normal, gap / easing + receding, 0.15F});
        }
        if (distance > r || other.precedence < agent.precedence)
            limits.append({normal, std::max(0.0F, (distance - pressing * r) / easing + std::max(0.0F, receding))});
    }
    return limits;
}

bool bumps(const CrowdState& crowd, const Agent& agent, QVector3D to) {
    return std::ranges::any_of(agent.neighbours, [&](int i) {
        const QVector3D other = crowd.agents[i].position();
        // People who were put down on top of each other must be free to shuffle apart.
        if (crowd.within(other, agent.position(), closest - 0.04F) && !agent.landing) return false;
        return crowd.within(other, to, closest) &&
               (other - to).lengthSquared() < (other - agent.position()).lengthSquared();
    });
}

QVector3D intoWall(const NavMesh::Edge& wall) {
    return -leftOf(unit({float(wall.to.x - wall.from.x), 0, float(wall.to.z - wall.from.z)}));
}
} // namespace

void stride(const CrowdState& crowd, Agent& agent, QVector3D wanted, float seconds) {
    const NavMesh& mesh = *crowd.mesh;
    const QVector3D free = agent.velocity + capped(wanted - agent.velocity, agent.gait.acceleration * seconds);
    const float fastest = std::max({agent.gait.speed, sizeOf(free), slowestShuffle});
    SpeedLimits limits = limitsFromOthers(crowd, agent);
    NavPoint to = agent.place;
    for (int walls = 0; walls < 4; ++walls) {
        const QVector3D velocity = capped(withinLimits(free, limits), fastest);
        if (velocity.lengthSquared() < (wanted.isNull() ? 1e-4F : 1e-10F)) break;
        const Trace trace = traceLine(mesh, agent.place, agent.place.at + mesh.planOf(velocity * seconds));
        to = mesh.pointAt(trace.polygon, trace.at);
        if (!trace.wall) break;
        const QVector3D normal = intoWall(*trace.wall);
        const float gap = dot(mesh.positionOf(trace.wall->from - agent.place.at, 0), normal);
        limits.append({normal, (gap - 5e-4F) / seconds});
    }
    if (bumps(crowd, agent, to.position)) to = agent.place;
    agent.velocity = mesh.positionOf(to.at - agent.place.at, 0) / seconds;
    agent.place = to;
    agent.body.position = to.position;
    agent.body.speed = sizeOf(agent.velocity);
}

void crossLink(const CrowdState& crowd, Agent& agent, float seconds) {
    constexpr float longestWait = 3; // seconds; there is no stepping aside on a link, so in the end it goes on
    const QVector3D left = agent.landing->position - agent.position();
    const float speed = std::min(agent.gait.speed, agent.body.speed + agent.gait.acceleration * seconds);
    QVector3D move = capped(left, speed * seconds);
    if (agent.stalled < longestWait && bumps(crowd, agent, agent.position() + move)) {
        agent.stalled += seconds;
        move = {};
    }
    agent.body.position += move;
    agent.body.speed = sizeOf(move) / seconds;
    agent.velocity = flat(move) / seconds;
    agent.passage.toExit -= sizeOf(move);
    if (move != left) return;
    agent.place = *std::exchange(agent.landing, std::nullopt);
    agent.body.position = agent.place.position;
    agent.stalled = agent.passage.nextLook = 0;
}

} // namespace quad::steering
