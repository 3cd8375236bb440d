#pragma once

#include "runtime/wayfinding/Footways.h"
#include "runtime/wayfinding/Itinerary.h"

namespace quad {

/// Works out everything else from a route's legs. `ways` are those of the map, if there is one.
void describeRoute(Itinerary& route, const Campus& campus, const Footways* ways, Profile profile, const QString& goal);
/// Between two floors of a college's generated corridors.
constexpr double corridorClimbLength = 4;

} // namespace quad
