#pragma once

#include <QVector3D>

#include <span>
#include <vector>

namespace quad {

/// Always n − 2 triangles, as indices into `outline`, wound as it is. The outline may be concave, and may run into
/// a hole and out again along one edge. assimp's own triangulation gets the latter wrong.
std::vector<quint32> triangulate(std::span<const QVector3D> outline);

} // namespace quad
