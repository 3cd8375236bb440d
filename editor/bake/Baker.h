#pragma once

#include "editor/bake/BakeGrid.h"
#include "editor/bake/BakeInput.h"
#include "runtime/nav/NavMesh.h"

namespace quad {

struct Baked {
    NavMeshPtr mesh;
    int tilesBuilt = 0; ///< The rest came from the cache.
    QStringList warnings;
};

/// Bakes tiles on several threads and remembers them, so that the next bake rebuilds only those whose input changed.
/// The result depends on the input alone: not on the number of threads, the order of objects or earlier bakes.
/// One bake at a time.
class Baker {
public:
    /// 0 threads means one for each core. A bake that finds no floor fails, and says why.
    Result<Baked> bake(const BakeInput& input, Progress& progress, int threads = 0);

private:
    struct CachedTile {
        quint64 hash = 0;
        std::shared_ptr<const NavTile> tile;
        bool hadFloor = false;
    };

    using Sources = std::map<quint64, TileSource>;

    Sources sortIntoTiles(const BakeInput& input, const BakeGrid& grid, Progress& progress);
    int buildTiles(const Sources& sources, const BakeGrid& grid, Progress& progress, int threads);
    QString whyEmpty(const BakeInput& input) const;

    std::unordered_map<quint64, std::shared_ptr<const BakeGeometry>> m_geometry;
    std::unordered_map<quint64, std::shared_ptr<const PlacedGeometry>> m_placed;
    std::unordered_map<quint64, CachedTile> m_tiles;
};

/// Why these settings cannot be used, with a value that would work; or nothing.
QString settingsProblem(const NavSettings& settings);
/// What usable settings will do badly.
QStringList settingsWarnings(const NavSettings& settings);

} // namespace quad
