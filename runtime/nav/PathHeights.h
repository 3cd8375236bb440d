#pragma once

#include "runtime/nav/NavMesh.h"

namespace quad {

/// Lays a path that is known in plan onto the floor. Straight stretches gain points only where the floor leaves them.
class PathHeights {
public:
    PathHeights(const NavMesh& mesh, const NavPoint& start);

    /// Goes straight on to `to`, over a polygon.
    void advance(int polygon, Plan to);
    /// Ends the straight stretch where the last advance() ended.
    void turn();
    /// Goes straight on to a link, and over it.
    void follow(const NavMesh::Link& link);
    std::vector<QVector3D> finish(const NavPoint& goal);

private:
    struct Sample {
        Plan at;
        float height;
    };

    void goTo(const NavPoint& end);
    void keepBends(size_t first, size_t last);

    const NavMesh& m_mesh;
    Plan m_at;
    int m_polygon;
    std::vector<Sample> m_samples;
    std::vector<QVector3D> m_points;
    size_t m_pointsAtStart = 1; ///< Of the stretch since the last link.
};

} // namespace quad
