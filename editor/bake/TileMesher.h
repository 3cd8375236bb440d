#pragma once

#include "editor/bake/Voxeliser.h"

namespace quad {

/// Regions, contours, polygons and heights, by Recast. A tile without floor has no polygons.
NavTile meshTile(const BakeGrid& grid, qint32 x, qint32 z, const Floors& floors);

} // namespace quad
