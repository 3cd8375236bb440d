#pragma once

#include "runtime/sim/crowd/Agent.h"

namespace quad::steering {

/// Floor narrower than this many radii, as the mesh has it, has no room for two to pass.
constexpr float passingWidth = 2.5F;

/// Finds the doors, corridors and links ahead of walkers, and decides who goes through and who waits outside.
void takeTurns(CrowdState& crowd, float seconds);

} // namespace quad::steering
