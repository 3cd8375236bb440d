#pragma once

#include <QString>

#include <system_error>

/// Each system's own calls, which try once. Only FileSystem.cpp uses them.
namespace quad::systemCall {

/// Replaces a file at `to` only if `replace` is set.
std::error_code rename(const QString& from, const QString& to, bool replace);
std::error_code removeFile(const QString& path);
std::error_code removeEmptyFolder(const QString& path);
std::error_code flush(int descriptor);
void hide(const QString& path);

/// Whether the call may have failed only because another program has the file open.
bool mayBeInUse(std::error_code error);

} // namespace quad::systemCall
