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
    /// Within the tile, across the edge after each corner: polygon × 8 + its edge. Not stored.
    std::array<qint32, maxPolygonCorners> twins{};
};

struct NavTile {
    qint32 x = 0, z = 0;
    std::vector<NavVertex> vertices;
    std::vector<NavPolygon> polygons;
    /// The surface of uneven polygons, in cells; x and z count from the tile's corner.
    std::vector<std::array<QVector3D, 3>> triangles;

    bool isConvex(const NavPolygon& polygon) const;
    void findTwins();
};

struct NavArea {
    float cost = 1;
    bool staffOnly = false;

    auto operator<=>(const NavArea&) const = default;
};

struct OffMeshLink {
    QVector3D from, to;
    bool twoWay = true;
};

/// Detour's 32-bit references leave 22 bits to number tiles and the polygons in them.
constexpr int referenceBits = 22;
constexpr size_t maxTiles = 16384;
constexpr size_t maxAreas = 62;

/// A baked navmesh, as stored in a .nav file. Tiles are shared between successive bakes.
struct NavData {
    float cellSize = 0.1F;
    float cellHeight = 0.05F;
    qint32 tileSize = 64;
    float agentRadius = 0.3F;
    float agentHeight = 1.8F;
    float maxClimb = 0.4F;
    quint64 inputHash = 0; ///< Of what was baked, to tell when it is stale.
    std::vector<NavArea> areas{NavArea()};
    std::vector<OffMeshLink> links;
    std::vector<QVector3D> seeds; ///< What none of them reaches is pruned. With none, everything is kept.
    std::vector<std::shared_ptr<const NavTile>> tiles;

    size_t mostPolygonsInATile() const;
    bool fitsReferences() const;
};

inline quint64 tileKey(qint32 x, qint32 z) {
    return quint64(quint32(z) ^ 0x80000000U) << 32 | (quint32(x) ^ 0x80000000U);
}

} // namespace quad
