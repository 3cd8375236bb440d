#pragma once

#include "editor/generate/CourseMerge.h"

namespace quad {

struct CreatedCourse {
    ProjectFile file;
    ImportedCourse course;
};

/// Makes a baked project in a folder that is new or empty.
Result<CreatedCourse> createCourseProject(const QString& folder, const CourseDraft& draft, Progress& progress);
/// Adds the course to a project that is not open, or brings it up to date there, then bakes and saves.
Result<ImportedCourse> importCourseInto(ProjectFile& file, const CourseDraft& draft, Progress& progress);

} // namespace quad
