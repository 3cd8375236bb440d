#pragma once

#include "editor/bake/BoxIndex.h"
#include "editor/bake/scene/PlacedScene.h"

namespace quad {

/// A triangle, in metres from the corner of a tile.
struct TileSurface {
    std::array<QVector3D, 3> corners;
    Box bounds;
    float slopeX = 0, slopeZ = 0;
    PlacedGeometry::Face face;
    qint8 outward = 0; ///< 1 where its front faces up, -1 where down.
    int shell = -1;    ///< Among TileSurfaces::shells.
    int part = 0;
    quint64 model = 0;

    bool walkable() const { return face.facing == PlacedGeometry::Facing::Walkable; }

    float planeAt(float x, float z) const {
        return corners[0].y() + slopeX * (x - corners[0].x()) + slopeZ * (z - corners[0].z());
    }

    float heightAt(float x, float z) const { return std::clamp(planeAt(x, z), bounds.low.y(), bounds.high.y()); }

    /// Whether a point lies above or below it.
    bool covers(float x, float z) const;
};

/// The triangles that matter to one tile.
struct TileSurfaces {
    struct Shell {
        float size;
        bool twoSided;
    };

    TileSurfaces(const BakeGrid& grid, const TileSource& source);

    /// If there is only flat, open ground in and round the tile, a surface that lies in its plane.
    const TileSurface* openGround(const BakeGrid& grid) const;

    QVector3D origin; ///< The tile's corner in the world.
    Box reach;        ///< The tile, and a radius round it.
    std::vector<TileSurface> all;
    std::vector<Shell> shells; ///< Those that are filled.
    BoxIndex lying;            ///< Of those that are not upright.
};

} // namespace quad
