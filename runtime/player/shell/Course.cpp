#include "runtime/player/shell/Course.h"

#include "runtime/nav/NavFile.h"

namespace quad {

Result<NavMeshPtr> Course::meshOf(SceneId scene, Profile profile) const {
    if (meshes.contains({scene, profile})) return meshes.at({scene, profile});
    return guarded(
        {}, [&] { return std::make_shared<const NavMesh>(readNavFile(file.navPath(scene, profile)).orThrow()); });
}

bool Course::hasMesh(SceneId scene) const {
    const auto found = meshes.find({scene, Profile::Walking});
    return found == meshes.end() ? QFileInfo::exists(file.navPath(scene)) : bool(found->second);
}

} // namespace quad
