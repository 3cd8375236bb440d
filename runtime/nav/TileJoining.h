#pragma once

#include "runtime/nav/NavMesh.h"

namespace quad {

/// The polygons of all tiles, with edges that know their twins across the seams.
struct JoinedTiles {
    std::vector<NavMesh::Polygon> polygons;
    std::vector<NavMesh::Edge> edges;
    std::unordered_map<quint64, std::pair<int, int>> tileRanges; ///< Each tile's polygons.
};

/// The polygons point into `data`.
JoinedTiles joinTiles(const NavData& data, Walker walker);

} // namespace quad
