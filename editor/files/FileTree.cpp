#include "editor/files/FileTree.h"

#include "runtime/base/Files.h"
#include "runtime/base/Text.h"
#include "runtime/package/Archive.h"
#include "runtime/platform/UserFolders.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QUrl>

namespace quad {
namespace {

QByteArray signatureOf(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(4) : QByteArray();
}

QString tidyName(QString name) {
    return QDir::cleanPath(name.replace('\\', '/')).normalized(QString::NormalizationForm_C);
}

/// Windows writes the names in a zip in the encoding of its region, which is told from all of them together.
QMap<QString, QString> withDecodedNames(const QList<std::pair<QByteArray, QString>>& entries) {
    QByteArrayList names;
    for (const auto& entry : entries) names << QByteArray(entry.first).replace('\n', ' ');
    const QStringList decoded = decodeText(names.join('\n')).valueOrDefault().text.split('\n');
    QMap<QString, QString> paths;
    for (qsizetype i = 0; i < entries.size(); ++i) {
        const QString name = tidyName(decoded.size() == entries.size() ? decoded[i] : QString::fromUtf8(names[i]));
        if (staysInside(name) && !isLitter(name)) paths[name] = entries[i].second;
    }
    return paths;
}

} // namespace

bool isLitter(const QString& name) {
    static const QRegularExpression litter(
        R"((?:^|/)(?:\.|~\$|__MACOSX/|(?:thumbs\.db|desktop\.ini|Icon\r)$)|\.(?:tmp|bak|lnk|crdownload|part|aux|log|synctex\.gz)$|~$)",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(litter);
}

std::shared_ptr<QTemporaryDir> makeScratchFolder() {
    const QString parent = userCacheFolder() + "/quadrangle-import";
    if (!makePrivateFolder(parent)) return std::make_shared<QTemporaryDir>();
    // What a program that was killed has left behind.
    for (const QFileInfo& old : QDir(parent).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        if (old.lastModified().daysTo(QDateTime::currentDateTime()) > 2) QDir(old.filePath()).removeRecursively();
    return std::make_shared<QTemporaryDir>(parent + "/XXXXXX");
}

bool FileTree::isArchive(const QString& path) {
    return signatureOf(path).startsWith("PK") || signatureOf(path).startsWith("\x1F\x8B");
}

Result<FileTree> FileTree::open(const QString& path, Progress& progress, const Filter& wanted) {
    return guarded(path, [&] {
        FileTree tree;
        tree.m_source = path;
        if (QFileInfo(path).isDir()) {
            tree.list(progress);
            return tree;
        }
        checkReadable(path, mostGigabytes * 1024 * megabyte).orThrow();
        if (!isArchive(path)) refuse(Tr::tr("This is neither a folder nor a zip or tar.gz archive."));
        tree.m_unpacked = makeScratchFolder();
        tree.unpack(wanted, progress).orThrow();
        return tree;
    });
}

void FileTree::list(Progress& progress) {
    const QDir root(m_source);
    if (!root.isReadable()) refuse(Tr::tr("You do not have permission to read the folder."));
    for (QDirIterator walk(m_source, QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories); walk.hasNext();) {
        progress.throwIfCancelled();
        const QString path = walk.nextFileInfo().absoluteFilePath(), name = tidyName(root.relativeFilePath(path));
        if (!isLitter(name)) m_paths[name] = path;
        if (m_paths.size() > mostFiles)
            refuse(Tr::tr("The folder holds more files than the limit of %1.").arg(mostFiles));
    }
}

Status FileTree::unpack(const Filter& wanted, Progress& progress) {
    if (!m_unpacked) return {};
    return guarded(m_source, [&] {
        QFile source(m_source);
        if (!source.open(QIODevice::ReadOnly)) refuse(source.errorString());
        const qint64 limit = std::min(mostGigabytes * 1024 * megabyte, mostGrowth * source.size() + 256 * megabyte);
        qint64 written = 0;
        QList<std::pair<QByteArray, QString>> entries;
        const auto take = [&](const QByteArray& name, const PieceReader& read) {
            if (entries.size() == mostFiles)
                refuse(Tr::tr("The archive holds more files than the limit of %1.").arg(mostFiles));
            progress.report(float(source.pos()) / float(source.size()), Tr::tr("Unpacking"));
            const QString words = tidyName(QString::fromUtf8(name));
            // The ending is kept, since converters go by it.
            static const QRegularExpression unusual("[^A-Za-z0-9]");
            QFile file(m_unpacked->filePath(
                QString("%1.%2").arg(entries.size()).arg(QFileInfo(words).suffix().remove(unusual).left(10))));
            if (file.fileName().endsWith('.')) file.setFileName(file.fileName().chopped(1));
            if (!file.exists() && !isLitter(words) && (!wanted || wanted(words))) {
                const auto check = [&](bool ok) {
                    if (!ok) refuse(Tr::tr("The file cannot be written: %1.").arg(file.errorString()));
                };
                check(file.open(QIODevice::WriteOnly));
                read([&](QByteArrayView piece) {
                    progress.throwIfCancelled();
                    if (written += piece.size(); written > limit)
                        refuse(Tr::tr("It unpacks to more than its limit of %L1 MB.").arg(limit / megabyte));
                    check(file.write(piece.data(), piece.size()) == piece.size());
                });
                check(file.flush());
            }
            entries.append({name, file.exists() ? file.fileName() : QString()});
        };
        forEachFileIn(source, signatureOf(m_source).startsWith("PK") ? ArchiveFormat::Zip : ArchiveFormat::TarGz, take)
            .orThrow();
        m_paths = withDecodedNames(entries);
    });
}

QByteArray FileTree::bytesOf(const QString& name, qint64 limit) const {
    return readFile(pathOf(name), limit).valueOrDefault();
}

QString FileTree::resolve(const QString& link, const QString& from) const {
    const QString folder = from.section('/', 0, -2), bare = link.section('?', 0, 0).section('#', 0, 0);
    for (const QString& path : {QUrl::fromPercentEncoding(bare.toUtf8()), link})
        for (const QString& name : {tidyName(folder.isEmpty() ? path : folder + '/' + path), tidyName(path)})
            if (contains(name)) return name;
    return {};
}

} // namespace quad
