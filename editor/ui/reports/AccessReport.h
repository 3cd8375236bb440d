#pragma once

#include "editor/ui/shell/Workspace.h"

namespace quad {

/// Asks where, and saves a PDF that says for every place whether and how it is reached, also without stairs.
void askToSaveAccessReport(Workspace& workspace, QWidget* parent);

} // namespace quad
