#pragma once

#include <QMatrix4x4>
#include <QVector3D>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <optional>

namespace quad {

constexpr float pi = std::numbers::pi_v<float>;
constexpr float infinity = std::numeric_limits<float>::infinity();
constexpr QVector3D up{0, 1, 0};

constexpr float radians(float degrees) {
    return degrees * pi / 180;
}

// The functions for float differ between systems in their last bit, and a navmesh that was baked on one would be stale
// on another. Whatever shapes or places a solid model uses these, and rotate() below.
inline float sine(float angle) {
    return float(std::sin(double(angle)));
}

inline float cosine(float angle) {
    return float(std::cos(double(angle)));
}

inline float dot(QVector3D a, QVector3D b) {
    return QVector3D::dotProduct(a, b);
}

inline QVector3D cross(QVector3D a, QVector3D b) {
    return QVector3D::crossProduct(a, b);
}

inline QVector3D flat(QVector3D v) {
    return {v.x(), 0, v.z()};
}

inline QVector3D lerp(QVector3D a, QVector3D b, float t) {
    return a + (b - a) * t;
}

inline bool finite(QVector3D v) {
    return std::isfinite(v.x() + v.y() + v.z());
}

/// Unlike QVector3D::normalized(), keeps the direction of very short vectors.
inline QVector3D unit(QVector3D v) {
    const float length = std::sqrt(v.lengthSquared());
    return length > 0 ? v / length : QVector3D();
}

/// Headings are degrees about the up axis; 0 faces +Z, as glTF models do.
inline QVector3D facing(float heading) {
    return {sine(radians(heading)), 0, cosine(radians(heading))};
}

inline float headingOf(QVector3D direction) {
    return float(std::atan2(double(direction.x()), double(direction.z()))) * 180 / pi;
}

inline float turnBetween(float from, float to) {
    return std::remainder(to - from, 360.0F);
}

inline bool mirrors(const QMatrix4x4& m) {
    return dot(cross(m.column(0).toVector3D(), m.column(1).toVector3D()), m.column(2).toVector3D()) < 0;
}

/// Like QMatrix4x4::rotate().
void rotate(QMatrix4x4& m, float degrees, QVector3D axis);

/// As messages name a place: “1.0, 0.0, -2.5”.
QString positionText(QVector3D p);

/// Carries normals through `m`, up to length. Cofactors keep this right for tiny and for mirroring scales.
QMatrix4x4 normalTransform(const QMatrix4x4& m);

struct Ray {
    QVector3D origin;
    QVector3D direction;

    QVector3D at(float t) const { return origin + direction * t; }

    /// Where the ray meets the level plane at `height`.
    std::optional<QVector3D> onLevel(float height) const;
    /// The ray parameter at a triangle; with `frontOnly`, a triangle seen from behind is missed.
    std::optional<float> hit(QVector3D a, QVector3D b, QVector3D c, bool frontOnly) const;
};

struct Box {
    QVector3D low{infinity, infinity, infinity};
    QVector3D high{-infinity, -infinity, -infinity};

    bool empty() const { return low.x() > high.x(); }

    QVector3D size() const { return empty() ? QVector3D() : high - low; }

    QVector3D centre() const { return empty() ? QVector3D() : (low + high) / 2; }

    QVector3D corner(int i) const {
        return {(i & 1 ? high : low).x(), (i & 2 ? high : low).y(), (i & 4 ? high : low).z()};
    }

    void add(QVector3D p) {
        low = {std::min(low.x(), p.x()), std::min(low.y(), p.y()), std::min(low.z(), p.z())};
        high = {std::max(high.x(), p.x()), std::max(high.y(), p.y()), std::max(high.z(), p.z())};
    }

    void add(const Box& other) {
        if (other.empty()) return;
        add(other.low);
        add(other.high);
    }

    float volume() const { return size().x() * size().y() * size().z(); }

    Box grown(float by) const { return {low - QVector3D(by, by, by), high + QVector3D(by, by, by)}; }

    bool meets(const Box& other) const {
        return low.x() <= other.high.x() && high.x() >= other.low.x() && low.z() <= other.high.z() &&
               high.z() >= other.low.z() && low.y() <= other.high.y() && high.y() >= other.low.y();
    }

    float distanceTo(QVector3D point) const {
        QVector3D nearest;
        for (int i = 0; i < 3; ++i) nearest[i] = std::max(low[i], std::min(point[i], high[i]));
        return (nearest - point).length();
    }

    Box mapped(const QMatrix4x4& m) const;
    /// The ray parameter on entry; 0 from inside.
    std::optional<float> hit(const Ray& ray) const;
};

} // namespace quad
