#pragma once

#include "runtime/base/Progress.h"

#include <QMap>
#include <QTemporaryDir>

#include <functional>
#include <memory>

namespace quad {

/// The files of a folder, a zip or a tar.gz, by their names within it. Copies share what has been unpacked, which is
/// deleted with the last of them. No name in an archive decides where anything is written.
class FileTree {
public:
    using Filter = std::function<bool(const QString& name)>;
    static constexpr int mostFiles = 200000;
    static constexpr qint64 mostGigabytes = 32, mostGrowth = 200;

    static bool isArchive(const QString& path);
    /// Of an archive, only what is `wanted` is unpacked. Links, and what systems leave lying about, are passed over.
    static Result<FileTree> open(const QString& path, Progress& progress, const Filter& wanted = {});
    Status unpack(const Filter& wanted, Progress& progress);

    /// Unpacked or not, with / between folders.
    QStringList names() const { return m_paths.keys(); }

    bool contains(const QString& name) const { return m_paths.contains(name); }

    /// Where it is on the disk, or nothing.
    QString pathOf(const QString& name) const { return m_paths.value(name); }

    /// Empty if it is missing or larger than `limit`.
    QByteArray bytesOf(const QString& name, qint64 limit) const;
    /// The name that a link in the file `from` means, or nothing.
    QString resolve(const QString& link, const QString& from) const;

private:
    void list(Progress& progress);

    QString m_source;
    QMap<QString, QString> m_paths;
    std::shared_ptr<QTemporaryDir> m_unpacked;
};

/// Such as Thumbs.db, or the lock file of an open document.
bool isLitter(const QString& name);
/// A folder on the disk, rather than in memory, that is deleted with its owner.
std::shared_ptr<QTemporaryDir> makeScratchFolder();

} // namespace quad
