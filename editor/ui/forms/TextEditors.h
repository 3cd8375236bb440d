#pragma once

#include "editor/ui/forms/FieldRow.h"

namespace quad {

/// A line, a paragraph, Markdown or the name of a clip, as the field says.
void addEditor(const FieldRow& row, const Lens<QString>& lens);

} // namespace quad
