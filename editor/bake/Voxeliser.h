#pragma once

#include "editor/bake/BakeGrid.h"

namespace quad {

/// A surface on which an agent could stand, were it a point.
struct Floor {
    qint32 y;
    qint32 ceiling;
    int area;
};

/// The floors of each column of a tile and its border, lowest first.
struct Floors {
    std::vector<quint32> starts; ///< Row by row, with one more at the end.
    std::vector<Floor> floors;
};

/// Turns triangles into floors. It takes the place of Recast's rasteriser and filters, whose heights are 13 bits,
/// which treat solids as hollow, and whose result depends on the order of the triangles. One per thread.
class Voxeliser {
public:
    explicit Voxeliser(const BakeGrid& grid) : m_grid(grid) {}

    const Floors& voxelise(const TileSource& source);

private:
    /// Solid matter in a column.
    struct Span {
        qint32 low, high;
        qint32 walkableTop;
        qint32 next;
    };

    /// Where a shell passes through the middle of a column.
    struct Crossing {
        qint32 y;
        qint32 shell;
        qint32 upward;
        qint32 next;
    };

    using Corners = std::array<GridPoint, 3>;
    void rasterise(Corners corners, bool walkable);
    void rasteriseRow(int z, std::span<const GridPoint> outline, bool level, bool walkable);
    void addSpan(int column, qint32 low, qint32 high, bool walkable);
    void addCrossings(const Corners& corners, int shell);
    bool insideSolid(int column, qint32 y) const;
    bool besideDrop(int column, const Floor& floor) const;
    void collectFloors(const TileSource& source);

    const BakeGrid& m_grid;
    Plan m_origin;
    std::vector<Span> m_spans; ///< The first of each column is at the column's index.
    std::vector<Crossing> m_crossings;
    std::vector<qint32> m_firstCrossing;
    std::vector<double> m_shellVolumes, m_rowLow, m_rowHigh;
    Floors m_floors;
};

} // namespace quad
