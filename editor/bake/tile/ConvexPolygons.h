#pragma once

#include "editor/bake/tile/Contours.h"

#include <QVarLengthArray>

namespace quad {

/// Anticlockwise, with no three corners in line.
using ConvexPolygon = QVarLengthArray<Plan, maxPolygonCorners>;

/// Covers one region with convex polygons: a Delaunay triangulation of its corners, merged across the longest edges.
std::vector<ConvexPolygon> convexPolygonsOf(std::span<const Contour> outlines, const BakeGrid& grid);

} // namespace quad
