#pragma once

#include "editor/ui/dialogs/ProjectDialogs.h"
#include "editor/ui/shell/Workspace.h"

namespace quad {

/// Makes a new project from a course. Without a path, staff choose one in the dialog.
void askToImportCourse(QWidget* parent, const ProjectOpened& opened, const QString& path = {});
/// Adds a course to the open project, or brings it up to date there, as one undo step. `imported` follows.
void askToImportCourseInto(Workspace& workspace, QWidget* parent, const std::function<void()>& imported,
                           const QString& path = {});
/// The same for a folder that holds one further section.
void askToAddSection(Workspace& workspace, QWidget* parent, const std::function<void()>& imported);

} // namespace quad
