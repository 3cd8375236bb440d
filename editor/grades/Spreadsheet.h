#pragma once

#include "editor/grades/Summary.h"

namespace quad {

/// Excel expects semicolons, and decimal commas, in regions that write numbers with a comma.
enum class SheetFormat { Csv, SemicolonCsv, Xlsx };

/// One row for each student. A workbook also has a sheet of open and code answers. On failure the old file stays.
Status exportGrades(const Gradebook& book, const TeacherMarks& marks, const QString& path, SheetFormat format,
                    Progress& progress);

} // namespace quad
