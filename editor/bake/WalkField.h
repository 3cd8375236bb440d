#pragma once

#include "editor/bake/Voxeliser.h"

#include <Recast.h>

namespace quad {

using CompactField = std::unique_ptr<rcCompactHeightfield, decltype(&rcFreeCompactHeightfield)>;

/// Recast's compact heights are 16 bits. Floors further apart than this are meshed separately.
constexpr qint32 bandHeight = 60000;

/// The floors from `base` up to `base + bandHeight`, connected to their neighbours, with everything closer to an
/// edge than the agent's radius marked unwalkable. Lengths are in cell sizes.
CompactField makeWalkField(const BakeGrid& grid, const Floors& floors, qint32 base);

/// Recast's area ids: 0 is unwalkable there.
constexpr uchar recastArea(int area) {
    return area == 0 ? RC_WALKABLE_AREA : uchar(area);
}

constexpr quint8 navArea(uchar area) {
    return area == RC_WALKABLE_AREA ? 0 : area;
}

} // namespace quad
