#pragma once

#include "runtime/learning/Record.h"
#include "runtime/model/Exercise.h"

namespace quad {

/// A fingerprint of what a student sees of a question. It ignores the key and the order of the options, so it is the
/// same in an exam package.
QString stampOf(const Question& question);

/// For comparing typed text: without case, spaces or the difference between full-width and ordinary characters.
QString foldedAnswer(const QString& text);
/// What typed text can mean as a number: nothing, one value, or two for "1,250". It takes decimal commas, groups of
/// digits, exponents and fractions.
QList<double> numbersIn(const QString& text);

bool isAnswered(const Question& question, const Response* response);
/// Stamps it, and puts its options or pairs into words.
Response completed(const Question& question, Response response);

struct Mark {
    double credit = 0;    ///< From 0 to 1. Always 0 where the teacher marks.
    QStringList feedback; ///< Of the answers given.
    bool changed = false; ///< The question is no longer the one that was answered.
};

Mark markOf(const Question& question, const Response* response);
/// The response that earns the most.
Response bestResponse(const Question& question);

struct Score {
    double earned = 0, possible = 0; ///< Of the automatically marked points.

    void operator+=(const Score& other) {
        earned += other.earned;
        possible += other.possible;
    }

    /// 100 where there is nothing to mark.
    double percent() const { return possible > 0 ? 100 * earned / possible : 100; }

    /// Rounded down, so that a score just under a pass mark never reads as the mark itself.
    int wholePercent() const { return int(percent() + 1e-6); }

    bool reaches(double mark) const { return percent() >= mark - 1e-6; }
};

/// With no attempt, nothing is earned.
Score scoreOf(const Exercise& exercise, const Attempt* attempt);
/// How many count against the exercise's limit. In an exam, practice does not.
qsizetype attemptsUsed(const Work* work, bool exam);
/// The one to look through: in an exam, never practice. Null if there is none.
const Attempt* lastAttempt(const Work* work, bool exam);
/// Those within the exercise's limit. A change to the questions earns one more, except in an exam. There, the first
/// attempt sets all practice aside.
QList<const Attempt*> countedAttempts(const Exercise& exercise, const Work* work, bool exam);
/// The latest of the counted attempts that score most, or null.
const Attempt* bestAttempt(const Exercise& exercise, const Work* work, bool exam);
bool mayAttempt(const Exercise& exercise, const Work* work, bool exam);
/// Whether questions were changed or added since.
bool isOutdated(const Exercise& exercise, const Attempt& attempt);

/// Indices into `items` in an order that follows from their ids and the seed, or else as they are.
template <class T>
QList<qsizetype> dealtOrder(const QList<T>& items, bool shuffle, quint64 seed);

} // namespace quad
