#pragma once

#include "runtime/base/Progress.h"

#include <QDir>

#include <functional>

namespace quad {

enum class ArchiveFormat { Zip, TarGz };

/// By the ending of its name.
ArchiveFormat archiveFormatOf(const QString& path);

struct ArchiveMember {
    QString name;
    QString source; ///< The file that it is read from.
    bool executable = false;
    bool deflate = true; ///< In a zip. Video and pictures gain nothing by it.
    QByteArray bytes;    ///< What it holds if it has no source.
};

/// Replaces `path` in one step. No time or owner is recorded, so the same members give the same bytes.
Status writeArchive(const QString& path, ArchiveFormat format, const QList<ArchiveMember>& members, Progress& progress);

/// Every file below `folder`, relative to it and sorted.
QStringList filesBelow(const QDir& folder);

/// Passes the bytes of each file to `take`. It stops at the first that is not `wanted`, or when `take` returns false.
/// `limit` is for one file.
Status readArchive(QIODevice& device, ArchiveFormat format, qint64 limit,
                   const std::function<bool(const QString& name)>& wanted,
                   const std::function<bool(const QByteArray& bytes)>& take);

/// Passes a file of an archive to its argument, in pieces.
using PieceReader = std::function<void(const std::function<void(QByteArrayView)>&)>;

/// Calls `take` for each ordinary file. Its name is in UTF-8, or else in whatever encoding the archive has.
Status forEachFileIn(QIODevice& device, ArchiveFormat format,
                     const std::function<void(const QByteArray& name, const PieceReader&)>& take);

} // namespace quad
