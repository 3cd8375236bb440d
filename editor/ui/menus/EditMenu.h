#pragma once

#include "editor/ui/shell/EditorWindow.h"

namespace quad {

struct EditActions {
    QAction *undo, *redo, *copy, *paste, *duplicate, *remove;
};

EditActions fillEditMenu(EditorWindow& window, QMenu* menu);

} // namespace quad
