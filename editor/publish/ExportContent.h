#pragma once

#include "editor/check/Checker.h"
#include "editor/publish/Export.h"
#include "runtime/assets/ModelLibrary.h"
#include "runtime/nav/NavMesh.h"

namespace quad {

/// The project as students get it: its course id fixed, only the assets in use, nothing about the machine it was made
/// on, and no answer key that can be read.
Project projectForStudents(Project project);

/// Writes the files and navmeshes of that project into `folder`, and notes their sizes. It refuses on failure, so it
/// belongs inside guarded().
ProjectFile writeCourse(const ProjectFile& file, const Checked& checked, const QDir& folder, ModelLibrary& library,
                        Progress& progress, Exported& result);

} // namespace quad
