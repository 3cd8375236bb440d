#pragma once

#include "editor/ui/forms/FieldRow.h"

namespace quad {

/// The book's cover, and a button that opens it as students see it.
void addBookPreview(Form& form, const Lens<Book>& lens);

} // namespace quad
