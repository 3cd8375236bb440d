#pragma once

#include <QDir>
#include <QThread>

#include <windows.h>

#include <thread>

namespace quad {

/// Keeps a file or a folder open for a while, as a virus scanner does, so that it cannot be renamed or deleted.
class HeldFile {
public:
    static constexpr int forEver = -1;

    HeldFile(const QString& path, int milliseconds)
        : m_handle(CreateFileW(QDir::toNativeSeparators(path).toStdWString().c_str(), GENERIC_READ,
                               FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS,
                               nullptr)) {
        if (m_handle == INVALID_HANDLE_VALUE) qFatal("%s cannot be held", qUtf8Printable(path));
        if (milliseconds == forEver) return;
        m_release = std::thread([this, milliseconds] {
            QThread::msleep(ulong(milliseconds));
            CloseHandle(m_handle);
        });
    }

    ~HeldFile() {
        if (m_release.joinable())
            m_release.join();
        else
            CloseHandle(m_handle);
    }

    Q_DISABLE_COPY_MOVE(HeldFile)

private:
    HANDLE m_handle;
    std::thread m_release;
};

} // namespace quad
