#pragma once

#include "editor/bake/tile/Contours.h"

namespace quad {

/// Leaves the walls of one region with fewer corners, by giving up a little floor where there is room: a rounded corner
/// becomes a pointed one, and a shallow recess is closed. No edge moves into a wall, and no gap is shut.
void trimWalls(std::span<Contour> outlines, const BakeGrid& grid);

} // namespace quad
