#pragma once

#include "editor/import/questions/BankNumbers.h"
#include "runtime/model/course/Exercise.h"

namespace quad {

/// Whether every key is a number, with or without a unit and a “±”, and cannot be a word.
bool arePlainNumbers(const QStringList& keys);
/// Whether every key is a number at least in form, as “1/2” and “3 apples” are.
bool areNumbers(const QStringList& keys);
/// Adds an answer for each key, and sets the unit. `tolerance` is for the keys that have no “±” of their own.
void addNumberAnswers(Question& question, const QStringList& keys, const QString& tolerance,
                      const BankNumbers& numbers);

} // namespace quad
