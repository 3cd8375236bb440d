#pragma once

#include "runtime/assets/Pose.h"
#include "runtime/model/world/Character.h"

namespace quad {

enum class Gesture { None, Wave, Talk };

/// What somebody is doing, for choosing clips.
struct Activity {
    float speed = 0;   ///< In the model's own metres a second.
    float turning = 0; ///< Degrees a second.
    Gesture gesture = Gesture::None;
    QString clip; ///< Played in place of standing, if the model has it.
};

/// Blends idle, walk and run by speed. The stride follows the blend, and the cycle advances by the distance covered,
/// so feet do not slide at any speed. A clip that carries the model forwards is played on the spot, and tells its own
/// pace unless another was set.
class Locomotion {
public:
    Locomotion(const Model& model, const ClipMap& names);
    Pose advance(const Model& model, const Activity& activity, float seconds);

private:
    /// A walk or a run.
    struct Cycle {
        Cycle(const Model& model, int number, float setPace, float defaultPace);
        Pose poseAt(const Model& model, float phase) const;

        int clip;
        float pace;                                    ///< m/s
        std::vector<std::pair<int, QVector3D>> drifts; ///< How far nodes move in one cycle, in their parents' space.
    };

    int m_idle, m_turn, m_wave, m_talk;
    Cycle m_walk, m_run;
    float m_phase = 0;
    float m_speed = 0;
    Animator m_standing;
};

} // namespace quad
