#pragma once

#include "editor/bake/scene/PlacedScene.h"

namespace quad {

/// A walking area, with the number of its cost.
struct NumberedVolume {
    std::array<QVector3D, 4> foot;
    float height = 0;
    std::optional<quint8> area; ///< Nothing blocks the floor.

    bool operator==(const NumberedVolume&) const = default;

    Box bounds() const;
};

/// From triangles to polygons:
/// 1. Ledges and walls are taken from the triangles, and floors are found in cells.
/// 2. The floors are drawn in pixels, and everything within a body's radius of a ledge or a wall is rubbed out.
/// 3. What is left is outlined, cut into convex polygons, and given its heights.
///
/// `volumes` are those near the tile. Where they overlap, the earlier one decides the area.
BakedTile meshTile(const BakeGrid& grid, const TileSource& source, std::vector<NumberedVolume> volumes);

} // namespace quad
