#pragma once

#include "editor/import/courses/CourseDraft.h"

namespace quad {

/// Adds an island with a college for each part of the course, and makes those the sections' venues. A course without
/// parts is divided evenly.
void addIslandCampus(Project& project, const QString& courseName, const QList<DraftSection*>& sections);

} // namespace quad
