#pragma once

#include "runtime/base/FileLock.h"

#include <optional>

namespace quad {

/// Where an open project is now, if its folder has only been renamed. It is known by the lock that went along.
std::optional<QString> findRenamedProject(const QString& projectPath);
/// Removes the lock that went along with a folder that was moved while this program had it open.
void dropOwnLock(const QString& projectPath);

/// Held while a project is open. The lock of an editor that was killed is taken over.
class ProjectLock {
public:
    explicit ProjectLock(const QString& projectPath);

    /// Who else has the project open, in words; empty if nobody does.
    const QString& rival() const { return m_rival; }

private:
    FileLock m_lock;
    QString m_rival;
};

} // namespace quad
