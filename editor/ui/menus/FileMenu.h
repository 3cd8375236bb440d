#pragma once

#include "editor/ui/shell/Checklist.h"
#include "editor/ui/shell/EditorWindow.h"

namespace quad {

struct FileActions {
    QAction *save, *exportCourse;
};

FileActions fillFileMenu(EditorWindow& window, QMenu* menu, Checklist& checklist);

} // namespace quad
