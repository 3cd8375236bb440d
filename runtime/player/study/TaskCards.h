#pragma once

#include "runtime/learning/Learner.h"
#include "runtime/model/ProjectFile.h"
#include "runtime/widgets/Rows.h"

namespace quad {

class Player;

/// Its goal, its terms, the staircase and the timeline of its steps.
void describeTask(Page& page, const ProjectFile& file, const Learner& learner, const Task& task);

/// Available, active and finished tasks. Those that `receptionist` gives can be taken here, and in the list view all.
void showTaskCentre(Player& player, ObjectId receptionist = {});
void showScoreSheet(Player& player, TaskId task);

} // namespace quad
