#pragma once

#include "runtime/model/Project.h"
#include "runtime/nav/DetourMesh.h"
#include "runtime/sim/Patrol.h"

namespace quad {

struct SimInput {
    QVector3D steer; ///< Where the keys point, in the world. It cancels a walk to a destination.
    bool run = false;
    std::optional<QVector3D> walkTo;
};

/// A studio in motion. It has no clock: the same scene, seed and inputs always give the same steps.
class Simulation {
public:
    static constexpr float tick = 1.0F / 60;
    static constexpr float walkSpeed = 2.2F, runSpeed = 4.5F;
    static constexpr float reach = 1.2F; ///< How close to its front a student must be to use a station.

    struct Npc {
        ObjectId id;
        Body body;
        Patrol patrol;
    };

    /// The student starts at the spawn point, or failing that on the largest piece of floor.
    Simulation(const Scene& scene, NavMeshPtr mesh, quint64 seed);

    std::vector<SimEvent> step(const SimInput& input);

    const Body& student() const { return m_student; }

    /// In order of id.
    const std::vector<Npc>& characters() const { return m_characters; }

    /// Where the student can stand nearest to `target`.
    QVector3D approach(QVector3D target) const;

private:
    void steerStudent(QVector3D direction, float speed);

    NavMeshPtr m_mesh, m_studentMesh;
    DetourMesh m_surface;
    Body m_student;
    std::optional<NavPoint> m_footing; ///< Known while steering; found again after a walk along a path.
    Mover m_studentMover;
    std::vector<Npc> m_characters;
};

} // namespace quad
