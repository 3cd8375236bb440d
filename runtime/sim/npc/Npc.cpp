#include "runtime/sim/npc/Npc.h"

namespace quad {

Npc::Npc(Stage& stage, const Object& object, quint64 seed)
    : id(object.id), patrol(object.id, *object.as<Character>(), seed), m_stage(&stage),
      m_agent(stage.crowd.add(object.position, object.rotation.y())), m_settings(*object.as<Character>()),
      m_post(stage.crowd.body(m_agent)), m_dialogue(object.id), m_restFacing(m_post.heading) {
    body = m_post;
    if (m_settings.receptionist && m_settings.dialogue.isEmpty())
        m_settings.dialogue.append({{id.value}, Tr::tr("Hello!")});
}

void Npc::setTarget(Target target) {
    m_settings.target = target;
    m_follow.forget();
}

void Npc::setDestination(QVector3D destination) {
    m_order = WalkOrder{destination};
    m_aim = Aim::None;
    m_reached = m_returning = false;
}

void Npc::lead(QVector3D destination) {
    setDestination(destination);
    m_order = WalkOrder{destination, true};
}

void Npc::setSpeed(float walk, float run) {
    m_settings.walkSpeed = std::max(0.01F, walk);
    m_settings.runSpeed = std::max(0.01F, run);
}

bool Npc::warp(QVector3D position) {
    const bool moved = m_stage->crowd.warp(m_agent, position);
    body = m_stage->crowd.body(m_agent);
    m_follow.forget();
    return moved;
}

void Npc::startPatrol() {
    m_patrolWanted = true;
    if (patrol.finished()) setPatrolPoints(m_settings.points);
    if (m_settings.mode == CharacterMode::Follow) setMode(CharacterMode::Patrol);
}

void Npc::setMode(CharacterMode mode) {
    if (std::exchange(m_settings.mode, mode) != mode) m_wait = 0;
}

void Npc::setPatrolPoints(const QList<PatrolPoint>& points) {
    m_settings.points = points;
    patrol.restart(m_settings);
    m_patrolAnnounced = false;
    m_wait = 0;
    if (m_aim == Aim::Patrol) stand({});
}

void Npc::setZone(const QList<QVector3D>& corners) {
    m_settings.zone = corners;
    setPatrolPoints(m_settings.points);
}

void Npc::playClip(const QString& clip) {
    m_clip = clip;
    m_clipLeft = 3;
}

void Npc::head(Aim aim, QVector3D goal, float stoppingDistance) {
    m_aim = aim;
    m_journeyOpen = true;
    m_reached = false;
    m_restFacing.reset();
    m_stage->crowd.face(m_agent, {});
    m_stage->crowd.send(m_agent, goal, stoppingDistance);
}

void Npc::stand(std::optional<float> heading) {
    if (std::exchange(m_journeyOpen, false)) m_stage->crowd.halt(m_agent);
    m_aim = Aim::None;
    m_follow.forget();
    m_stage->crowd.face(m_agent, heading);
}

void Npc::decide(const Senses& senses, float seconds) {
    const QVector3D toStudent = senses.student - body.position;
    // Across a counter counts; through a wall, where the way round is long, does not. A receptionist's counter
    // may have no way round at all.
    const auto seesStudent = [&] {
        const Path way = pathTo(senses.student);
        return way.status == PathStatus::Complete ? way.length < 8 : m_settings.receptionist;
    };
    const bool guiding = m_returning || (m_order && m_order->leading);
    const bool near =
        !m_settings.dialogue.isEmpty() &&
        toStudent.length() <= (m_settings.receptionist ? Dialogue::receptionRange : Dialogue::greetingRange);
    m_dialogue.step(m_settings.dialogue, toStudent.length(), near && senses.mayGreet && !guiding && seesStudent(),
                    seconds, m_stage->events);
    if (guiding) m_dialogue.takeAsGreeted();
    // Somebody being followed has been met already, however far they have run meanwhile.
    if (following() && m_dialogue.hasSpoken()) m_dialogue.takeAsGreeted();
    if (m_follow.update(m_settings, senses.target ? (*senses.target - body.position).length() : infinity)) {
        announce(following() ? SimEventKind::StartFollowing : SimEventKind::StopFollowing);
        if (m_aim != Aim::WalkOrder) stand({});
        m_wait = m_settings.mode == CharacterMode::Combined ? m_settings.patrolWait : 0;
    }
    m_patrolAnnounced = m_patrolAnnounced && patrolling();
    m_stage->crowd.setGait(m_agent, {running() ? m_settings.runSpeed : m_settings.walkSpeed, m_settings.acceleration,
                                     m_settings.turnSpeed});
    m_clipLeft = std::max(0.0F, m_clipLeft - seconds);

    const bool atDesk = m_settings.receptionist && m_settings.points.isEmpty() && !m_settings.usesZone() &&
                        !m_returning && !m_order && !following() && !m_stopped && m_clipLeft == 0;
    if (m_dialogue.conversing() || (atDesk && toStudent.length() < 6))
        stand(headingOf(toStudent));
    else if (m_stopped || m_clipLeft > 0)
        stand({});
    else if (m_order)
        followOrder(*m_order, senses.student);
    else if (following())
        chase(senses, seconds);

    else
        walkPatrol(seconds);
}

void Npc::followOrder(const WalkOrder& order, QVector3D student) {
    constexpr float tooFar = 4, closeEnough = 2.5F;
    const auto studentsWayIsShorter = [&] {
        const Path way = findPath(*m_stage->mesh, student, order.destination);
        return way.status == PathStatus::Complete && way.length < pathTo(order.destination).length;
    };
    const bool ahead = (student - order.destination).length() < (body.position - order.destination).length() &&
                       order.leading && studentsWayIsShorter();
    m_waitingForStudent =
        order.leading && !ahead && (student - body.position).length() > (m_waitingForStudent ? closeEnough : tooFar);
    if (m_waitingForStudent)
        stand(headingOf(student - body.position));
    else if (m_aim != Aim::WalkOrder)
        head(Aim::WalkOrder, order.destination, m_returning ? 0 : m_settings.stoppingDistance);
}

void Npc::chase(const Senses& senses, float seconds) {
    const QVector3D target = senses.target.value_or(body.position);
    // Two bodies cannot stand closer than this.
    const float stopping =
        std::max(m_settings.stoppingDistance, senses.targetIsPerson ? 2 * m_stage->crowd.radius() + 0.3F : 0);
    const bool near =
        m_reached && (target - body.position).length() <= stopping + 0.2F && pathTo(target).length <= stopping + 0.2F;
    if (m_follow.due(m_settings, target, m_journeyOpen, near, seconds)) head(Aim::Follow, target, stopping);
    if (!m_journeyOpen) m_stage->crowd.face(m_agent, headingOf(target - body.position));
}

void Npc::walkPatrol(float seconds) {
    if (patrolling() && m_aim == Aim::Patrol) return;
    stand(m_restFacing);
    if ((m_wait -= seconds) > 0) return;
    if (m_returning) m_order = WalkOrder{m_post.position};
    if (!patrolling()) return;
    if (!std::exchange(m_patrolAnnounced, true)) announce(SimEventKind::PatrolStarted);
    const auto next = patrol.stop(*m_stage->mesh, body.position);
    m_wait = next ? 0 : 0.5F;
    if (!next) return;
    m_stopFacing = next->facing;
    head(Aim::Patrol, next->position, patrol.stoppingDistance());
}

void Npc::endJourney(bool arrived) {
    m_journeyOpen = false;
    m_reached = arrived;
    if (arrived) announce(SimEventKind::DestinationReached);
    if (m_aim == Aim::Patrol) {
        if (arrived)
            m_restFacing = m_stopFacing;
        else
            patrol.skip(m_stage->events);
        m_wait = arrived ? patrol.arrive(m_stage->events) : 0.1F;
    } else if (m_aim == Aim::WalkOrder) {
        if (m_returning) m_restFacing = m_post.heading;
        const bool led = m_order && m_order->leading;
        m_returning = led && patrol.finished();
        m_wait = led ? 4 : m_settings.patrolWait;
        m_order.reset();
    }
    if (m_aim != Aim::Follow) m_aim = Aim::None;
}

void Npc::observe() {
    const Crowd& crowd = m_stage->crowd;
    body = crowd.body(m_agent);
    const Journey journey = crowd.journey(m_agent);
    if (std::exchange(m_pathsSeen, crowd.pathsFound(m_agent)) != m_pathsSeen)
        announce(SimEventKind::PathUpdated, remainingDistance());
    const PathState before = m_pathState;
    // While a new path is being found, the old one still holds.
    if (journey != Journey::Pending || before == PathState::None)
        m_pathState = journey == Journey::Walking   ? PathState::Complete
                      : journey == Journey::Blocked ? PathState::Invalid
                      : journey == Journey::Pending ? PathState::Pending
                                                    : PathState::None;
    if (m_pathState != before) announce(SimEventKind::PathStatusChanged);
    if (m_journeyOpen && journey == Journey::Blocked && m_aim != Aim::Patrol &&
        (m_aim == Aim::WalkOrder || before != PathState::Invalid))
        announce(SimEventKind::PathBlocked);
    if (m_journeyOpen && (journey == Journey::Arrived || journey == Journey::Blocked))
        endJourney(journey == Journey::Arrived);
    const float now = moving() ? speed() : 0;
    if (std::abs(now - m_announcedSpeed) >= 0.1F || (now == 0 && m_announcedSpeed > 0))
        announce(SimEventKind::SpeedChanged, m_announcedSpeed = now);
}

} // namespace quad
