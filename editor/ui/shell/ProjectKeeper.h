#pragma once

#include "editor/document/ProjectLock.h"
#include "editor/ui/shell/Workspace.h"
#include "runtime/base/Job.h"

#include <QFileSystemWatcher>
#include <QMenu>
#include <QTimer>

namespace quad {

/// Looks after one window's project file: saving, autosaving, recovering, locking, and noticing changes on disk.
class ProjectKeeper : public QObject {
    Q_OBJECT
public:
    ProjectKeeper(Workspace& workspace, QWidget& window);

    /// Once the window is shown: says if the project is locked, or offers work to recover.
    void greet();
    /// `saved` runs only if it was.
    void save(const std::function<void()>& saved = {});
    void saveAs(const std::function<void()>& saved = {});
    /// Asks about unsaved changes first, and waits for background work.
    void whenSaved(const std::function<void()>& proceed);
    /// So that the stand-alone player finds fresh navmeshes.
    void storeBakes();
    void listBackups(QMenu& menu);
    void noticeDisk();
    /// The window is closing in good order: drops the autosave and the lock.
    void release();
    /// The same, but another window goes on with the project, so an untitled one stays.
    void handOver();

signals:
    void stored();
    void autosaveFailed(const QString& message);

private:
    void adopt();
    void follow(const QString& path);
    /// Whether the project's folder is there, or has been found under a new name.
    bool followIfRenamed();
    void askWhereItWent(const std::function<void()>& saved);
    void autosave();
    void afterWork(const std::function<void()>& proceed);
    void write(const std::function<void()>& saved);
    /// The first answer is the default. Escape gives `escape`.
    void ask(const QString& title, const QString& text, const QStringList& answers, int escape,
             const std::function<void(int)>& answered);

    bool owner() const { return m_lock && m_lock->rival().isEmpty(); }

    Workspace& m_workspace;
    Document& m_document;
    QWidget& m_window;
    std::unique_ptr<ProjectLock> m_lock;
    QFileSystemWatcher m_watcher;
    QTimer m_autosave, m_diskSettles;
    bool m_asking = false;
    Job m_writing;
};

} // namespace quad
