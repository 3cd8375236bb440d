#pragma once

#include "runtime/sim/crowd/Agent.h"

namespace quad::steering {

/// Bends and slows an agent's wish so as to miss the people it would meet in the next two seconds. Of a fan of
/// directions it takes the one that gets nearest to where the wish leads before anything is in the way, as in
/// Moussaïd, Helbing and Theraulaz (PNAS 2011). An agent that finds no good one starts to insist on its lane.
QVector3D steerRound(const CrowdState& crowd, Agent& agent, float seconds);

} // namespace quad::steering
