#pragma once

#include "runtime/nav/Path.h"

namespace quad {

// Questions about a mesh other than the way from one point to another.

struct GridSearch {
    Path path;
    float spacing = 0; ///< Metres. Widened for long trips, to keep the search short enough to follow a drag.
    std::vector<QVector3D> visited;
};

/// A* over a square grid with diagonal moves, laid on the same floor, for comparison. It does not take links, and
/// misses gaps that no grid line passes through.
GridSearch searchGrid(const NavMesh& mesh, const NavPoint& start, const NavPoint& goal, double tripLength);

/// Walking distance from a set of places. Measured through polygon corners and points on edges, so it may be a few
/// percent long.
class DistanceField {
public:
    DistanceField(const NavMesh& mesh, const std::vector<NavPoint>& sources);
    /// Metres; infinite where no source reaches.
    float at(int polygon, Plan at) const;

private:
    struct Station {
        Plan at;
        double distance;
    };

    double m_cell;
    std::vector<std::vector<Station>> m_stations;
};

/// The place reachable from `start` that is closest to `goal`.
NavPoint nearestApproach(const NavMesh& mesh, const NavPoint& start, QVector3D goal);

} // namespace quad
