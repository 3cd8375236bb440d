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
/// so feet do not slide at any speed.
class Locomotion {
public:
    Locomotion(const Model& model, const ClipMap& names);
    Pose advance(const Model& model, const Activity& activity, float seconds);

private:
    int m_idle, m_walk, m_run, m_turn, m_wave, m_talk;
    float m_walkPace, m_runPace;
    float m_phase = 0;
    float m_speed = 0;
    Animator m_standing;
};

} // namespace quad
