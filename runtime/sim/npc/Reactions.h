#pragma once

#include "runtime/model/Project.h"
#include "runtime/sim/npc/Npc.h"

namespace quad {

/// Carries out one character's "when this, do that" rules.
class Reactions {
public:
    /// Reports the student's entering any zone that a rule waits for, and acts on that and on `events`.
    void step(Npc& npc, const Scene& scene, Stage& stage, QVector3D student, const std::vector<SimEvent>& events);

private:
    struct Memory {
        bool inside = false, done = false;
    };

    std::vector<Memory> m_rules;
};

/// Where on the floor to go for an object, which may well stand in the way itself.
QVector3D floorBeside(const NavMesh& mesh, const Object& object);

} // namespace quad
