#include "runtime/platform/FileSystemCalls.h"

#include <QDir>

#include <io.h>
#include <windows.h>

namespace quad::systemCall {

namespace {
/// With the prefix that lifts the limit of 260 characters.
std::wstring longPath(const QString& path) {
    const QString native = QDir::toNativeSeparators(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    const bool onNetwork = native.startsWith(R"(\\)");
    return (onNetwork ? R"(\\?\UNC)" + native.mid(1) : R"(\\?\)" + native).toStdWString();
}

std::error_code outcomeOf(BOOL succeeded) {
    return {succeeded ? 0 : int(GetLastError()), std::system_category()};
}
} // namespace

std::error_code rename(const QString& from, const QString& to, bool replace) {
    const std::wstring source = longPath(from);
    const std::wstring target = longPath(to);
    return outcomeOf(MoveFileExW(source.c_str(), target.c_str(), replace ? MOVEFILE_REPLACE_EXISTING : 0));
}

std::error_code removeFile(const QString& path) {
    const std::wstring file = longPath(path);
    const DWORD attributes = GetFileAttributesW(file.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES) return outcomeOf(FALSE);
    // A link to a folder counts as a folder, and a read-only file cannot be deleted.
    if (attributes & FILE_ATTRIBUTE_REPARSE_POINT && attributes & FILE_ATTRIBUTE_DIRECTORY)
        return removeEmptyFolder(path);
    if (attributes & FILE_ATTRIBUTE_READONLY) SetFileAttributesW(file.c_str(), attributes & ~FILE_ATTRIBUTE_READONLY);
    return outcomeOf(DeleteFileW(file.c_str()));
}

std::error_code removeEmptyFolder(const QString& path) {
    const std::wstring folder = longPath(path);
    return outcomeOf(RemoveDirectoryW(folder.c_str()));
}

std::error_code flush(int descriptor) {
    const std::error_code error = outcomeOf(FlushFileBuffers(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor))));
    return error.value() == ERROR_INVALID_FUNCTION || error.value() == ERROR_NOT_SUPPORTED ? std::error_code() : error;
}

void hide(const QString& path) {
    const std::wstring file = longPath(path);
    const DWORD attributes = GetFileAttributesW(file.c_str());
    if (attributes != INVALID_FILE_ATTRIBUTES) SetFileAttributesW(file.c_str(), attributes | FILE_ATTRIBUTE_HIDDEN);
}

/// A folder with an open file in it is "denied", and a deleted file stays in its folder until it is closed.
bool mayBeInUse(std::error_code error) {
    return error.value() == ERROR_SHARING_VIOLATION || error.value() == ERROR_LOCK_VIOLATION ||
           error.value() == ERROR_ACCESS_DENIED || error.value() == ERROR_DIR_NOT_EMPTY;
}

} // namespace quad::systemCall
