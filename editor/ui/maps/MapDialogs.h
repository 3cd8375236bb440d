#pragma once

#include "editor/ui/dialogs/ProjectDialogs.h"
#include "editor/ui/shell/Workspace.h"

namespace quad {

/// Makes a new project from OpenStreetMap data. Without a `path`, the file is chosen in the dialog.
void askToImportMap(QWidget* parent, const ProjectOpened& opened, const QString& path = {});
/// Updates a project that was made so, in one undo step. Without a `path`, it asks for the file.
void askToImportMapAgain(Workspace& workspace, QWidget* parent, const QString& path = {});

} // namespace quad
