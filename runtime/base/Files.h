#pragma once

#include "runtime/base/Progress.h"
#include "runtime/platform/SaveFile.h"

#include <QByteArray>
#include <QDir>

namespace quad {

constexpr qint64 megabyte = 1024 * 1024;

/// Explains why `path` is not an ordinary, readable, non-empty file of at most `limit` bytes.
Status checkReadable(const QString& path, qint64 limit);
Result<QByteArray> readFile(const QString& path, qint64 limit);
/// Replaces the file in one step, making its folder if need be. On failure the old file stays.
Status writeFile(const QString& path, const QByteArray& bytes);
/// The same, for a file that no other account may read.
Status writePrivateFile(const QString& path, const QByteArray& bytes);
/// Makes the folder if need be, and closes it to other accounts.
Status makePrivateFolder(const QString& path);
/// In place of QSaveFile::commit(), which takes no notice when the last bytes do not reach the disk.
Status commitFile(SaveFile& file);
/// Like writeFile, in pieces that can be cancelled. The copy is writable whatever the source was.
Status copyFile(const QString& from, const QString& to, Progress& progress);
/// UTF-8 from text saved as UTF-8 or UTF-16, with or without a byte order mark, or as UTF-32 with one.
QByteArray toUtf8(const QByteArray& text);
/// `name` without the characters that some file system forbids.
QString safeFileName(const QString& name);
/// A file's name as a title: "plant_cell-notes.pdf" gives "Plant cell notes".
QString titleOfFile(const QString& path);
/// `folder/base.suffix`, numbered so that no such file exists yet in `root`.
QString unusedPath(const QDir& root, const QString& folder, const QString& base, const QString& suffix);
/// Whether a relative path names something below its folder.
bool staysInside(const QString& relativePath);
qint64 folderBytes(const QString& path);
/// Has `fill` write into a folder that is new or empty. If that fails, what it wrote is taken away again.
Status fillNewFolder(const QString& folder, const std::function<void(const QDir&)>& fill);

} // namespace quad
