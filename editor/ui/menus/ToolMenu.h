#pragma once

#include "editor/ui/shell/EditorWindow.h"

namespace quad {

struct ToolActions {
    QAction *bake, *simulate;
};

/// Also adds the tools to the toolbar, and their options to the bar above the scene, before `viewBarGap`.
ToolActions fillToolMenu(EditorWindow& window, QMenu* menu, QToolBar* bar, QAction* viewBarGap);

} // namespace quad
