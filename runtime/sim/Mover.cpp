#include "runtime/sim/Mover.h"

#include "runtime/geometry/Geometry.h"

namespace quad {

void Body::turnTowards(QVector3D direction, float degrees) {
    if (!flat(direction).isNull())
        heading =
            std::remainder(heading + std::clamp(turnBetween(heading, headingOf(direction)), -degrees, degrees), 360.0F);
}

bool Mover::setDestination(const NavMesh& mesh, const Body& body, QVector3D destination) {
    const Path path = findPath(mesh, body.position, destination);
    follow(path.points);
    return moving();
}

bool Mover::step(Body& body, float topSpeed, float seconds) {
    constexpr float acceleration = 8, turnRate = 420;
    body.speed = moving() ? std::min(topSpeed, body.speed + acceleration * seconds) : 0;
    body.riding = false;
    if (!moving()) return false;
    for (float left = body.speed * seconds; moving();) {
        const QVector3D leg = m_ahead.back() - body.position;
        if (leg.length() > left) {
            body.riding = std::abs(leg.y()) > 3 * flat(leg).length() && std::abs(leg.y()) > 0.25F;
            body.position += unit(leg) * left;
            body.turnTowards(leg, turnRate * seconds);
            return false;
        }
        left -= leg.length();
        body.position = m_ahead.back();
        m_ahead.pop_back();
    }
    return true;
}

} // namespace quad
