#pragma once

#include "editor/bake/tile/Sheets.h"

namespace quad {

/// A closed line round a region, or round a hole in it. The region lies on its left.
struct Contour {
    static constexpr int wall = -1, seam = -2;

    struct Corner {
        qint32 x, z; ///< Pixels from the tile's corner.
        int beyond;  ///< The edge that starts here: a wall, the tile's seam, or the region across it.

        Plan plan() const { return {double(x), double(z)}; }
    };

    int region = 0;
    std::vector<Corner> corners;

    /// In square pixels; negative round a hole.
    double area() const;
};

/// The outlines of all regions, along the edges of their pixels, in the order of the regions. Islands smaller than the
/// settings allow are left out.
std::vector<Contour> traceContours(const BakeGrid& grid, const Sheets& sheets);

} // namespace quad
