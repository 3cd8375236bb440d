#pragma once

#include "editor/bake/BakeGeometry.h"
#include "runtime/model/world/NavSettings.h"
#include "runtime/nav/NavData.h"

namespace quad {

/// The settings in cells. Cells lie on one lattice through the world's origin, so a tile does not depend on what
/// else is in the scene.
struct BakeGrid {
    explicit BakeGrid(const NavSettings& settings);

    NavSettings settings;
    double radius;
    int height, climb;
    int border;         ///< Cells round a tile that are voxelised too, so that erosion agrees across seams.
    int width;          ///< Of a tile with its border.
    double leastUpness; ///< The smallest upward part of a unit normal that is still walkable.
};

struct GridPoint {
    double x, y, z;
};

/// A model placed on the grid, with its triangles sorted into the tiles they may touch.
struct PlacedGeometry {
    enum class Facing : quint8 { Steep, Walkable, Underside };

    struct InTile {
        qint32 x, z;
        std::vector<quint32> triangles;
    };

    std::shared_ptr<const BakeGeometry> geometry;
    std::vector<GridPoint> points;
    std::vector<Facing> facings;
    std::vector<double> shellVolumes; ///< 0 for a shell that is too low to stand in, or is to be left hollow.
    bool mirrored = false;
    std::vector<InTile> tiles;
};

/// A walking area on the grid.
struct GridVolume {
    Plan centre, axis;
    double halfWidth, halfDepth, low, high;
    int area; ///< -1 blocks.
};

/// What one tile is made from.
struct TileSource {
    qint32 x = 0, z = 0;
    quint64 hash = 0;
    std::vector<std::pair<const PlacedGeometry*, const std::vector<quint32>*>> geometry;
    std::vector<GridVolume> volumes;
};

/// `hollow` lists shells that are not to be filled. Refuses geometry that would need too many tiles.
PlacedGeometry placeOnGrid(const BakeGrid& grid, std::shared_ptr<const BakeGeometry> geometry,
                           const QMatrix4x4& transform, const std::vector<int>& hollow);

/// Thrown when the tiles cannot all be numbered.
struct TooManyTiles {};

} // namespace quad
