#pragma once

#include "runtime/learning/Record.h"
#include "runtime/learning/questions/Marking.h"

namespace quad {

// Scores, and which attempts at an exercise count. `assessed` says that practice does not.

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
/// How many count against the exercise's limit.
qsizetype attemptsUsed(const Work* work, bool assessed);
/// The one to look through. Null if there is none.
const Attempt* lastAttempt(const Work* work, bool assessed);
/// Those within the exercise's limit. In practice, a change to the questions earns one more.
QList<const Attempt*> countedAttempts(const Exercise& exercise, const Work* work, bool assessed);
/// The latest of the counted attempts that score most, or null.
const Attempt* bestAttempt(const Exercise& exercise, const Work* work, bool assessed);
bool mayAttempt(const Exercise& exercise, const Work* work, bool assessed);
/// Whether questions were changed or added since.
bool isOutdated(const Exercise& exercise, const Attempt& attempt);

/// Indices into `items` in an order that follows from their ids and the seed, or else as they are.
template <class T>
QList<qsizetype> dealtOrder(const QList<T>& items, bool shuffle, quint64 seed);

} // namespace quad
