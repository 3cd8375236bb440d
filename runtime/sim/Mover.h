#pragma once

#include "runtime/nav/Path.h"

namespace quad {

/// Where somebody is and how they are moving.
struct Body {
    QVector3D position;
    float heading = 0;
    float speed = 0;

    void turnTowards(QVector3D direction, float degrees);
};

/// Walks a body along a path.
class Mover {
public:
    /// False, and standing still, if there is no complete path.
    bool setDestination(const NavMesh& mesh, const Body& body, QVector3D destination);

    void stop() { m_ahead.clear(); }

    bool moving() const { return !m_ahead.empty(); }

    /// True on the step that arrives.
    bool step(Body& body, float topSpeed, float seconds);

private:
    std::vector<QVector3D> m_ahead; ///< The next point is last.
};

} // namespace quad
