#pragma once

#include "editor/ui/menus/MenuBar.h"
#include "editor/ui/shell/Checklist.h"

namespace quad {

/// Puts the checklist in a corner of the scene.
Checklist* addFirstSteps(EditorWindow& window);
/// Makes its steps begin what they name, and ticks them as they are done.
void connectFirstSteps(EditorWindow& window, Checklist& checklist, const MenuBarActions& actions);

} // namespace quad
