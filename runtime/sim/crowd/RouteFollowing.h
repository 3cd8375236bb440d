#pragma once

#include "runtime/sim/crowd/Agent.h"

namespace quad::steering {

// How one agent follows its route.

/// Sets the course and the wish that the agent would have with nobody else about.
void chooseWantedVelocity(const CrowdState& crowd, Agent& agent, float seconds);
/// Turns the body the way it is walking or, if it stands, the way it should face.
void turnBody(const CrowdState& crowd, Agent& agent, float seconds);
/// After a move: notices arrivals, links and being stuck.
void reviewProgress(const CrowdState& crowd, Agent& agent, float seconds);
/// Ends the walk, if there is one. The agent brakes, and where it stops is its home.
void standStill(Agent& agent);

} // namespace quad::steering
