#pragma once

#include "runtime/sim/crowd/Agent.h"

namespace quad::steering {

/// Ranks everybody, and changes the wishes of those who are in the way of somebody above them: they step aside or,
/// where there is no room, back off. Whoever gives way borrows the other's rank, and so can ask the same of those
/// behind. Returns the agents that are present, the highest first.
std::vector<int> giveWay(CrowdState& crowd);

} // namespace quad::steering
