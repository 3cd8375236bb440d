#pragma once

#include "runtime/nav/Plan.h"

#include <span>
#include <vector>

namespace quad {

/// An opening between two polygons, as a walker going through it has it.
struct Portal {
    Plan left, right;
};

/// A portal's end, and the index of that portal.
struct FunnelPoint {
    Plan at;
    int portal = 0;
};

enum class FunnelRule {
    Start,
    NarrowRight,
    KeepRight,
    CornerAtLeft, ///< The right side would cross the left.
    NarrowLeft,
    KeepLeft,
    CornerAtRight,
    Finish,
};

/// The funnel after a rule has fired.
struct FunnelStep {
    FunnelRule rule = FunnelRule::Start;
    int portal = 0; ///< The one being looked at.
    FunnelPoint apex, left, right;
    size_t corners = 0; ///< How many points of the path are settled.
};

/// Pulls a string tight through portals. The first is the start and the last the goal, both of zero width.
std::vector<FunnelPoint> pullTight(std::span<const Portal> portals, std::vector<FunnelStep>* record = nullptr);

} // namespace quad
