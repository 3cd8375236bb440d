#pragma once

#include <QList>
#include <QVector3D>

#include <span>
#include <vector>

namespace quad {

/// Always n − 2 triangles, as indices into `outline`, wound as it is. The outline may be concave, and may run into
/// a hole and out again along one edge. assimp's own triangulation gets the latter wrong.
std::vector<quint32> triangulate(std::span<const QVector3D> outline);

/// The part of a convex polygon where dot(point, normal) is at least `least`.
std::vector<QVector3D> clipped(std::span<const QVector3D> polygon, QVector3D normal, float least);

/// Seen from above; positive when the corners run anticlockwise.
float planArea(std::span<const QVector3D> outline);

/// How far along the segment from `a` to `b`, from 0 to 1, it comes nearest to `point`.
float shareAlong(QVector3D point, QVector3D a, QVector3D b);

inline std::span<const QVector3D> spanOf(const QList<QVector3D>& points) {
    return {points.constData(), size_t(points.size())};
}

} // namespace quad
