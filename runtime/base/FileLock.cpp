#include "runtime/base/FileLock.h"

#include <QCoreApplication>
#include <QSysInfo>

#ifdef Q_OS_UNIX
#include <csignal>
#endif

namespace quad {

namespace {
bool hasEnded([[maybe_unused]] qint64 process) {
#ifdef Q_OS_UNIX
    return process > 0 && kill(pid_t(process), 0) != 0 && errno == ESRCH;
#else
    return false;
#endif
}
} // namespace

bool FileLock::isHeldByThisProgram(const QString& path) {
    qint64 process = 0;
    QString host;
    return QLockFile(path).getLockInfo(&process, &host, nullptr) && process == QCoreApplication::applicationPid() &&
           host == QSysInfo::machineHostName();
}

FileLock::FileLock(const QString& path) : m_file(path) {
    m_file.setStaleLockTime(0);
    const auto isTaken = [this] { return !m_file.tryLock(0) && m_file.error() == QLockFile::LockFailedError; };
    m_taken = isTaken();
    if (!m_taken) return;
    qint64 process = 0;
    QString host;
    m_file.getLockInfo(&process, &host, nullptr);
    if (host != QSysInfo::machineHostName()) {
        m_otherComputer = host;
    } else if (hasEnded(process)) {
        // Qt removes such a lock itself, but only where the file system has a lock service.
        QFile::remove(path);
        m_taken = isTaken();
    }
}

} // namespace quad
