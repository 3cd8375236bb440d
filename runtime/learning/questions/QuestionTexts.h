#pragma once

#include "runtime/model/course/Exercise.h"
#include "runtime/richtext/RichText.h"

namespace quad {

/// All that students may see of it: first what they need to answer, and then the feedback.
TextRuns runsOfQuestion(const Question& question);

/// Whether its answers are shown, and so are rich text, rather than typed by the student.
constexpr bool showsAnswers(QuestionType type) {
    return hasOptions(type) || type == QuestionType::Matching;
}

/// An answer on one line of plain text, for a table.
QString answerInBrief(const Question& question, const QString& text);

} // namespace quad
