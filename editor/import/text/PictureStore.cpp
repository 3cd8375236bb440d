#include "editor/import/text/PictureStore.h"

#include "editor/files/FileTree.h"
#include "editor/import/media/MediaIntake.h"
#include "runtime/mediafiles/Pictures.h"

#include <QCryptographicHash>

namespace quad {

quint64 idValueOf(const QByteArray& text) {
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).left(6).toHex().toULongLong(nullptr, 16) | 1;
}

AssetId PictureStore::add(const QByteArray& bytes, const QString& name) {
    const AssetId id{idValueOf(bytes)};
    if (m_known.contains(id)) return id;
    if (!m_folder) m_folder = makeScratchFolder();
    m_file.path = m_folder->filePath("pictures.quadrangle");
    const Asset asset{.id = id,
                      .kind = AssetKind::Picture,
                      .name = QFileInfo(name).completeBaseName().left(60),
                      .path = id.toString()};
    QFile file(m_file.pathOf(asset));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        refuse(Tr::tr("The file cannot be written: %1.").arg(file.errorString()));
    if (!readPicture(file.fileName(), 16)) return {};
    m_file.project.assets << asset;
    m_known << id;
    return id;
}

Result<QList<Asset>> PictureStore::copyInto(const ProjectFile& project, const QList<AssetId>& wanted,
                                            Progress& progress) const {
    return guarded({}, [&] {
        const QSet<AssetId> ids(wanted.begin(), wanted.end());
        QList<Asset> copied;
        for (const Asset& picture : m_file.project.assets) {
            if (!ids.contains(picture.id) || project.project.asset(picture.id)) continue;
            progress.report(float(copied.size()) / float(ids.size()), Tr::tr("Copying pictures"));
            const QString name = picture.name.isEmpty() ? labelOf(AssetKind::Picture) : picture.name;
            copied << importMedia(project, m_file.pathOf(picture), AssetKind::Picture, progress, name).orThrow();
            copied.last().id = picture.id;
        }
        return copied;
    });
}

} // namespace quad
