#include "runtime/nav/Funnel.h"

namespace quad {

std::vector<FunnelPoint> pullTight(std::span<const Portal> portals, std::vector<FunnelStep>* record) {
    FunnelPoint apex{portals.front().left, 0}, left = apex, right = apex;
    std::vector<FunnelPoint> path{apex};
    const int last = int(portals.size()) - 1;
    int i = 0;
    const auto fired = [&](FunnelRule rule) {
        if (record) record->push_back({rule, i, apex, left, right, path.size()});
    };
    // One side's turn. `sign` is 1 for the right side and -1 for the left; true means a corner was made.
    const auto advance = [&](FunnelPoint& side, const FunnelPoint& other, Plan end, double sign) {
        const Plan sight = end - apex.at;
        if (sign * cross(side.at - apex.at, sight) < 0) {
            fired(sign > 0 ? FunnelRule::KeepRight : FunnelRule::KeepLeft);
            return false;
        }
        if (side.at == apex.at || sign * cross(sight, other.at - apex.at) >= 0) {
            side = {end, i};
            fired(sign > 0 ? FunnelRule::NarrowRight : FunnelRule::NarrowLeft);
            return false;
        }
        apex = other;
        path.push_back(apex);
        left = right = apex;
        fired(sign > 0 ? FunnelRule::CornerAtLeft : FunnelRule::CornerAtRight);
        return true;
    };
    fired(FunnelRule::Start);
    while (i < last) {
        const Portal& portal = portals[size_t(++i)];
        // A portal that the apex stands in cannot narrow the view, and would open the funnel to 180°.
        if (i < last && left.at == apex.at && right.at == apex.at &&
            norm(closestOnSegment(apex.at, portal.left, portal.right) - apex.at) < 1e-9)
            continue;
        if (advance(right, left, portal.right, 1) || advance(left, right, portal.left, -1)) i = apex.portal;
    }
    if (path.size() > 1 && path.back().at == portals.back().left) path.pop_back();
    path.push_back({portals.back().left, last});
    fired(FunnelRule::Finish);
    return path;
}

} // namespace quad
