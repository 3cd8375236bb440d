#pragma once

#include "runtime/assets/Textures.h"
#include "runtime/base/Progress.h"

namespace quad {

/// Reads a .gltf or .glb. Textures that are not beside it are also looked for in `textureFolders`.
Result<Model> readGltf(const QString& path, Progress& progress, const QStringList& textureFolders = {});
Result<Model> readGltfBytes(const QByteArray& bytes, const ResourceFinder& finder, Progress& progress);

} // namespace quad
