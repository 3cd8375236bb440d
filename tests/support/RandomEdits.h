#pragma once

#include "editor/document/Document.h"
#include "tests/support/Fixtures.h"

namespace quad {

/// One of every kind of change that the editor can make, for Document::edit().
void randomEdit(SeededRandom& random, Project& project, Selection& at);

} // namespace quad
