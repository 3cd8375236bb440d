#pragma once

#include "runtime/sim/crowd/NeighbourGrid.h"

namespace quad::steering {

/// Notices walkers whose goal somebody already stands on, and leads each to a free spot of its own beside it, so
/// that they gather round the goal rather than queue for it.
void shareGoals(CrowdState& crowd, NeighbourGrid& grid);

} // namespace quad::steering
