#pragma once

#include "editor/grades/Summary.h"

#include <QJsonObject>
#include <QUrl>

namespace quad {

/// xAPI 1.0.3 statements: for each student with an id, one for each exercise handed in, one for each task done, and one
/// for the course. `home` is the site that the student ids belong to. Nothing depends on the clock, and an id follows
/// from who did what, when and how well, so the same results give the same statements.
Result<QList<QJsonObject>> statementsOf(const Gradebook& book, const TeacherMarks& marks, const QUrl& home,
                                        Progress& progress);

} // namespace quad
