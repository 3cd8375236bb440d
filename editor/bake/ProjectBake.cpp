#include "editor/bake/ProjectBake.h"

#include "runtime/nav/NavFile.h"
#include "runtime/platform/FileSystem.h"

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
                         Profile profile, int threads) {
    return guarded(file.path, [&] {
        const BakeInput input = gatherBakeInput(library, file, scene, profile).orThrow();
        if (const std::optional<Baked> stored = storedBake(file.navPath(scene.id, profile), input)) return *stored;
        const auto baked = Baker().bake(input, progress, threads);
        if (!baked)
            throw Error{{}, Tr::tr("In “%1”: %2").arg(scene.name, baked.error().cause), baked.error().cancelled};
        return *baked;
    });
}

Result<Baked> bakeAndStore(ModelLibrary& library, const ProjectFile& file, const Scene& scene, Progress& progress,
                           int threads) {
    return guarded(file.path, [&] {
        const auto store = [&](Profile profile, Progress& step) {
            Result<Baked> baked = loadOrBake(library, file, scene, step, profile, threads);
            step.throwIfCancelled();
            checkProjectFolder(file).orThrow();
            if (!baked)
                removeFile(file.navPath(scene.id, profile));
            else if (baked->tilesBuilt > 0)
                writeFile(file.navPath(scene.id, profile), navToBytes(baked->mesh->data())).orThrow();
            return baked;
        };
        Progress first(progress, 0, 0.5F), second(progress, 0.5F, 1);
        Result<Baked> walking = store(Profile::Walking, first);
        // A scene may well have no floor for a wheelchair. The check says so.
        (void)store(Profile::StepFree, second);
        return walking;
    });
}

} // namespace quad
