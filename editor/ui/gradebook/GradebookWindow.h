#pragma once

#include "editor/ui/shell/Workspace.h"

namespace quad {

/// Opens the one gradebook window of `editor`, on the results that it showed last.
void showGradebook(Workspace& workspace, QWidget* editor);

} // namespace quad
