#pragma once

#include "runtime/base/Result.h"
#include "runtime/nav/Plan.h"

#include <QVector3D>

#include <array>
#include <memory>
#include <vector>

namespace quad {

/// A corner in whole cells, counted from the world's origin.
struct NavVertex {
    qint32 x = 0, y = 0, z = 0;

    Plan plan() const { return {double(x), double(z)}; }
};

constexpr int maxPolygonCorners = 6;

/// Convex, and anticlockwise from above.
struct NavPolygon {
    std::array<quint16, maxPolygonCorners> corners{};
    quint8 count = 0;
    quint8 area = 0;  ///< Index into NavData::areas.
    qint32 level = 0; ///< The height in cells of a polygon without triangles.
    quint32 firstTriangle = 0;
    quint32 triangleCount = 0;
    /// Within the tile, the polygon across the edge after each corner, or -1. Not stored.
    std::array<qint32, maxPolygonCorners> twins{};
};

struct NavTile {
    qint32 x = 0, z = 0;
    std::vector<NavVertex> vertices;
    std::vector<NavPolygon> polygons;
    /// The surface of uneven polygons, in cells; x and z count from the tile's corner.
    std::vector<std::array<QVector3D, 3>> triangles;

    std::pair<Plan, Plan> edgeOf(const NavPolygon& polygon, int corner) const {
        return {vertices[polygon.corners[corner]].plan(),
                vertices[polygon.corners[corner + 1 == polygon.count ? 0 : corner + 1]].plan()};
    }

    bool isConvex(const NavPolygon& polygon) const;
    void findTwins();
};

using NavTilePtr = std::shared_ptr<const NavTile>;

struct NavArea {
    float cost = 1;
    bool staffOnly = false;

    auto operator<=>(const NavArea&) const = default;
};

struct OffMeshLink {
    QVector3D from, to;
    bool twoWay = true;
};

constexpr size_t maxTiles = size_t(1) << 19;
constexpr qint32 widestTile = 4096;      ///< Cells.
constexpr qint32 farthestCell = 1 << 26; ///< From the origin.
constexpr size_t maxAreas = 62;

/// A baked navmesh, as stored in a .nav file. Tiles are shared between successive bakes.
struct NavData {
    float cellSize = 0.1F; ///< Of the lattice on which corners lie.
    float cellHeight = 0.05F;
    qint32 tileSize = 64;
    float agentRadius = 0.3F;
    float agentHeight = 1.8F;
    float maxClimb = 0.4F;
    quint64 inputHash = 0; ///< Of what was baked, to tell when it is stale.
    std::vector<NavArea> areas{NavArea()};
    std::vector<OffMeshLink> links;
    std::vector<QVector3D> seeds;  ///< What none of them reaches is pruned. With none, everything is kept.
    std::vector<NavTilePtr> tiles; ///< In the order of tileKey().

    /// In metres.
    float heightAt(const NavTile& tile, const NavPolygon& polygon, Plan at) const;

    Plan planOf(const NavTile& tile, QVector3D triangleCorner) const {
        return {double(tile.x) * tileSize + triangleCorner.x(), double(tile.z) * tileSize + triangleCorner.z()};
    }
};

inline quint64 tileKey(qint32 x, qint32 z) {
    return quint64(quint32(z) ^ 0x80000000U) << 32 | (quint32(x) ^ 0x80000000U);
}

} // namespace quad
