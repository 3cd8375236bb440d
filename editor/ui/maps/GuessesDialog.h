#pragma once

#include "editor/ui/scene/SceneView.h"

namespace quad {

/// Lists the doors and heights that an import had to guess, for staff to confirm.
void showGuesses(Document& document, SceneView& view);

} // namespace quad
