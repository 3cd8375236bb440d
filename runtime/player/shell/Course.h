#pragma once

#include "runtime/assets/ModelLibrary.h"
#include "runtime/nav/NavMesh.h"

namespace quad {

/// What the player plays.
struct Course {
    ProjectFile file;
    std::shared_ptr<ModelLibrary> library = std::make_shared<ModelLibrary>();
    std::map<std::pair<SceneId, Profile>, Result<NavMeshPtr>>
        meshes;             ///< Any that are not here are read from the project's folder.
    bool remembers = false; ///< Preferences are loaded and stored. Otherwise the student is a guest.
    QString profiles;       ///< The folder of students' profiles, if it is not the usual one.

    Result<NavMeshPtr> meshOf(SceneId scene, Profile profile) const;
    /// Without reading it.
    bool hasMesh(SceneId scene) const;
};

} // namespace quad
