#include "runtime/player/shell/Course.h"

#include "runtime/nav/NavFile.h"

namespace quad {

Result<NavMeshPtr> Course::meshOf(SceneId studio) const {
    if (meshes.contains(studio)) return meshes.at(studio);
    return guarded({}, [&] { return std::make_shared<const NavMesh>(readNavFile(file.navPath(studio)).orThrow()); });
}

} // namespace quad
