#pragma once

#include "runtime/sim/Mover.h"
#include "runtime/sim/crowd/Route.h"

namespace quad {

struct Gait {
    float speed = 1.4F;     ///< m/s
    float acceleration = 8; ///< m/s²
    float turnRate = 260;   ///< °/s
};

enum class Journey { None, Pending, Walking, Arrived, Blocked };

/// The parts of a Crowd. Lengths that people would scale with their size are given in radii.
namespace steering {

constexpr float exactly = 0.002F;      ///< Metres from the end of a route that count as being there.
constexpr float slowestShuffle = 0.3F; ///< m/s; anybody can get out of the way this fast.
constexpr float sameSpot = 1.95F;      ///< Radii. Two people cannot both stand at places that are nearer than this.
constexpr float beside = 2.6F;         ///< Radii between people with no room for a step between them.
constexpr int insistentReturns = 4;    ///< Tries at getting home in which somebody may ask others to make way.

/// The next stretch of a route that is too narrow for two streams, and the agent's turn at it.
struct Passage {
    enum class Turn { NotAsked, Waiting, Granted };

    struct Sample {
        QVector3D position, direction;
    };

    std::vector<Sample> samples;
    Box bounds;
    bool tight = false;            ///< Somewhere along it, not even two can pass.
    float toEntry = 0, toExit = 0; ///< Metres; negative once passed.
    float nextLook = 0;            ///< Metres to walk before looking ahead again.
    Turn turn = Turn::NotAsked;
    float waited = 0; ///< Seconds.
    float barred = 0; ///< Seconds before it may have a turn again.
};

/// A member of a crowd. Velocities are level.
struct Agent {
    Body body;
    Gait gait;
    NavPoint place;
    QVector3D velocity;
    float variation = 0; ///< From 0 to 1, by the seed. It keeps people who are alike from acting in step.
    bool guest = false;
    bool present = false; ///< On the mesh; for the guest, in the scene.

    Journey journey = Journey::None;
    QVector3D requested;
    float requestedStop = 0;
    bool queued = false;
    int pathsFound = 0;

    bool walking = false; ///< Otherwise the route, if there is one, leads home.
    Route route;
    NavPoint goal;
    float stoppingDistance = 0;
    bool goalTaken = false; ///< By somebody else. It stays set for one who has settled beside them.
    int spotsTried = 0;
    std::optional<NavPoint> spot;    ///< Where the route ends instead, while the goal is taken.
    bool strayed = false;            ///< Off the straight line since the route was last checked.
    std::optional<NavPoint> landing; ///< The far end of the link it is on.
    Passage passage;

    std::optional<NavPoint> home; ///< Where it stands; unknown until it has stopped.
    float homeHeading = 0;
    std::optional<float> facing;
    float rest = 0;       ///< Seconds before it heads home.
    bool huddled = false; ///< Its home is so hemmed in that pushing through would only displace others.
    float heldBack = 0;   ///< Seconds for which it has let others go home first.
    int returns = 0;      ///< Tries at getting home since a walker last moved it.

    float progress = 0, stalled = 0; ///< Metres gained, and seconds spent, since it last got anywhere.
    float insisting = 0;             ///< Seconds for which it still asks others to clear its lane.
    float deferring = 0;             ///< Seconds for which it still ranks below other walkers.
    QVector3D swerve;                ///< What avoidance adds to the wish, smoothed.
    QVector3D drift;                 ///< The velocity, smoothed, for the heading.

    // Worked out afresh in each step.
    std::vector<int> neighbours; ///< Nearest first.
    QVector3D course;            ///< Towards the next corner; of unit length.
    QVector3D wish;
    int precedence = 0;  ///< Lower goes first.
    bool atEase = false; ///< Standing, and nobody wants it out of the way.
    int yieldsTo = -1;
    bool clearsLane = false; ///< It will get right out of the way, so need not be steered round.

    QVector3D position() const { return body.position; }

    /// Whether it may ask others to make way. On the way home it soon may not, or two could oust each other for ever.
    bool mayInsist() const { return walking || (!route.empty() && !huddled && returns <= insistentReturns); }

    bool waiting() const { return passage.turn == Passage::Turn::Waiting; }

    bool hasTurn() const { return passage.turn == Passage::Turn::Granted; }

    bool hasSoleUse() const { return hasTurn() && passage.tight; }

    /// Whether `other` is a walker who goes first and is not itself being held back by the rules.
    bool queuesBehind(const Agent& other) const {
        return other.precedence < precedence && other.walking && !other.waiting() && other.yieldsTo < 0;
    }
};

/// What the parts share.
struct CrowdState {
    NavMeshPtr mesh;
    float radius = 0;
    float storey = 0; ///< People further apart than this in height ignore each other.
    std::vector<Agent> agents;
    quint64 steps = 0;

    /// Spreads occasional work over the steps.
    bool due(const Agent& agent, quint64 period) const { return (steps + quint64(indexOf(agent))) % period == 0; }

    int indexOf(const Agent& agent) const { return int(&agent - agents.data()); }

    bool within(QVector3D a, QVector3D b, float radii) const {
        return flat(a - b).lengthSquared() < radii * radii * radius * radius && std::abs(a.y() - b.y()) < storey;
    }

    template <class Test>
    bool besideAny(const Agent& agent, float radii, const Test& test) const {
        return std::ranges::any_of(agent.neighbours, [&](int i) {
            return within(agents[i].position(), agent.position(), radii) && test(agents[i]);
        });
    }

    bool standsOn(const Agent& other, QVector3D spot) const {
        return other.guest ? other.course.isNull() && within(other.position(), spot, sameSpot)
                           : other.home && within(other.home->position, spot, sameSpot);
    }

    bool cameForTheSame(const Agent& other, const Agent& walker) const {
        return other.journey == Journey::Arrived && within(other.goal.position, walker.goal.position, sameSpot);
    }

    /// Whether `other` got to the walker's goal first, and so need not make way.
    bool cameFirst(const Agent& other, const Agent& walker) const {
        return walker.walking && walker.goalTaken &&
               (standsOn(other, walker.goal.position) || cameForTheSame(other, walker));
    }
};

} // namespace steering

} // namespace quad
