#pragma once

#include "runtime/learning/Attempts.h"
#include "runtime/model/ProjectFile.h"

namespace quad {

class Page;

/// What a practice answer has earned, with its feedback.
void addPracticeMark(Page& page, const ProjectFile& file, const Question& question, const Response* response,
                     bool showKey);
/// What the teacher has given back for an answer.
void addReturnedMark(Page& page, const ProjectFile& file, const ReturnedAnswer& returned);

} // namespace quad
