#include "runtime/platform/SaveFile.h"

#include "runtime/platform/FileSystem.h"

#include <QFileInfo>
#include <QRandomGenerator>

#include <windows.h>

namespace quad {

SaveFile::SaveFile(const QString& path) : m_named(path) {
    const QFileInfo named(path);
    m_target = named.isSymbolicLink() ? named.symLinkTarget() : named.absoluteFilePath();
    setFileName(m_target + '.' + QString::number(QRandomGenerator::system()->generate(), 36));
}

SaveFile::~SaveFile() {
    close();
    if (m_pending) removeFile(QFile::fileName());
}

QString SaveFile::fileName() const {
    return m_named;
}

bool SaveFile::open(OpenMode mode) {
    if (const QFileInfo existing(m_target); existing.exists() && (existing.isDir() || !existing.isWritable())) {
        setErrorString(qt_error_string(ERROR_ACCESS_DENIED));
        return false;
    }
    m_pending = QFile::open(mode | NewOnly);
    return m_pending;
}

qint64 SaveFile::writeData(const char* bytes, qint64 size) {
    const qint64 written = QFile::writeData(bytes, size);
    m_writeFailed = m_writeFailed || written != size;
    return written;
}

bool SaveFile::commit() {
    if (!m_pending || m_writeFailed || !flush()) return false;
    close();
    if (error() != NoError) return false;
    if (const std::error_code refused = replaceFileWith(QFile::fileName(), m_target)) {
        setErrorString(describeError(refused));
        return false;
    }
    m_pending = false;
    return true;
}

} // namespace quad
