#include "runtime/base/FileLock.h"

#include "runtime/platform/FileSystem.h"
#include "runtime/platform/Process.h"

#include <QCoreApplication>
#include <QSysInfo>

namespace quad {

bool FileLock::isHeldByThisProgram(const QString& path) {
    qint64 process = 0;
    QString host;
    return QLockFile(path).getLockInfo(&process, &host, nullptr) && process == QCoreApplication::applicationPid() &&
           host == computerName();
}

FileLock::FileLock(const QString& path) : m_file(path) {
    m_file.setStaleLockTime(0);
    const auto isTaken = [this] { return !m_file.tryLock(0) && m_file.error() == QLockFile::LockFailedError; };
    m_taken = isTaken();
    hideDotFile(path);
    if (!m_taken) return;
    qint64 process = 0;
    QString host;
    m_file.getLockInfo(&process, &host, nullptr);
    if (host != computerName()) {
        m_otherComputer = host;
    } else if (processHasEnded(process)) {
        // Qt removes such a lock itself, but only where the file system has a lock service.
        removeFile(path);
        m_taken = isTaken();
    }
}

} // namespace quad
