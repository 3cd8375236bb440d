#pragma once

#include "editor/bake/tile/TileMesher.h"
#include "runtime/nav/NavMesh.h"

namespace quad {

struct Baked {
    NavMeshPtr mesh;
    int tilesBuilt = 0; ///< The rest came from the cache.
    QStringList warnings;
    QStringList repairs; ///< What was untidy in the models, and what was made of it.
};

/// Bakes tiles on several threads and remembers them, so that the next bake rebuilds only those whose input changed.
/// The result depends on the input alone: not on the number of threads, the order of objects or earlier bakes.
/// One bake at a time.
class Baker {
public:
    /// 0 threads means one for each core. A bake that finds no floor fails, and says why.
    Result<Baked> bake(const BakeInput& input, Progress& progress, int threads = 0);

private:
    void numberVolumes(const BakeInput& input, const std::vector<NavArea>& areas);
    int buildTiles(Progress& progress, int threads);
    QString whyEmpty(const BakeInput& input, bool hadFloor) const;
    QStringList describeRepairs(const BakeInput& input, const NavMesh& mesh, std::vector<BakeNote> notes) const;

    PlacedScene m_scene;
    std::vector<NumberedVolume> m_volumes;
    NavMeshPtr m_latest;
};

/// Why these settings cannot be used, with a value that would work; or nothing.
QString settingsProblem(const NavSettings& settings);

} // namespace quad
