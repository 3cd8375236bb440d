#pragma once

#include "runtime/sim/crowd/Agent.h"

namespace quad::steering {

// How those who stand get back to their places after making way.

/// Makes the place where the agent is its home.
void settle(Agent& agent);
/// Gives an agent that is away from home, and has been left in peace, a route back.
void considerGoingHome(const CrowdState& crowd, Agent& agent, float seconds);
/// After a move: calls off the way home if the agent is needed aside again, is stuck or is there.
void reviewWayHome(const CrowdState& crowd, Agent& agent);

} // namespace quad::steering
