#pragma once

#include "runtime/assets/Textures.h"

#include <assimp/scene.h>

namespace quad {

struct FormatTraits {
    bool trustNormals = true;
    bool hasEmpties = true; ///< Otherwise a node without a mesh is only a group that assimp made up.
};

/// Adds the nodes, meshes, materials, skins and clips of an assimp scene to a model.
void convertScene(const aiScene& scene, const ResourceFinder& finder, FormatTraits traits, Model& model);

} // namespace quad
