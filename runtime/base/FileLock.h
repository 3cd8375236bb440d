#pragma once

#include <QLockFile>

namespace quad {

/// A lock that lasts as long as this object. That of a program that was killed on this computer is taken over. It needs
/// no lock service from the file system.
class FileLock {
public:
    explicit FileLock(const QString& path);

    static bool isHeldByThisProgram(const QString& path);

    /// Whether someone else has it. Where no lock can be written, nobody does.
    bool taken() const { return m_taken; }

    /// The computer of whoever has it, or empty if that is this one.
    const QString& otherComputer() const { return m_otherComputer; }

    QString path() const { return m_file.fileName(); }

private:
    QLockFile m_file;
    bool m_taken = false;
    QString m_otherComputer;
};

} // namespace quad
