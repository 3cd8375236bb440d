#pragma once

#include "editor/ui/forms/FieldRow.h"

namespace quad {

/// The author's form for the answers of a question.
void addAnswerEditors(Form& form, const Lens<Question>& lens);

} // namespace quad
