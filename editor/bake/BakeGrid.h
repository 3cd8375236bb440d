#pragma once

#include "runtime/geometry/Geometry.h"
#include "runtime/model/world/NavSettings.h"

namespace quad {

/// The measures of a bake, in metres unless they count cells or pixels. Floors are found in cells, and their edges are
/// drawn in much finer pixels. Both lie on one lattice through the world's origin.
struct BakeGrid {
    /// `area` is roughly how many square metres the models cover. A very large scene gets larger cells and tiles.
    explicit BakeGrid(const NavSettings& settings = {}, double area = 0);

    bool operator==(const BakeGrid&) const = default;

    int tilePixels() const { return tileCells * pixelsPerCell; }

    double tileWidth() const { return double(pixel) * tilePixels(); }

    /// In the world: a tile with its margin, at every height.
    Box surroundingsOf(qint32 x, qint32 z) const;

    NavSettings settings;
    /// At most 1.4 radii, so wherever a body can stand, the middle of that cell is on the same floor.
    float cell;
    float pixel;
    int pixelsPerCell;
    int tileCells;
    int border;        ///< Cells round a tile whose floors are found too.
    float margin;      ///< Triangles this near to a tile may matter to it.
    float climb;       ///< The highest step, with room for rounding.
    float headroom;    ///< The body's height, with room for rounding.
    float steepest;    ///< The rise of the steepest slope, per metre.
    float rise;        ///< The most by which one floor differs from one cell to the next.
    float widestCrack; ///< A narrower gap in a floor is stepped over.
    float widestHole;  ///< So is a hole that is no larger than this in any direction.
    float widestBevel; ///< The most that a steep face no higher than a step can cover in plan.
    float leastUpness; ///< The smallest upward part of a unit normal that is still walkable.
};

} // namespace quad
