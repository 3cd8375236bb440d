#include "runtime/geometry/Polygon.h"

#include "runtime/geometry/Geometry.h"

#include <QPointF>

#include <numeric>

namespace quad {

std::vector<quint32> triangulate(std::span<const QVector3D> outline) {
    QVector3D normal;
    for (size_t i = 2; i < outline.size(); ++i) normal += cross(outline[i - 1] - outline[0], outline[i] - outline[0]);
    int dropped = 0;
    for (int axis = 1; axis < 3; ++axis)
        if (std::abs(normal[axis]) > std::abs(normal[dropped])) dropped = axis;
    std::vector<QPointF> points;
    for (const QVector3D p : outline)
        points.emplace_back(p[(dropped + 1) % 3], p[(dropped + 2) % 3] * (normal[dropped] < 0 ? -1.0 : 1.0));
    const auto turn = [&](quint32 a, quint32 b, quint32 c) {
        const QPointF u = points[b] - points[a], v = points[c] - points[a];
        return u.x() * v.y() - u.y() * v.x();
    };

    std::vector<quint32> ring(outline.size()), triangles;
    std::iota(ring.begin(), ring.end(), 0);
    const auto cornersAt = [&](size_t i) {
        return std::array{ring[(i + ring.size() - 1) % ring.size()], ring[i % ring.size()],
                          ring[(i + 1) % ring.size()]};
    };
    const auto isEar = [&](size_t i) {
        const std::array ear = cornersAt(i);
        return turn(ear[0], ear[1], ear[2]) > 0 && std::ranges::none_of(ring, [&](quint32 p) {
                   const bool isCorner =
                       std::ranges::any_of(ear, [&](quint32 corner) { return outline[corner] == outline[p]; });
                   return !isCorner && turn(ear[0], ear[1], p) >= 0 && turn(ear[1], ear[2], p) >= 0 &&
                          turn(ear[2], ear[0], p) >= 0;
               });
    };
    for (size_t at = 1; ring.size() >= 3;) {
        size_t tried = 0;
        while (tried < ring.size() && !isEar(at + tried)) ++tried;
        if (tried == ring.size()) {
            // No ear is left in a degenerate outline: cut where it adds the least area.
            const auto sliver = [&](size_t i) { return std::abs(std::apply(turn, cornersAt(at + i))); };
            tried = 0;
            for (size_t i = 1; i < ring.size(); ++i)
                if (sliver(i) < sliver(tried)) tried = i;
        }
        at = (at + tried) % ring.size();
        for (const quint32 corner : cornersAt(at)) triangles.push_back(corner);
        ring.erase(ring.begin() + std::ptrdiff_t(at));
    }
    return triangles;
}

std::vector<QVector3D> clipped(std::span<const QVector3D> polygon, QVector3D normal, float least) {
    std::vector<QVector3D> kept;
    for (size_t i = 0; i < polygon.size(); ++i) {
        const QVector3D a = polygon[i], b = polygon[(i + 1) % polygon.size()];
        const float from = dot(a, normal) - least, to = dot(b, normal) - least;
        if (from >= 0) kept.push_back(a);
        if (from * to < 0) kept.push_back(lerp(a, b, from / (from - to)));
    }
    return kept;
}

float planArea(std::span<const QVector3D> outline) {
    float area = 0;
    for (size_t i = 2; i < outline.size(); ++i)
        area += cross(outline[i - 1] - outline[0], outline[i] - outline[0]).y() / 2;
    return area;
}

float shareAlong(QVector3D point, QVector3D a, QVector3D b) {
    return a == b ? 0 : std::clamp(dot(point - a, b - a) / (b - a).lengthSquared(), 0.0F, 1.0F);
}

} // namespace quad
