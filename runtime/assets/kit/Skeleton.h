#pragma once

#include "runtime/assets/Model.h"

namespace quad {

namespace kit {

enum Bone : quint16 {
    Hips,
    Chest,
    Head,
    ArmL,
    ForearmL,
    ThighL,
    ShinL,
    FootL,
    ArmR,
    ForearmR,
    ThighR,
    ShinR,
    FootR,
    BoneCount
};

constexpr int toRight = ArmR - ArmL;

/// Gives a model with one mesh node the people's bones, and their idle, walk, run, turn, wave and talk clips.
void addSkeleton(Model& model);

} // namespace kit

} // namespace quad
