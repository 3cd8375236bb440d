#pragma once

#include <QAction>

namespace quad {

class Checklist;
class EditorWindow;

/// Those that other parts of the window use.
struct MenuBarActions {
    QAction *undo, *redo, *save, *manual, *bake, *play, *exportCourse;
};

/// Makes the menus, the toolbar and the scene's context menu.
MenuBarActions fillMenuBar(EditorWindow& window, Checklist& checklist);

} // namespace quad
