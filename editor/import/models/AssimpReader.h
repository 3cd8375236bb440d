#pragma once

#include "runtime/assets/Model.h"
#include "runtime/base/Result.h"

namespace quad {

/// Reads FBX, OBJ, DAE, STL or PLY in this process. assimp may abort on a damaged file, so only the child process
/// that readModel() starts should call it.
Result<Model> readWithAssimp(const QString& path, const QStringList& textureFolders);

} // namespace quad
