#pragma once

#include "runtime/learning/Record.h"
#include "runtime/model/Project.h"

namespace quad {

// Which questions of an exercise an attempt asks. Each list is in the exercise's own order.

/// `attempt` counts from 0.
quint64 seedOfAttempt(const QString& studentId, ExerciseId exercise, qsizetype attempt);
QList<Question> drawQuestions(const Exercise& exercise, quint64 seed);
/// By its responses, so that it still holds after questions were added. A draw is filled up, and never exceeded.
QList<Question> questionsAskedIn(const Exercise& exercise, const Attempt* attempt);

/// The draw that takes from this question's category, or null.
const Draw* drawOf(const Exercise& exercise, const Question& question);
/// What an attempt is marked out of.
double pointsOf(const Exercise& exercise);
/// With the points of each draw given to its questions.
Project withPointsOfDraws(Project project);

} // namespace quad
