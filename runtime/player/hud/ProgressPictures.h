#pragma once

#include "runtime/model/course/Task.h"

#include <QWidget>

namespace quad {

// Small painted pictures of progress. Each has an accessible name that says the same in words.

/// One stair for each step, the student on the last one done, and a flag at the top.
QWidget* makeStaircase(int done, int steps, QSize size);
QWidget* makeStars(int stars, int side);

enum class Milestone { Ahead, Now, Done };
/// One stop of a timeline: a dot, and the line to its neighbours.
QWidget* makeTimelineStop(Milestone state, bool first, bool last);
QWidget* makeMedal(AchievementGroup group, bool earned);

/// Bursts over `parent` for three seconds, lets the pointer through, and deletes itself.
QWidget* launchFireworks(QWidget* parent);

} // namespace quad
