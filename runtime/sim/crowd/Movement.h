#pragma once

#include "runtime/sim/crowd/Agent.h"

namespace quad::steering {

/// Moves an agent for one step, as nearly at the `wanted` velocity as its gait, the walls and the others allow. It
/// keeps its distance from those who rank above it, and never closes to within 1.65 radii of anybody.
void stride(const CrowdState& crowd, Agent& agent, QVector3D wanted, float seconds);
/// Moves an agent along the link it is on.
void crossLink(const CrowdState& crowd, Agent& agent, float seconds);

} // namespace quad::steering
