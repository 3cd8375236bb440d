#pragma once

#include "editor/grades/Lrs.h"
#include "editor/grades/Summary.h"

namespace quad {

/// Brings a record store up to date with the gradebook: sends each student's statements, and voids those that they
/// supersede. What stands in the store is known from a list in the course's vault and, if the store lets them be read,
/// from its own statements. `home` is the site that the student ids belong to.
Result<Delivery> deliverGrades(const Lrs& lrs, const ProjectFile& file, const Gradebook& book,
                               const TeacherMarks& marks, const QUrl& home, Progress& progress);

} // namespace quad
