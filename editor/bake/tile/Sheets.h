#pragma once

#include "editor/bake/tile/Floors.h"
#include "editor/bake/tile/Footprint.h"
#include "editor/bake/tile/PixelMap.h"

namespace quad {

/// The floors of a tile, sorted into connected sheets that each have at most one floor in a cell, so that each can be
/// drawn flat. A region is the pixels of a sheet on which a body's middle may be, at one cost.
class Sheets {
public:
    struct Region {
        int sheet;
        quint8 area;
        PixelMap pixels;
    };

    Sheets(const BakeGrid& grid, const Floors& floors);

    void block(const Blocker& blocker);
    /// Gives an area to the pixels under a shape that have none yet. It comes after all blockers.
    void markArea(const Blocker& shape, quint8 area);

    /// Region i is what is left of sheet i. Those of areas follow.
    const std::vector<Region>& regions() const { return m_regions; }

    /// Whether a region may touch another.
    bool hasNeighbours(int region) const { return m_sheets[m_regions[region].sheet].hasNeighbours; }

    /// The region of the pixel beside one of this region's, or -1.
    int regionBeside(int region, QPoint own, QPoint beside) const;
    /// Whether a body's middle may be at a place, in metres from the tile's corner.
    bool isOpen(QVector3D place) const;
    /// The height of a sheet whose floors all have the same.
    std::optional<float> levelOf(int sheet) const;
    /// At a place in pixels, which is on the sheet or within a cell or two of it.
    float heightAt(int sheet, Plan at) const;

private:
    struct Sheet {
        QRect cells;
        std::vector<const Floor*> floors;
        float low = infinity, high = -infinity;
        bool hasNeighbours = false;

        const Floor* at(int x, int z) const {
            return holds(cells, x, z) ? floors[size_t(z - cells.top()) * cells.width() + x - cells.left()] : nullptr;
        }
    };

    struct Member {
        int x, z;
        const Floor* floor;
    };

    int& sheetOf(const Floor& floor) { return m_sheetOfFloor[size_t(&floor - m_floors.all().data())]; }

    int sheetOf(const Floor& floor) const { return m_sheetOfFloor[size_t(&floor - m_floors.all().data())]; }

    void grow(Member seed, std::vector<int>& owners);
    bool wouldJump(const Member& member, int sheet) const;
    PixelMap pixelsOf(const Sheet& sheet) const;
    void cutCliffs(const Sheet& sheet, PixelMap& pixels) const;
    int regionAt(int sheet, QPoint pixel) const;
    Member floorUnder(int sheet, Plan at) const;
    void paint(const Blocker& blocker, Footprint& footprint, const auto& mapOfSheet, bool on);

    const BakeGrid& m_grid;
    const Floors& m_floors;
    Footprint m_body, m_exact;
    std::vector<int> m_sheetOfFloor;
    std::vector<Sheet> m_sheets;
    std::vector<Region> m_regions;
    std::vector<Member> m_members, m_later;
};

} // namespace quad
