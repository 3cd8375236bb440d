#pragma once

#include "editor/identity/CourseVault.h"
#include "editor/publish/Export.h"
#include "runtime/package/Manifest.h"

namespace quad {

/// Gives `course`, whose other files are in its folder, its version, and writes its project file and its signed
/// manifest. `earlier` is the export that it will replace. It refuses on failure, so it belongs inside guarded().
PastExport signCourse(ProjectFile& course, const CourseVault& vault, const std::optional<Manifest>& earlier,
                      const ExportOptions& options, Progress& progress, QStringList& warnings);

} // namespace quad
