#pragma once

#include "editor/tools/Tool.h"

namespace quad {

// Lining up the selection by the boxes of its models. A group moves as one.

enum class Side { Low, Middle, High };
void alignSelection(const ToolContext& context, int axis, Side side);
/// Makes the gaps between three or more equal; the outer two stay.
void distributeSelection(const ToolContext& context, int axis);

} // namespace quad
