#pragma once

#include "runtime/model/course/Exercise.h"

namespace quad {

// Where Moodle marks otherwise than Quadrangle: it takes the first answer that matches, ignores letter case, adds up
// the ticked options' weights, and knows only a fixed list of weights.

/// Sets `text` and `wildcard` from a fill-in answer of Moodle's, in which * is any characters and \* a star.
void takeMoodlePattern(Answer& answer, const QString& pattern);
QString moodlePatternOf(const Answer& answer);

/// For a question from Moodle: whether an answer that is never reached there counts here. Refuses a question whose
/// marks rest on the order of its answers.
bool hasAnswerHiddenInMoodle(const Question& question);

struct MoodleQuestion {
    Question question;       ///< With the order and weights that make Moodle mark it as Quadrangle does.
    QStringList differences; ///< What remains different, in words for the teacher.
};

enum class MoodleFile { Gift, Xml };

/// A question that would stop Moodle's import becomes an open one.
MoodleQuestion forMoodle(const Question& question, MoodleFile file);

} // namespace quad
