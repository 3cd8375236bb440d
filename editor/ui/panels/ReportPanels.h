#pragma once

#include "editor/ui/shell/LiveCheck.h"

#include <QWidget>

namespace quad {

/// What the check found. Clicking a problem calls `reveal` after selecting its object; `bake` stores fresh navmeshes.
QWidget* makeProblemsPanel(Workspace& workspace, LiveCheck& check, const std::function<void()>& reveal,
                           const std::function<void()>& bake,
                           const std::function<void(const Problem&)>& revealInCourse = {});

/// The scene being edited, against its budgets.
QWidget* makeStatisticsPanel(Workspace& workspace, LiveCheck& check);

} // namespace quad
