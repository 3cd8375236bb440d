#include "runtime/geometry/Geometry.h"

namespace quad {

void rotate(QMatrix4x4& m, float degrees, QVector3D axis) {
    if (degrees == 0) return;
    const double angle = degrees * std::numbers::pi / 180;
    const auto exact = [](double value) { return std::abs(value) < 1e-12 ? 0 : float(value); };
    const float s = exact(std::sin(angle)), c = exact(std::cos(angle));
    axis = unit(axis);
    QMatrix4x4 turn;
    for (int i = 0; i < 3; ++i) {
        QVector3D base;
        base[i] = 1;
        const QVector3D along = axis * axis[i];
        turn.setColumn(i, QVector4D(along + (base - along) * c + cross(axis, base) * s, 0));
    }
    m *= turn;
}

QString positionText(QVector3D p) {
    const auto tenths = [](float metres) { return QString::number(std::round(metres * 10) / 10 + 0.0, 'f', 1); };
    return tenths(p.x()) + ", " + tenths(p.y()) + ", " + tenths(p.z());
}

QMatrix4x4 normalTransform(const QMatrix4x4& m) {
    const QVector3D x = m.column(0).toVector3D(), y = m.column(1).toVector3D(), z = m.column(2).toVector3D();
    const float sign = mirrors(m) ? -1 : 1;
    QMatrix4x4 result;
    result.setColumn(0, QVector4D(cross(y, z) * sign, 0));
    result.setColumn(1, QVector4D(cross(z, x) * sign, 0));
    result.setColumn(2, QVector4D(cross(x, y) * sign, 0));
    return result;
}

std::optional<QVector3D> Ray::onLevel(float height) const {
    const float t = (height - origin.y()) / direction.y();
    if (!(t > 0) || t > 1e5F) return {};
    return QVector3D(at(t).x(), height, at(t).z());
}

std::optional<float> Ray::hit(QVector3D a, QVector3D b, QVector3D c, bool frontOnly) const {
    const QVector3D ab = b - a, ac = c - a, p = cross(direction, ac);
    const float determinant = dot(ab, p);
    if (determinant == 0 || (frontOnly && determinant < 0)) return {};
    constexpr float slack = 1e-5F; // so that a ray cannot slip between two neighbours
    const QVector3D s = origin - a;
    const float u = dot(s, p) / determinant;
    if (u < -slack || u > 1 + slack) return {};
    const QVector3D q = cross(s, ab);
    const float v = dot(direction, q) / determinant, t = dot(ac, q) / determinant;
    if (v < -slack || u + v > 1 + slack || t <= 0) return {};
    return t;
}

Box Box::mapped(const QMatrix4x4& m) const {
    Box result;
    for (int i = 0; i < 8 && !empty(); ++i) result.add(m.map(corner(i)));
    return result;
}

std::optional<float> Box::hit(const Ray& ray) const {
    if (empty()) return {};
    float enter = 0, leave = infinity;
    for (int i = 0; i < 3; ++i) {
        const float a = (low[i] - 1e-4F - ray.origin[i]) / ray.direction[i],
                    b = (high[i] + 1e-4F - ray.origin[i]) / ray.direction[i];
        enter = std::max(enter, std::min(a, b));
        leave = std::min(leave, std::max(a, b));
    }
    if (enter > leave) return {};
    return enter;
}

} // namespace quad
