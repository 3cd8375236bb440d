#pragma once

#include "editor/ui/shell/EditorWindow.h"

namespace quad {

/// The size, strength and colours of brushes, in the bar above the scene. `paint` is the tool that uses the colours.
void addBrushOptions(EditorWindow& window, QAction* before, QAction* paint);

} // namespace quad
