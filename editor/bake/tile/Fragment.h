#pragma once

#include "runtime/geometry/Geometry.h"

#include <array>
#include <span>

namespace quad {

/// A flat, convex piece of a triangle, of an edge or of a rectangle.
class Fragment {
public:
    enum Axis { X, Y, Z };

    explicit Fragment(std::span<const QVector3D> corners) : m_count(corners.size()) {
        std::ranges::copy(corners, m_corners.begin());
    }

    Fragment(QVector3D a, QVector3D b) : m_corners{a, b}, m_count(2) {}

    bool empty() const { return m_count == 0; }

    std::span<const QVector3D> corners() const { return {m_corners.data(), m_count}; }

    Box bounds() const {
        Box box;
        for (const QVector3D corner : corners()) box.add(corner);
        return box;
    }

    /// Cuts off what lies outside a range along one axis. False if nothing is left.
    bool clip(Axis axis, float low, float high) {
        float least = infinity, most = -infinity;
        for (const QVector3D corner : corners()) {
            least = std::min(least, corner[axis]);
            most = std::max(most, corner[axis]);
        }
        if (most < low || least > high || low > high) m_count = 0;
        if (m_count > 0 && least < low) cut(axis, low, 1);
        if (m_count > 0 && most > high) cut(axis, high, -1);
        return m_count > 0;
    }

private:
    void cut(Axis axis, float limit, float sign) {
        const auto old = m_corners;
        const size_t count = std::exchange(m_count, 0);
        const auto add = [&](QVector3D corner) {
            if (m_count < m_corners.size()) m_corners[m_count++] = corner;
        };
        for (size_t i = 0, before = count - 1; i < count; before = i++) {
            const float from = sign * (old[before][axis] - limit), to = sign * (old[i][axis] - limit);
            if (from * to < 0 && (count > 2 || i == 1)) {
                QVector3D crossing = lerp(old[before], old[i], from / (from - to));
                crossing[axis] = limit;
                add(crossing);
            }
            if (to >= 0) add(old[i]);
        }
    }

    std::array<QVector3D, 10> m_corners;
    size_t m_count;
};

/// Something that a body keeps its radius away from, on the floors between two heights.
struct Blocker {
    Fragment shape;
    float low, high;
};

} // namespace quad
