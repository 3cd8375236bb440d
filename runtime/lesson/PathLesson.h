#pragma once

#include "runtime/lesson/PathStudy.h"

namespace quad {

// A study replayed one step at a time, for teaching.

enum class Lesson { AStar, Funnel };

int stepCount(const PathStudy& study, Lesson lesson);
/// Draws the state after a step, and says in one sentence what happened in it.
QString showStep(const PathStudy& study, Lesson lesson, int step, Overlay& overlay);

} // namespace quad
