#pragma once

#include "runtime/sim/NeighbourGrid.h"

namespace quad::steering {

/// Notices walkers whose goal somebody already stands on, and leads each to a free spot of its own beside it, so
/// that they gather round the goal rather than queue for it.
void shareGoals(Throng& throng, NeighbourGrid& grid);

} // namespace quad::steering
