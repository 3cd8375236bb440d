#pragma once

#include "runtime/geometry/Geometry.h"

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

/// Seen from above.
bool encloses(std::span<const QVector3D> outline, QVector3D point);
/// Seen from above: whether the segment from `a` to `b` has a point inside the outline.
bool runsThrough(std::span<const QVector3D> outline, QVector3D a, QVector3D b);
/// Seen from above, to the nearest side.
float distanceToSides(std::span<const QVector3D> corners, bool closed, QVector3D point);
/// A point well inside, whatever the shape.
QVector3D middleOf(std::span<const QVector3D> outline);

using Polygon = std::vector<QVector3D>;

/// Triangles, anticlockwise from above, that cover an outline except for holes which lie wholly inside it.
std::vector<Polygon> trianglesOf(Polygon outline, std::vector<Polygon> holes = {});
/// Seen from above, takes a convex polygon out of some convex pieces. All run anticlockwise.
void cutOut(std::vector<Polygon>& pieces, const Polygon& hole);
/// The rectangle that covers a segment, anticlockwise from above.
Polygon stripAlong(QVector3D from, QVector3D to, float width);
Polygon mapped(std::span<const QVector3D> points, const QMatrix4x4& transform);
/// Without the points that lie within `tolerance` of the line through the rest.
Polygon simplified(std::span<const QVector3D> line, float tolerance);
Box boundsOf(std::span<const QVector3D> points);

inline std::span<const QVector3D> spanOf(const QList<QVector3D>& points) {
    return {points.constData(), size_t(points.size())};
}

} // namespace quad
