#pragma once

#include "runtime/learning/Attempts.h"
#include "runtime/model/ProjectFile.h"

namespace quad {

class Page;

/// What a practice answer has earned, with its feedback.
void addPracticeMark(Page& page, const ProjectFile& file, const Question& question, const Response* response,
                     bool showKey);
/// What the teacher has given back for an answer. Beside a practice mark, only their own points and words are added.
void addReturnedMark(Page& page, const ProjectFile& file, const ReturnedAnswer& returned, bool besidePracticeMark);
/// The teacher's total, with the practice answers that they have not marked themselves as the present keys mark them.
Score returnedScore(const Project& project, const Record& record, const ReturnedExercise& returned);

} // namespace quad
