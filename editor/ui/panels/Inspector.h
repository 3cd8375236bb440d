#pragma once

#include "editor/ui/shell/Workspace.h"

namespace quad {

/// The properties of the selected object, or of the scene and project when nothing is selected.
QWidget* makeInspector(Workspace& workspace);

} // namespace quad
