#pragma once

#include "editor/ui/shell/EditorWindow.h"

namespace quad {

struct ViewActions {
    QAction* frame;
    QAction* barGap; ///< What belongs on the left of the bar above the scene goes before this.
};

/// Also fills the bar above the scene.
ViewActions fillViewMenu(EditorWindow& window, QMenu* menu);

} // namespace quad
