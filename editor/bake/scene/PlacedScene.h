#pragma once

#include "editor/bake/BakeInput.h"
#include "editor/bake/scene/PlacedGeometry.h"

#include <map>

namespace quad {

/// What one tile is made from.
struct TileSource {
    struct Member {
        const PlacedGeometry* placed;
        const std::vector<quint32>* triangles;
    };

    qint32 x = 0, z = 0;
    std::vector<Member> members; ///< In the order of their keys.
};

/// What was made of a tile.
struct BakedTile {
    NavTilePtr mesh; ///< Null if it has no polygons.
    bool hadFloor = false;
    std::vector<BakeNote> notes;
};

/// The models of a bake, sorted into tiles. Given the next input, it places only the models that have changed, and
/// forgets what was made of the tiles that they touch.
class PlacedScene {
public:
    struct Tile {
        TileSource source;
        std::optional<BakedTile> baked;
    };

    /// Refuses a scene that is beyond the limits. A later call makes up for one that was refused or cancelled.
    void update(const BakeInput& input, Progress& progress);
    /// Forgets what was made of the tiles near a box.
    void invalidate(const Box& box);

    const BakeGrid& grid() const { return m_grid; }

    std::map<quint64, Tile>& tiles() { return m_tiles; }

    /// The sum of the models' hashes.
    quint64 modelsHash() const { return m_modelsHash; }

    const std::vector<BakeNote>& notes() const { return m_notes; }

    /// What staff call the object, or for a lone model the part, that a note is about.
    QString nameOf(const BakeInput& input, const BakeNote& note) const;
    size_t countFaces(PlacedGeometry::Facing facing) const;

private:
    /// One for each model of the input, in its order.
    struct Slot {
        quint64 shapeHash = 0;
        QMatrix4x4 transform;
        quint64 hash = 0;
        std::shared_ptr<const BakeGeometry> geometry;
        Box bounds;
        float shellSize = 0; ///< Of the largest.
        bool hasTwoSidedShell = false;
        bool plain = false; ///< Placed as it is now, with no ShellUse.
        PlacedGeometry* placed = nullptr;
    };

    struct Placement {
        PlacedGeometry geometry;
        int users = 0;
    };

    void readModels(const BakeInput& input, Progress& progress);
    void place(const BakeInput& input, size_t index, const ShellUse& use);
    void release(Slot& slot);
    void removeUnused();
    [[noreturn]] void refuseMisfit(const BakeInput& input, size_t index, PlacedGeometry::Misfit misfit) const;

    BakeGrid m_grid;
    std::vector<Slot> m_slots;
    quint64 m_modelsHash = 0;
    std::unordered_map<quint64, std::weak_ptr<const BakeGeometry>> m_geometry;
    std::unordered_map<quint64, Placement> m_placements;
    std::vector<quint64> m_released;
    std::map<quint64, Tile> m_tiles;
    std::vector<BakeNote> m_notes;
};

} // namespace quad
