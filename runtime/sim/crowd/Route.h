#pragma once

#include "runtime/geometry/Geometry.h"
#include "runtime/nav/Path.h"

namespace quad::steering {

inline float sizeOf(QVector3D v) {
    return std::sqrt(v.lengthSquared());
}

inline QVector3D capped(QVector3D v, float most) {
    return v.lengthSquared() > most * most ? unit(v) * most : v;
}

/// A quarter turn to the left, seen from above.
inline QVector3D leftOf(QVector3D v) {
    return {v.z(), 0, -v.x()};
}

/// The corners that somebody still has to walk to. It stays usable when they are taken off the line between them.
class Route {
public:
    struct Corner {
        NavPoint point;
        bool byLink = false; ///< Reached from the corner before over an off-mesh link.
        float toGoal = 0;    ///< Metres.
    };

    /// False, and empty, if there is no complete path. Corners are moved up to `berth` metres out from their walls.
    bool plan(const NavMesh& mesh, const NavPoint& from, const NavPoint& goal, float berth);
    /// Drops the corners that need not be touched any more. One further than `near` metres has to be passed first.
    void cutCorners(const NavMesh& mesh, const NavPoint& here, float near);
    /// If a wall hides the next corner, adds the way round it.
    void repair(const NavMesh& mesh, const NavPoint& here);

    void clear() { m_corners.clear(); }

    void dropNext() { m_corners.pop_back(); }

    bool empty() const { return m_corners.empty(); }

    size_t size() const { return m_corners.size(); }

    /// 0 is the next.
    const Corner& operator[](size_t i) const { return m_corners[m_corners.size() - 1 - i]; }

    bool linkIsNext() const { return size() > 1 && (*this)[1].byLink; }

    float remaining(QVector3D here) const {
        return empty() ? 0 : sizeOf(m_corners.back().point.position - here) + m_corners.back().toGoal;
    }

private:
    void prepend(const NavMesh& mesh, const std::vector<QVector3D>& points, float berth);

    std::vector<Corner> m_corners; ///< The next is last.
};

} // namespace quad::steering
