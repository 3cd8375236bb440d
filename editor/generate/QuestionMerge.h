#pragma once

#include "editor/generate/SettingsMerge.h"

namespace quad {

/// Brings the questions of an exercise up to date with its quiz. A question or an option that was only reworded keeps
/// its id.
void mergeQuestions(Exercise& present, const DraftQuiz& quiz, ImportMemory& memory, SettingsMerge& merge);

} // namespace quad
