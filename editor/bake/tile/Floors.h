#pragma once

#include "editor/bake/tile/Surfaces.h"

namespace quad {

/// A stretch of a floor's edge from which a body steps across a crack, a small hole or a bevel to more floor.
struct Bridge {
    QVector3D from, to;
    QVector3D outward; ///< Level, and of unit length.
    float width = 0;
    bool overBevel = false;
    const TileSurface* surface = nullptr;
};

/// A walkable surface with headroom, at the middle of a cell.
struct Floor {
    float y;
    float slopeX, slopeZ;
};

/// The floors in each cell of a tile and its border. Cells count from the tile's corner, so some are negative.
class Floors {
public:
    Floors(const BakeGrid& grid, const TileSurfaces& surfaces);

    /// Gives a floor to the cells whose middles lie in a crack or on a bevel.
    void addBridges(const std::vector<Bridge>& bridges);

    const std::vector<Floor>& all() const { return m_floors; }

    /// Those of the cells from `x` to `lastX` in a row. In one cell the highest comes first.
    std::span<const Floor> at(int x, int lastX, int z) const {
        return {m_floors.data() + m_starts[columnOf(x, z)], m_floors.data() + m_starts[columnOf(lastX, z) + 1]};
    }

    std::span<const Floor> at(int x, int z) const { return at(x, x, z); }

    /// The floor of a cell that continues one at height `y` in the next cell.
    const Floor* continuing(float y, int x, int z) const {
        for (const Floor& floor : at(x, z))
            if (std::abs(floor.y - y) <= m_grid.rise) return &floor;
        return nullptr;
    }

    /// Calls `visit(y)` for the floors in the cells of a box, and in those next to them.
    void eachNear(const Box& box, const auto& visit) const {
        const int firstX = cellAt(box.low.x() - m_grid.cell), lastX = cellAt(box.high.x() + m_grid.cell);
        for (int z = cellAt(box.low.z() - m_grid.cell), lastZ = cellAt(box.high.z() + m_grid.cell); z <= lastZ; ++z)
            for (const Floor& floor : at(firstX, lastX, z)) visit(floor.y);
    }

    /// The cell that a distance from the tile's corner falls in, or the nearest that there is.
    int cellAt(float metres) const {
        return int(std::clamp(metres * m_perMetre + float(m_grid.border), 0.0F, float(m_width - 1))) - m_grid.border;
    }

    /// Whether a walkable surface leaves a floor under it only just enough headroom.
    bool overhangs(size_t surface) const { return m_overhangs[surface]; }

private:
    /// Where a surface passes through the middle of a cell.
    struct Crossing {
        float y;
        int surface; ///< -1 for a bridge.
        int next;
    };

    int columnOf(int x, int z) const { return (z + m_grid.border) * m_width + x + m_grid.border; }

    float middleOf(int cell) const;
    int firstCellFrom(float metres) const;
    void addCrossing(int column, float y, int surface);
    void addSurface(int index);
    void addBridge(const Bridge& bridge);
    bool isWalkable(const Crossing& crossing) const;
    bool isInsideSolid(std::span<const Crossing> above) const;
    void addFloor(const Crossing& crossing);
    void collectFloors();
    void addFloorsOf(std::span<const Crossing> column);

    const BakeGrid& m_grid;
    const TileSurfaces& m_surfaces;
    int m_width;
    float m_perMetre;
    std::vector<int> m_firstCrossings;
    std::vector<Crossing> m_crossings;
    std::vector<quint32> m_starts;
    std::vector<Floor> m_floors;
    std::vector<bool> m_overhangs;
};

} // namespace quad
