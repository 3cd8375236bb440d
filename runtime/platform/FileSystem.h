#pragma once

#include <QString>

#include <system_error>

namespace quad {

// Windows refuses to rename or delete what any program has open, and virus scanners and indexers open every new file
// for a moment. So these keep trying for a while. Use them instead of Qt's, which try once.

/// Renames a file or a folder on the same disk. It fails if `to` exists.
bool renamePath(const QString& from, const QString& to);
/// Puts the file `from` in the place of `to` in one step, so that no reader finds it missing.
std::error_code replaceFileWith(const QString& from, const QString& to);
/// True if the file is gone, or never was there.
bool removeFile(const QString& path);
/// With all that it holds. True if it is gone, or never was there.
bool removeFolder(const QString& path);
/// Waits until what was written to the open file is on its disk. A network drive may report only now that it is full.
std::error_code flushToDisk(int descriptor);
/// In the system's own words.
QString describeError(std::error_code error);

/// Hides a file or folder if its name begins with a dot, where the dot alone does not.
void hideDotFile(const QString& path);
/// Whether a file manager made this file by itself, as it does Thumbs.db.
bool isFileManagerLitter(const QString& name);

} // namespace quad
