#pragma once

#include "editor/grades/Summary.h"

namespace quad {

struct FeedbackWritten {
    int files = 0;
    QStringList passedOver; ///< A sentence for each student who got none.
};

/// A signed file for each student who has handed in or has an extension. A `path` that ends in .zip is made for
/// Moodle's "Upload multiple feedback files in a zip"; any other is a folder.
Result<FeedbackWritten> writeFeedback(const ProjectFile& file, const Gradebook& book, const TeacherMarks& marks,
                                      const QString& path, bool revealKeys, Progress& progress);

} // namespace quad
