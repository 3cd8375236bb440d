#pragma once

#include "runtime/nav/NavData.h"

#include <span>

namespace quad {

enum class TileSide : quint8 { LowX, HighX, LowZ, HighZ, Inside };

/// A tile's polygons, with edges that know what lies across them. An edge along a seam is split wherever the other
/// side has a corner, so it leads to one polygon. It depends only on the tile and its four neighbours, so the meshes
/// before and after an edit share most of these.
struct JoinedTile {
    struct Edge {
        Plan from, to;
        int beyond = -1; ///< A polygon of the tile on `side`.
        TileSide side = TileSide::Inside;

        bool isWall() const { return beyond < 0; }
    };

    struct Polygon {
        const NavTile* tile = nullptr;
        const NavPolygon* source = nullptr;
        std::span<const Edge> edges;
        Plan centre;
        int patch = -1;

        bool flat() const { return source->triangleCount == 0; }
    };

    /// Polygons that are connected within the tile.
    struct Patch {
        double area = 0;       ///< In square cells.
        quint64 areasUsed = 0; ///< A bit for each of NavData::areas.
    };

    /// An opening from a patch to a tile at lower x or z.
    struct Seam {
        int patch;
        TileSide side;
        int beyond;
    };

    using Neighbours = std::array<NavTilePtr, 4>; ///< By TileSide; null where there is none.

    JoinedTile(const NavData& data, NavTilePtr source, Neighbours around);
    Q_DISABLE_COPY_MOVE(JoinedTile)

    NavTilePtr tile;
    Neighbours neighbours;
    std::vector<Polygon> polygons;
    std::vector<Patch> patches;
    std::vector<Seam> seams;

private:
    void findPatches();

    std::vector<Edge> m_edges;
};

} // namespace quad
