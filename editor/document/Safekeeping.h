#pragma once

#include "runtime/base/FileLock.h"
#include "runtime/base/Progress.h"
#include "runtime/model/ProjectFile.h"

#include <QDateTime>

namespace quad {

// Backups, autosaves and locks: what stands between a user and lost work.

constexpr int backupsKept = 10;

/// Copies the file as it is on disk into `backups/`, and drops the oldest. A failure must not stop a save, so none is
/// reported.
void keepBackup(const ProjectFile& file);
/// Newest first.
QFileInfoList backupsOf(const ProjectFile& file);

/// Autosaves live in the user's data folder, so that they work where the project's own folder is full or read-only.
Status writeAutosave(const ProjectFile& file);
void removeAutosave(const QString& projectPath);
/// The work of an editor that ended without saving or discarding it.
std::optional<Project> readAutosave(const QString& projectPath);
/// The projects that have one, and that no editor has open.
QStringList projectsToRecover();

/// A new folder, for a project that has not been given a name and a place yet.
QString untitledFolder();
bool isUntitled(const QString& projectPath);
/// Forgets its autosave; an untitled project goes altogether.
void discardWork(const QString& projectPath);

/// Adjusts the paths of the files that were imported from, for a project that moves between these folders.
void rebaseSources(Project& project, const QDir& from, const QDir& to);
/// Writes the project and its files into a new or empty folder, and returns the new project file's path.
Result<QString> copyProject(const ProjectFile& file, const QString& folder, Progress& progress);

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
