#include "editor/bake/ProjectBake.h"

#include "runtime/nav/NavFile.h"

namespace quad {

namespace {
std::optional<Baked> storedBake(const QString& path, const BakeInput& input) {
    auto stored = readNavFile(path);
    if (!stored || stored->inputHash != input.hash()) return {};
    const auto mesh = std::make_shared<const NavMesh>(std::move(*stored));
    return Baked{mesh, 0, mesh->warnings()};
}
} // namespace

Result<Baked> loadOrBake(ModelLibrary& library, const ProjectFile& file, const Scene& scene, Progress& progress,
                         int threads) {
    return guarded(file.path, [&] {
        const BakeInput input = gatherBakeInput(library, file, scene).orThrow();
        if (const std::optional<Baked> stored = storedBake(file.navPath(scene.id), input)) return *stored;
        const auto baked = Baker().bake(input, progress, threads);
        if (!baked)
            throw Error{{}, Tr::tr("In “%1”: %2").arg(scene.name, baked.error().cause), baked.error().cancelled};
        return *baked;
    });
}

Result<Baked> bakeAndStore(ModelLibrary& library, const ProjectFile& file, const Scene& scene, Progress& progress,
                           int threads) {
    return guarded(file.path, [&] {
        Baked baked = loadOrBake(library, file, scene, progress, threads).orThrow();
        checkProjectFolder(file).orThrow();
        if (baked.tilesBuilt > 0) writeFile(file.navPath(scene.id), navToBytes(baked.mesh->data())).orThrow();
        return baked;
    });
}

} // namespace quad
