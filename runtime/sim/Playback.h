#pragma once

#include "runtime/sim/Simulation.h"

namespace quad {

/// Runs a simulation's fixed ticks against frames of any length, and gives the poses between them.
class Playback {
public:
    /// Without a `start`, the student is at the spawn point.
    Playback(const Scene& scene, const NavMeshPtr& mesh, quint64 seed, const std::optional<Body>& start = {});

    /// `input` is asked before each tick. Returns the events of them all.
    std::vector<SimEvent> advance(float seconds, const std::function<SimInput()>& input);

    struct Shown {
        Body body;
        float turning = 0; ///< Degrees a second.
    };

    /// The student, then the characters in their order.
    std::vector<Shown> shown() const;

    Simulation& simulation() { return m_simulation; }

    const Simulation& simulation() const { return m_simulation; }

private:
    std::vector<Body> bodies() const;

    Simulation m_simulation;
    std::vector<Body> m_before; ///< One tick ago.
    double m_lag = 0;
};

} // namespace quad
