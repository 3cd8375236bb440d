#pragma once

#include "runtime/render/SceneMirror.h"
#include "runtime/sim/Playback.h"

namespace quad {

/// The student and the characters of a running studio, for SceneMirror::animate().
std::vector<Figure> figuresOf(const Playback& playback, const ModelRef& avatar);

} // namespace quad
