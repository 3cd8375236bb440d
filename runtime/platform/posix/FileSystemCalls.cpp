#include "runtime/platform/FileSystemCalls.h"

#include <QFile>

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

namespace quad::systemCall {

namespace {
std::error_code outcomeOf(int status) {
    return {status == 0 ? 0 : errno, std::generic_category()};
}
} // namespace

std::error_code rename(const QString& from, const QString& to, bool replace) {
    const QByteArray source = QFile::encodeName(from);
    const QByteArray target = QFile::encodeName(to);
    if (!replace) {
        const std::error_code error =
            outcomeOf(renameat2(AT_FDCWD, source.constData(), AT_FDCWD, target.constData(), RENAME_NOREPLACE));
        // Some network disks lack the flag.
        if (error != std::errc::invalid_argument && error != std::errc::function_not_supported) return error;
    }
    return outcomeOf(std::rename(source.constData(), target.constData()));
}

std::error_code removeFile(const QString& path) {
    return outcomeOf(unlink(QFile::encodeName(path).constData()));
}

std::error_code removeEmptyFolder(const QString& path) {
    return outcomeOf(rmdir(QFile::encodeName(path).constData()));
}

std::error_code flush(int descriptor) {
    const std::error_code error = outcomeOf(fsync(descriptor));
    return error == std::errc::invalid_argument || error == std::errc::not_supported ? std::error_code() : error;
}

void hide(const QString&) {}

/// As on a disk that a Windows computer shares.
bool mayBeInUse(std::error_code error) {
    return error == std::errc::device_or_resource_busy || error == std::errc::text_file_busy;
}

} // namespace quad::systemCall
