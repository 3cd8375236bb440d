#include "runtime/platform/FileSystem.h"

#include "runtime/platform/FileSystemCalls.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QThread>

namespace quad {

namespace {
/// A scanner is done with a large video within this time, and a user still waits for the error.
constexpr std::chrono::seconds longestWait{3};
constexpr int millisecondsBetweenTries = 25;

template <class Call>
std::error_code keepTrying(Call call, QDeadlineTimer deadline = longestWait) {
    std::error_code error = call();
    while (systemCall::mayBeInUse(error) && !deadline.hasExpired()) {
        QThread::msleep(millisecondsBetweenTries);
        error = call();
    }
    return error;
}

bool isThere(const QString& path) {
    const QFileInfo info(path);
    return info.exists() || info.isSymbolicLink();
}

void removeEntry(const QFileInfo& entry, QDeadlineTimer deadline) {
    const QString path = entry.filePath();
    if (!entry.isDir() || entry.isSymbolicLink() || entry.isShortcut() || entry.isJunction()) {
        keepTrying([&] { return systemCall::removeFile(path); }, deadline);
        return;
    }
    for (const QFileInfo& inner :
         QDir(path).entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot))
        removeEntry(inner, deadline);
    keepTrying([&] { return systemCall::removeEmptyFolder(path); }, deadline);
}
} // namespace

bool renamePath(const QString& from, const QString& to) {
    return !isThere(to) && !keepTrying([&] { return systemCall::rename(from, to, false); });
}

std::error_code replaceFileWith(const QString& from, const QString& to) {
    return keepTrying([&] { return systemCall::rename(from, to, true); });
}

bool removeFile(const QString& path) {
    return !isThere(path) || !keepTrying([&] { return systemCall::removeFile(path); });
}

bool removeFolder(const QString& path) {
    if (isThere(path)) removeEntry(QFileInfo(path), longestWait);
    return !isThere(path);
}

std::error_code flushToDisk(int descriptor) {
    return systemCall::flush(descriptor);
}

QString describeError(std::error_code error) {
    const QString sentence = qt_error_string(error.value()).trimmed();
    return sentence.endsWith('.') ? sentence.chopped(1) : sentence;
}

void hideDotFile(const QString& path) {
    if (QFileInfo(path).fileName().startsWith('.')) systemCall::hide(path);
}

bool isFileManagerLitter(const QString& name) {
    return QStringList{"Thumbs.db", "desktop.ini", ".DS_Store", ".directory"}.contains(name, Qt::CaseInsensitive);
}

} // namespace quad
