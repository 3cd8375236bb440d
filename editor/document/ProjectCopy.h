#pragma once

#include "runtime/base/Progress.h"
#include "runtime/model/ProjectFile.h"

namespace quad {

/// Adjusts the paths of the files that were imported from, for a project that moves between these folders.
void rebaseSources(Project& project, const QDir& from, const QDir& to);
/// Writes the project and its files into a new or empty folder, and returns the new project file's path.
Result<QString> copyProject(const ProjectFile& file, const QString& folder, Progress& progress);

} // namespace quad
