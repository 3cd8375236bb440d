#pragma once

#include "runtime/model/Project.h"
#include "runtime/sim/StandingPlaces.h"
#include "runtime/sim/npc/Reactions.h"

namespace quad {

struct SimInput {
    QVector3D steer; ///< Where the keys point, in the world. It cancels a walk to a destination.
    bool run = false;
    std::optional<QVector3D> walkTo;
    bool busy = false;             ///< Characters leave the student alone.
    std::vector<QVector3D> follow; ///< A route to walk from now on.
};

/// A scene in motion. It has no clock: the same scene, seed and inputs always give the same steps.
class Simulation {
public:
    static constexpr float tick = 1.0F / 60;
    static constexpr float walkSpeed = 2.2F, runSpeed = 4.5F;
    static constexpr float reach = StationPlace::reach;
    using Npc = quad::Npc;

    /// The student starts at the spawn point, or failing that on the largest piece of floor.
    Simulation(const Scene& scene, NavMeshPtr mesh, quint64 seed);

    /// Returns the milestones: the student's events, and the points that patrols reached, skipped or ended at.
    std::vector<SimEvent> step(const SimInput& input);

    /// Everything that happened in the last step.
    const std::vector<SimEvent>& events() const { return m_events; }

    double time() const { return double(m_ticks) / 60; }

    const Body& student() const { return m_student; }

    /// In order of id.
    const std::vector<Npc>& characters() const { return m_characters; }

    Npc* character(ObjectId id);

    const Scene& scene() const { return m_scene; }

    /// Where the student can stand nearest to `target`.
    QVector3D approach(QVector3D target) const;

    /// The student's way to there.
    Path wayTo(QVector3D target) const { return findPath(*m_studentMesh, m_student.position, approach(target)); }

    /// Puts the student on the floor near a position. False if there is none.
    bool placeStudent(QVector3D position, std::optional<float> heading = {});

    /// Tells the characters' reactions.
    void finishTask(TaskId task = {}) { m_stage->events.push_back({.kind = SimEventKind::TaskFinished, .task = task}); }

private:
    void moveStudent(const SimInput& input);
    void steerStudent(QVector3D direction, float speed);
    Npc::Senses sensesOf(const Npc& npc, bool mayGreet);

    Scene m_scene;
    std::unique_ptr<Stage> m_stage;
    NavMeshPtr m_studentMesh;
    Body m_student;
    std::optional<NavPoint> m_studentPlace; ///< Known while steering; found again after a walk along a path.
    Mover m_studentMover;
    std::vector<Npc> m_characters;
    std::vector<Reactions> m_reactions;
    std::vector<SimEvent> m_events;
    qint64 m_ticks = 0;
};

} // namespace quad
