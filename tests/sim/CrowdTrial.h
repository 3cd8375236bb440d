#pragma once

#include "runtime/sim/crowd/Crowd.h"
#include "tests/support/Worlds.h"

namespace quad {

/// A wall across x = 0 with a door in it.
World doorWorld(float width, World world = World());
/// Two rooms joined by a corridor from x = -5 to 5.
World corridorWorld(float width, World world = World());
/// Two walls with doors, at x = -1.5 and 1.5.
World twoDoorWorld(float width, World world = World());
/// Two rooms joined by a corridor that turns two right angles.
World bentCorridorWorld(float width, World world = World());
/// A room, and a corridor from x = 0 that ends at x = 6.
World deadEndWorld(World world = World());
World openWorld(World world = World());

/// A crowd in a world's own coordinates, watched at every step for what must never happen.
class CrowdTrial {
public:
    static constexpr float tick = 1.0F / 60;

    CrowdTrial(const World& world, NavMeshPtr mesh, quint64 seed, float speed = 1.4F);

    explicit CrowdTrial(const World& world) : CrowdTrial(world, world.bake(), 1) {}

    int stand(QVector3D at);
    int walk(QVector3D from, QVector3D to, float stoppingDistance = 0);
    /// Two groups, from `x` metres on either side of the middle to the far side.
    void opposeGroups(int each, float x);

    void step();
    void run(float duration);
    /// Runs until all who were sent have arrived. Says what went wrong, or nothing.
    QString finish(float limit = 120);

    QVector3D where(int agent) const { return m_world.local(crowd.body(agent).position); }

    /// How far the agent that is furthest from its goal is from it.
    float furthestFromGoal() const;

    Crowd crowd;
    SeededRandom random;
    QString fault; ///< The first jump, wall crossing or overlap.
    float seconds = 0;
    float closest = infinity; ///< Between centres on one floor, of pairs that did not start overlapping.
    float turned = 0;         ///< Degrees, by everybody together.
    int reversals = 0;        ///< Steps in which somebody went back the way they had just come.

private:
    void watch(int agent, const Body& before);

    World m_world;
    NavMeshPtr m_mesh;
    float m_speed;
    std::vector<QVector3D> m_goals, m_lastMoves;
};

} // namespace quad
