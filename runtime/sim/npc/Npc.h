#pragma once

#include "runtime/sim/crowd/Crowd.h"
#include "runtime/sim/npc/Dialogue.h"
#include "runtime/sim/npc/Follow.h"
#include "runtime/sim/npc/Patrol.h"

namespace quad {

/// What the characters of one simulation share.
struct Stage {
    NavMeshPtr mesh;
    Crowd crowd;
    std::vector<SimEvent> events; ///< Since the last step ended.
};

/// A character in a running simulation. Commands take effect in the next step.
///
/// What it does, in order of priority: stand while stopped; talk; go to a destination it was given; act out its mode.
class Npc {
public:
    Npc(Stage& stage, const Object& object, quint64 seed);

    void setTarget(Target target);
    /// It goes there once, to within its stopping distance, and then returns to its mode.
    void setDestination(QVector3D destination);
    /// The same, but it waits whenever the student lags. One without a route then goes back to where it was placed.
    void lead(QVector3D destination);

    /// Running while following is a setting of its own.
    void setRunning(bool running) { m_running = running; }

    void setSpeed(float walk, float run);

    /// Stands until resume(), which carries on with the same progress.
    void stop() { m_stopped = true; }

    void resume() { m_stopped = false; }

    /// False, and it stays, if the position is off the mesh.
    bool warp(QVector3D position);
    /// A finished patrol begins again. A character that only follows changes to patrolling.
    void startPatrol();

    void stopPatrol() { m_patrolWanted = false; }

    void setMode(CharacterMode mode);
    void setPatrolPoints(const QList<PatrolPoint>& points);
    void setZone(const QList<QVector3D>& corners);

    void clearZone() { setZone({}); }

    bool isReachable(QVector3D position) const { return pathTo(position).status == PathStatus::Complete; }

    Path pathTo(QVector3D position) const { return findPath(*m_stage->mesh, body.position, position); }

    void say(const QString& text, AssetId voice = {}) { m_dialogue.remark(text, voice, m_stage->events); }

    /// It stands still for a few seconds to play it.
    void playClip(const QString& clip);

    void talk() { m_dialogue.greet(m_settings.dialogue, m_stage->events); }

    void hush() { m_dialogue.hush(); }

    void reply(int index) { m_dialogue.reply(m_settings.dialogue, index, m_stage->events); }

    bool onMesh() const { return m_stage->crowd.onMesh(m_agent); }

    bool hasPath() const { return m_pathState == PathState::Complete; }

    bool moving() const { return body.speed > 0.05F; }

    bool running() const { return m_running || (following() && m_settings.runWhileFollowing); }

    bool patrolling() const {
        return m_settings.mode != CharacterMode::Follow && m_patrolWanted && !patrol.finished() && !following();
    }

    bool following() const { return m_follow.active(); }

    bool usesZone() const { return patrol.usesZone(); }

    bool reachedDestination() const { return m_reached; }

    bool pathBlocked() const { return m_pathState == PathState::Invalid; }

    Target target() const { return m_settings.target; }

    float remainingDistance() const { return m_stage->crowd.remaining(m_agent); }

    /// From 0 to 1, which is its running speed.
    float speed() const { return std::min(1.0F, body.speed / m_settings.runSpeed); }

    /// Of the point it is heading for; -1 without points.
    int patrolIndex() const { return patrol.index(); }

    CharacterMode mode() const { return m_settings.mode; }

    PathState pathStatus() const { return m_pathState; }

    std::vector<QVector3D> path() const { return m_stage->crowd.pathAhead(m_agent); }

    const Character& settings() const { return m_settings; }

    const Dialogue& dialogue() const { return m_dialogue; }

    bool waving() const {
        return m_waitingForStudent || (m_dialogue.conversing() && m_dialogue.secondsIntoGreeting() < 1.2F);
    }

    QString clip() const { return m_clipLeft > 0 ? m_clip : QString(); }

    /// What the simulation tells it before each step.
    struct Senses {
        QVector3D student;
        bool mayGreet = false;
        std::optional<QVector3D> target;
        bool targetIsPerson = false;
    };

    void decide(const Senses& senses, float seconds);
    /// After the crowd has moved.
    void observe();

    ObjectId id;
    Body body;
    Patrol patrol;

private:
    enum class Aim { None, WalkOrder, Patrol, Follow };

    struct WalkOrder {
        QVector3D destination;
        bool leading = false;
    };

    void announce(SimEventKind kind, float value = 0) { m_stage->events.push_back({kind, id, -1, value, m_pathState}); }

    void head(Aim aim, QVector3D goal, float stoppingDistance);
    void stand(std::optional<float> heading);
    void followOrder(const WalkOrder& order, QVector3D student);
    void chase(const Senses& senses, float seconds);
    void walkPatrol(float seconds);
    void endJourney(bool arrived);

    Stage* m_stage;
    int m_agent;
    Character m_settings;
    Body m_post; ///< Where it was placed.
    Follow m_follow;
    Dialogue m_dialogue;
    std::optional<WalkOrder> m_order;
    Aim m_aim = Aim::None;
    PathState m_pathState = PathState::None;
    std::optional<float> m_stopFacing, m_restFacing;
    QString m_clip;
    float m_clipLeft = 0, m_wait = 0, m_announcedSpeed = 0;
    int m_pathsSeen = 0;
    bool m_running = false, m_stopped = false, m_reached = false, m_journeyOpen = false;
    bool m_patrolWanted = true, m_patrolAnnounced = false, m_waitingForStudent = false, m_returning = false;
};

} // namespace quad
