#pragma once

#include "editor/bake/tile/Floors.h"
#include "editor/bake/tile/Fragment.h"

namespace quad {

/// What lies beyond the open sides of a tile's walkable triangles.
struct Ledges {
    /// A side is a ledge wherever there is no floor within a step of it, a short way out. It is measured on the
    /// triangles themselves, so it does not depend on the size or the angle of the cells.
    Ledges(const BakeGrid& grid, const TileSurfaces& surfaces, const Floors& floors);

    std::vector<Blocker> drops;
    std::vector<Bridge> bridges;
    std::vector<Fragment> covered; ///< Sides with too little headroom to stand on, such as those of shelves.
};

} // namespace quad
