#include "runtime/sim/crowd/Crowd.h"

#include "runtime/base/Hash.h"
#include "runtime/sim/crowd/Avoidance.h"
#include "runtime/sim/crowd/Movement.h"
#include "runtime/sim/crowd/Passages.h"
#include "runtime/sim/crowd/RightOfWay.h"
#include "runtime/sim/crowd/RouteFollowing.h"
#include "runtime/sim/crowd/SharedGoals.h"

namespace quad {

using steering::Agent;

Crowd::Crowd(NavMeshPtr mesh, quint64 seed) : m_seed(seed) {
    const NavData& data = mesh->data();
    m_crowd.radius = data.agentRadius > 0 ? std::max(0.05F, data.agentRadius) : 0.2F;
    m_crowd.storey = 0.85F * data.agentHeight;
    m_crowd.mesh = std::move(mesh);
    m_crowd.agents.emplace_back().guest = true;
}

int Crowd::add(QVector3D position, float heading) {
    const int index = size();
    Agent& agent = m_crowd.agents.emplace_back();
    agent.body = {position, heading};
    agent.variation = float(Hasher().add(m_seed, index).value() >> 40) / float(1 << 24);
    warp(index, position);
    return index;
}

void Crowd::setGait(int agent, Gait gait) {
    at(agent).gait = {std::max(0.0F, gait.speed), std::max(0.1F, gait.acceleration), std::max(0.0F, gait.turnRate)};
}

void Crowd::send(int index, QVector3D goal, float stoppingDistance) {
    Agent& agent = at(index);
    agent.requested = goal;
    agent.requestedStop = std::max(0.0F, stoppingDistance);
    agent.journey = Journey::Pending;
    if (!std::exchange(agent.queued, true)) m_pending.push_back(index);
}

void Crowd::halt(int agent) {
    standStill(at(agent));
    at(agent).journey = Journey::None;
    at(agent).goalTaken = false;
}

bool Crowd::warp(int index, QVector3D position) {
    const auto place = m_crowd.mesh->snap(position);
    if (!place) return false;
    Agent& agent = at(index);
    standStill(agent);
    agent.route.clear();
    agent.landing.reset();
    agent.present = true;
    agent.goalTaken = false;
    agent.home = agent.place = *place;
    agent.body = {place->position, agent.body.heading};
    agent.homeHeading = agent.body.heading;
    agent.velocity = agent.drift = agent.swerve = {};
    if (agent.journey == Journey::Walking) send(index, agent.requested, agent.requestedStop);
    return true;
}

void Crowd::face(int agent, std::optional<float> heading) {
    at(agent).facing = heading;
}

void Crowd::setGuest(std::optional<Body> student) {
    m_guest = student && finite(student->position) ? student : std::nullopt;
}

std::vector<QVector3D> Crowd::pathAhead(int index) const {
    const Agent& agent = at(index);
    if (!agent.walking) return {};
    std::vector<QVector3D> points(agent.route.size() + 1, agent.position());
    for (size_t c = 0; c < agent.route.size(); ++c) points[c + 1] = agent.route[c].point.position;
    return points;
}

float Crowd::remaining(int agent) const {
    return at(agent).walking ? at(agent).route.remaining(at(agent).position()) : 0;
}

/// First come, first served, and each search runs to its end: a long path waits no longer than a short one.
void Crowd::findPaths(float seconds) {
    constexpr float longestWait = 1.5F; // seconds, if everybody asks at once
    for (float quota = std::max(8.0F, float(size()) * seconds / longestWait); quota > 0 && !m_pending.empty();) {
        Agent& agent = at(m_pending.front());
        m_pending.pop_front();
        agent.queued = false;
        if (agent.journey != Journey::Pending) continue;
        setOff(agent);
        --quota;
    }
}

void Crowd::setOff(Agent& agent) const {
    const NavMesh& mesh = *m_crowd.mesh;
    const auto goal = agent.present ? mesh.snap(agent.requested) : std::nullopt;
    steering::Route route;
    if (!goal || !route.plan(mesh, agent.landing.value_or(agent.place), *goal, m_crowd.radius / 3)) {
        standStill(agent);
        agent.journey = Journey::Blocked;
        return;
    }
    ++agent.pathsFound;
    if (!m_crowd.within(agent.goal.position, goal->position, 2)) agent.passage.barred = 0;
    agent.goal = *goal;
    agent.spot.reset();
    if (!agent.walking && route.remaining(agent.position()) <= agent.requestedStop + 2 * steering::exactly) {
        agent.journey = Journey::Arrived;
        return;
    }
    if (!agent.walking) {
        agent.stalled = agent.progress = 0;
        agent.goalTaken = false;
        agent.spotsTried = 0;
    }
    agent.journey = Journey::Walking;
    agent.walking = true;
    agent.route = std::move(route);
    agent.stoppingDistance = agent.requestedStop;
    agent.home.reset();
    agent.passage.nextLook = 0;
}

void Crowd::followGuest(float seconds) {
    Agent& guest = m_crowd.agents.front();
    const bool seenBefore = std::exchange(guest.present, m_guest.has_value());
    if (!m_guest) return;
    constexpr float fastest = 15; // m/s; anything more is a jump to another place
    // The heading lags in a turn and misleads along a wall, so the real movement is better where there is one.
    const QVector3D moved = flat(m_guest->position - guest.position()) / seconds;
    const bool real = seenBefore && !moved.isNull() && steering::sizeOf(moved) < fastest;
    guest.wish = guest.velocity = real ? moved : facing(m_guest->heading) * m_guest->speed;
    guest.course = steering::sizeOf(guest.velocity) > 0.1F ? unit(guest.velocity) : QVector3D();
    guest.body = *m_guest;
}

void Crowd::squeezePastGuest() {
    constexpr float patience = 2; // seconds
    constexpr float near = 4;     // radii
    const Agent& guest = m_crowd.agents.front();
    m_guestBlocks = m_guestBlocks && guest.present && guest.course.isNull();
    if (!guest.present || !guest.course.isNull()) return;
    const auto isAtGuest = [&](const steering::Passage::Sample& sample) {
        return m_crowd.within(sample.position, guest.position(), near);
    };
    for (Agent& agent : m_crowd.agents) {
        if (!agent.walking || m_crowd.within(agent.goal.position, guest.position(), steering::sameSpot)) continue;
        const bool through = m_guestBlocks && m_crowd.within(agent.position(), guest.position(), steering::beside);
        if (!through && std::ranges::none_of(agent.passage.samples, isAtGuest)) continue;
        m_guestBlocks =
            m_guestBlocks || (agent.stalled > patience && m_crowd.within(agent.position(), guest.position(), near));
        if (m_guestBlocks) std::erase(agent.neighbours, 0);
    }
}

void Crowd::step(float seconds) {
    if (!(seconds > 0)) return;
    ++m_crowd.steps;
    findPaths(seconds);
    followGuest(seconds);
    m_grid.update(m_crowd);
    squeezePastGuest();
    shareGoals(m_crowd, m_grid);
    for (Agent& agent : m_crowd.agents)
        if (agent.present && !agent.guest) chooseWantedVelocity(m_crowd, agent, seconds);
    takeTurns(m_crowd, seconds);
    for (Agent& agent : m_crowd.agents)
        if (agent.waiting()) agent.wish = {};
    for (const int i : giveWay(m_crowd)) {
        Agent& agent = m_crowd.agents[i];
        if (agent.guest) continue;
        if (agent.landing)
            crossLink(m_crowd, agent, seconds);
        else
            stride(m_crowd, agent, steerRound(m_crowd, agent, seconds), seconds);
        reviewProgress(m_crowd, agent, seconds);
    }
    for (Agent& agent : m_crowd.agents)
        if (!agent.guest) turnBody(m_crowd, agent, seconds);
}

} // namespace quad
