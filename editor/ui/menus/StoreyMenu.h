#pragma once

#include "editor/ui/shell/EditorWindow.h"

namespace quad {

/// Adds the commands for storeys and for tracing to a menu, and with the storey switch to the bar above the scene.
void addStoreyMenu(EditorWindow& window, QMenu* menu, QAction* viewBarGap);

} // namespace quad
