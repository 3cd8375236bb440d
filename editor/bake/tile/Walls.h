#pragma once

#include "editor/bake/tile/Floors.h"
#include "editor/bake/tile/Fragment.h"

namespace quad {

/// The parts of a tile's triangles that a body would hit: those more than a step above a floor, and lower than its
/// head. What lies under another floor is left out, as that floor's ledges stand for it.
std::vector<Blocker> findWalls(const BakeGrid& grid, const TileSurfaces& surfaces, const Floors& floors,
                               const std::vector<Fragment>& coveredSides);

} // namespace quad
