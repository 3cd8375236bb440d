#include "editor/import/models/AssimpReader.h"
#include "editor/import/models/ModelReader.h"
#include "runtime/assets/gltf/GlbWriter.h"

#include <QDataStream>

namespace quad {

// In a file of its own, so that only the program that converts is linked with assimp.
QByteArray convertForParent(const QString& path, const QStringList& textureFolders) {
    const auto model = readWithAssimp(path, textureFolders);
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    if (model)
        stream << QString() << model->warnings << model->missingTextures << model->sourceFiles << writeGlb(*model);
    else
        stream << model.error().cause << QStringList() << QStringList() << QStringList() << QByteArray();
    return bytes;
}

} // namespace quad
