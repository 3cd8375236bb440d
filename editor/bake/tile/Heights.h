#pragma once

#include "editor/bake/tile/ConvexPolygons.h"

namespace quad {

/// Gives a polygon of a sheet its level or, where the floor under it is uneven, adds triangles that follow that floor
/// to the tile.
void addHeights(const BakeGrid& grid, const Sheets& sheets, int sheet, const ConvexPolygon& outline,
                NavPolygon& polygon, NavTile& tile);

} // namespace quad
