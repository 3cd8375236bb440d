#pragma once

#include "runtime/learning/Learner.h"

namespace quad {

class Player;

/// A book with the notebook at hand, at `place` or else where the student left off.
void openBook(Player& player, BookId book, std::optional<qint64> place = {});
/// An exercise, beside which any PDF or page of the course can be open.
void openExercise(Player& player, ExerciseId exercise);

/// Such as "Watched" or "40% seen". Empty for a book that has not been opened.
QString bookBadge(const Learner& learner, const Book& book);

} // namespace quad
