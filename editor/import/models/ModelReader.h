#pragma once

#include "runtime/assets/Model.h"
#include "runtime/base/Progress.h"

namespace quad {

/// In lower case, without dots.
QStringList modelSuffixes();

/// Reads any supported model. Formats other than glTF go through assimp in a child process, which is the
/// `quadrangle` program beside this one.
Result<Model> readModel(const QString& path, Progress& progress, const QStringList& textureFolders = {});

/// The first argument with which that child is started. The path and any texture folders follow.
constexpr const char* convertCommand = "--convert-for-parent";
/// The child's side: what it writes to its standard output.
QByteArray convertForParent(const QString& path, const QStringList& textureFolders);

} // namespace quad
