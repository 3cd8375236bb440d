#pragma once

#include "editor/ui/shell/EditorWindow.h"

namespace quad {

struct ArrangeActions {
    QAction *turnRight, *group, *ungroup, *lock, *hide;
};

ArrangeActions fillArrangeMenu(EditorWindow& window, QMenu* menu);

} // namespace quad
