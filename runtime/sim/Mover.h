#pragma once

#include "runtime/nav/Path.h"

namespace quad {

/// Where somebody is and how they are moving.
struct Body {
    QVector3D position;
    float heading = 0;
    float speed = 0;
    bool riding = false; ///< In a lift, and so moving without a step.

    void turnTowards(QVector3D direction, float degrees);
};

/// Walks a body along a path.
class Mover {
public:
    /// False, and standing still, if there is no complete path.
    bool setDestination(const NavMesh& mesh, const Body& body, QVector3D destination);

    /// Along points that are known to lie on the floor.
    void follow(const std::vector<QVector3D>& points) { m_ahead.assign(points.rbegin(), points.rend()); }

    void stop() { m_ahead.clear(); }

    bool moving() const { return !m_ahead.empty(); }

    /// True on the step that arrives.
    bool step(Body& body, float topSpeed, float seconds);

private:
    std::vector<QVector3D> m_ahead; ///< The next point is last.
};

} // namespace quad
