#pragma once

#include "editor/bake/BakeInput.h"

#include <DetourNavMesh.h>

namespace quad {

/// Recast and Detour as their own samples use them, on one thread and with a detail mesh.
class StockRecast {
public:
    /// Flattens the models, which is not timed.
    explicit StockRecast(const BakeInput& input);

    /// One mesh with watershed regions.
    void bake();
    /// Recast counts the cells of one piece in 24 bits.
    bool fitsOnePiece() const;
    /// Sorts the triangles into tiles of this many cells, which is not timed.
    void prepareTiles(int cells);
    /// Those tiles, with monotone regions.
    void bakeTiled();

    const dtNavMesh* mesh() const { return m_mesh.get(); }

    int polygons() const { return m_polygons; }

private:
    struct Piece {
        QVector3D low, high;
        std::vector<int> indices;
        int x = 0, z = 0;
        int border = 0; ///< Cells. The solo mesh has none.
    };

    /// Detour's data, which is empty if there is no floor.
    std::span<uchar> bakePiece(const Piece& piece);

    NavSettings m_settings;
    Piece m_whole;
    std::vector<Piece> m_tiles;
    float m_tileWidth = 0;
    std::vector<QVector3D> m_vertices;

    std::unique_ptr<dtNavMesh, decltype(&dtFreeNavMesh)> m_mesh{nullptr, dtFreeNavMesh};
    int m_polygons = 0;
};

} // namespace quad
