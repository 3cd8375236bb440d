#pragma once

#include "runtime/sim/crowd/NeighbourGrid.h"

#include <deque>

namespace quad {

/// Walks people over a navmesh without their meeting or jamming. It has no clock: the same seed and calls always
/// give the same steps.
///
/// Those who stand make way for walkers and then drift back, their Journey unchanged.
class Crowd {
public:
    /// Agents have the mesh's radius, or 0.2 m if it was baked with none.
    Crowd(NavMeshPtr mesh, quint64 seed);

    /// Indices count from 0. An agent more than 1 m off the mesh stands still, and its journeys are Blocked.
    int add(QVector3D position, float heading);
    void setGait(int agent, Gait gait);
    /// Pending until its path is found, during which it carries on as before. Then Walking, or Blocked if there is no
    /// complete path. It has Arrived within `stoppingDistance` along the path, or as near as those already there allow.
    void send(int agent, QVector3D goal, float stoppingDistance);
    /// Brakes and stands; on a link, once it is across.
    void halt(int agent);
    /// False, and nothing changes, if the position is off the mesh. A journey under way goes on from the new place.
    bool warp(int agent, QVector3D position);
    /// The heading it turns to while it is standing.
    void face(int agent, std::optional<float> heading);
    /// The student, who is moved by other code and whom everybody makes way for. Walkers squeeze past one who stays in
    /// a narrow place.
    void setGuest(std::optional<Body> student);

    void step(float seconds);

    int size() const { return int(m_crowd.agents.size()) - 1; }

    float radius() const { return m_crowd.radius; }

    const Body& body(int agent) const { return at(agent).body; }

    Journey journey(int agent) const { return at(agent).journey; }

    bool onMesh(int agent) const { return at(agent).present; }

    /// From where it is to its goal. Empty unless it is walking.
    std::vector<QVector3D> pathAhead(int agent) const;
    /// The length of pathAhead().
    float remaining(int agent) const;

    int pathsFound(int agent) const { return at(agent).pathsFound; }

private:
    // The guest comes first in the list.
    steering::Agent& at(int agent) { return m_crowd.agents[size_t(agent) + 1]; }

    const steering::Agent& at(int agent) const { return m_crowd.agents[size_t(agent) + 1]; }

    void findPaths(float seconds);
    void setOff(steering::Agent& agent) const;
    void followGuest(float seconds);
    void squeezePastGuest();

    steering::CrowdState m_crowd;
    steering::NeighbourGrid m_grid;
    quint64 m_seed;
    std::deque<int> m_pending;
    std::optional<Body> m_guest;
    bool m_guestBlocks = false; ///< Somebody has waited in vain for the student to move.
};

} // namespace quad
