#pragma once

#include "runtime/nav/NavMesh.h"

namespace quad {

/// Shortest lengths by brute force: Dijkstra over the graph of which wall corners see each other. It shares no
/// code with the searches.
class VisibilityOracle {
public:
    explicit VisibilityOracle(const NavMesh& mesh);
    /// In metres, in plan; infinite if there is no way.
    double length(const NavPoint& start, const NavPoint& goal) const;

private:
    struct Place {
        int polygon;
        Plan at;
    };

    /// Floods through every portal that the segment touches, so floors above one another stay apart.
    bool sees(const Place& from, const Place& to) const;

    const NavMesh& m_mesh;
    std::vector<Place> m_corners;
    std::vector<std::vector<bool>> m_visible;
};

} // namespace quad
