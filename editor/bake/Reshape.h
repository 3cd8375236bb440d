#pragma once

#include "runtime/nav/NavData.h"

namespace quad {

/// Redraws the level polygons of a tile over the same floor and corners: a Delaunay triangulation, merged again.
/// Recast's ear copied leaves fans of slivers, and a search pays for every one that a line of sight crosses.
void reshapeLevelPolygons(NavTile& tile, int mostCorners);

} // namespace quad
