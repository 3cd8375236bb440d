#pragma once

#include <QByteArray>
#include <QString>

namespace quad {

/// A model file as assimp needs it. Left alone, assimp silently drops OBJ lines that are indented or have a number
/// like ".5", accepts half an STL or PLY file, and hangs on half a PLY header. Refuses a file that is cut short.
QByteArray prepareForAssimp(const QByteArray& bytes, const QString& suffix);

} // namespace quad
