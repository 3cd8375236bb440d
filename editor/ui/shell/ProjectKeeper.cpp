#include "editor/ui/shell/ProjectKeeper.h"

#include "editor/bake/ProjectBake.h"
#include "editor/document/Autosave.h"
#include "editor/document/Backups.h"
#include "editor/document/ProjectLock.h"
#include "editor/grades/TeacherMarks.h"
#include "editor/identity/CourseVault.h"
#include "editor/publish/Export.h"
#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/dialogs/ProjectDialogs.h"
#include "editor/ui/shell/BusyBar.h"
#include "runtime/platform/FileSystem.h"

#include <QPushButton>

namespace quad {

ProjectKeeper::ProjectKeeper(Workspace& workspace, QWidget& window)
    : m_workspace(workspace), m_document(workspace.document), m_window(window) {
    m_autosave.setSingleShot(true);
    m_autosave.setInterval(1500);
    connect(&m_autosave, &QTimer::timeout, this, &ProjectKeeper::autosave);
    // Not restarted by later edits, or steady work would never be saved.
    const auto autosaveSoon = [this] {
        if (!m_autosave.isActive()) m_autosave.start();
    };
    connect(&m_document, &Document::changed, this, autosaveSoon);
    connect(&m_document, &Document::typing, this, autosaveSoon);
    m_diskSettles.setSingleShot(true);
    m_diskSettles.setInterval(400);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_diskSettles, qOverload<>(&QTimer::start));
    connect(&m_diskSettles, &QTimer::timeout, this, &ProjectKeeper::noticeDisk);
    adopt();
}

void ProjectKeeper::adopt() {
    const QString path = m_document.file().path;
    m_lock = std::make_unique<ProjectLock>(path);
    if (!m_watcher.files().isEmpty()) m_watcher.removePaths(m_watcher.files());
    if (QFileInfo::exists(path)) m_watcher.addPath(path);
    if (!isUntitled(path)) rememberProject(path);
    const CourseVault vault(m_document.file());
    if (!m_document.project().edition.sample && !vault.isUnconfirmedCopy()) (void)vault.confirmProject();
    // This takes them out of the project's folder. If it fails, the gradebook will say why.
    if (m_document.file().folder().exists("gradebook")) (void)TeacherMarks::openFor(m_document.file());
}

void ProjectKeeper::follow(const QString& path) {
    m_writing.abandon();
    if (owner()) removeAutosave(m_document.file().path);
    m_lock.reset();
    dropOwnLock(path);
    m_document.follow(path);
    adopt();
    m_autosave.start();
}

bool ProjectKeeper::followIfRenamed() {
    if (checkProjectFolder(m_document.file())) return true;
    const std::optional<QString> renamed = findRenamedProject(m_document.file().path);
    if (renamed) follow(*renamed);
    return renamed.has_value();
}

void ProjectKeeper::askWhereItWent(const std::function<void()>& saved) {
    const auto found = [=, this](const QStringList& paths) {
        const auto file = openProject(paths.first());
        if (!file) return showError(&m_window, Tr::tr("The project cannot be opened"), file.error());
        if (file->project.courseId() != m_document.project().courseId())
            return showError(&m_window, Tr::tr("The project cannot be saved"),
                             {file->path, Tr::tr("This is another project.")});
        follow(file->path);
        save(saved);
    };
    ask(Tr::tr("The project cannot be saved"),
        checkProjectFolder(m_document.file()).error().message() + '\n' +
            Tr::tr("Your changes are still here. A copy saved elsewhere would lack the project's videos, PDFs and "
                   "models."),
        {Tr::tr("Find the project…"), Tr::tr("Save elsewhere…"), Tr::tr("Cancel")}, 2, [=, this](int answer) {
            if (answer == 0)
                choosePaths(&m_window, Tr::tr("Find the project…"), Wanted::File,
                            Tr::tr("Quadrangle projects (*.quadrangle)"), found);
            if (answer == 1) saveAs(saved);
        });
}

void ProjectKeeper::ask(const QString& title, const QString& text, const QStringList& answers, int escape,
                        const std::function<void(int)>& answered) {
    auto* box = new QMessageBox(QMessageBox::Question, title, {}, QMessageBox::NoButton, &m_window);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers) buttons << box->addButton(answer, QMessageBox::ActionRole);
    box->setDefaultButton(static_cast<QPushButton*>(buttons.first()));
    box->setEscapeButton(buttons[escape]);
    m_asking = true;
    connect(box, &QDialog::finished, this, [=, this] {
        m_asking = false;
        answered(box->clickedButton() ? int(buttons.indexOf(box->clickedButton())) : escape);
    });
    box->open();
}

void ProjectKeeper::greet() {
    removeAbandonedStaging();
    const QString path = m_document.file().path;
    if (!owner()) {
        showMessage(
            &m_window, Tr::tr("The project is in use"),
            Error{path, m_lock->rival() + ' ' + Tr::tr("You can look at it here, and save your changes as a copy.")}
                .message());
    } else if (const auto work = readAutosave(path); work && *work != m_document.project()) {
        ask(Tr::tr("Recover unsaved work"),
            Tr::tr("The editor stopped before the changes to “%1” were saved. Recover them?").arg(work->name),
            {Tr::tr("Recover"), Tr::tr("Discard")}, 0, [=, this](int answer) {
                if (answer == 0)
                    m_document.edit(Tr::tr("Recover unsaved work"),
                                    [&](Project& project, Selection&) { project = *work; });
                else
                    removeAutosave(path);
            });
    }
}

void ProjectKeeper::autosave() {
    if (!owner()) return;
    if (m_writing.running()) return m_autosave.start();
    followIfRenamed();
    const ProjectFile file{m_document.file().path, m_document.withTyping()};
    if (!m_document.modified() && file.project == m_document.project()) return removeAutosave(file.path);
    m_writing.start([file](Progress&) { return writeAutosave(file); },
                    [this](const Status& written) {
                        if (!written) emit autosaveFailed(Tr::tr("Autosave failed. %1").arg(written.error().message()));
                    });
}

void ProjectKeeper::save(const std::function<void()>& saved) {
    if (!followIfRenamed()) return askWhereItWent(saved);
    const QString path = m_document.file().path;
    if (!owner()) adopt();
    if (!owner() || isUntitled(path)) return saveAs(saved);
    if (!m_document.changedOnDisk()) return write(saved);
    ask(Tr::tr("The project changed on disk"),
        Error{path, Tr::tr("Another program has changed it. Save over that change? It is kept as a backup.")}.message(),
        {Tr::tr("Save"), Tr::tr("Cancel")}, 1, [=, this](int answer) {
            if (answer == 0) write(saved);
        });
}

void ProjectKeeper::write(const std::function<void()>& saved) {
    if (const Status written = m_document.save(); !written)
        return ask(Tr::tr("The project cannot be saved"),
                   written.error().message() + '\n' +
                       Tr::tr("The earlier file is unchanged, and your changes are still here."),
                   {Tr::tr("Save elsewhere…"), Tr::tr("Cancel")}, 1, [=, this](int answer) {
                       if (answer == 0) saveAs(saved);
                   });
    m_writing.abandon();
    removeAutosave(m_document.file().path);
    storeBakes();
    if (saved) saved();
}

void ProjectKeeper::saveAs(const std::function<void()>& saved) {
    followIfRenamed();
    // A file that is still being attached goes into the old folder.
    if (m_workspace.busy->busy())
        return afterWork([=, this] { QTimer::singleShot(0, this, [=, this] { saveAs(saved); }); });
    askToSaveAs(&m_window, m_document.file(), [=, this](const ProjectFile& copy) {
        release();
        m_document.continueIn(copy);
        adopt();
        storeBakes();
        if (saved) saved();
    });
}

void ProjectKeeper::storeBakes() {
    // A studio that cannot be baked says so under Problems.
    m_workspace.busy->run(
        Tr::tr("Baking"),
        [file = m_document.file(), library = m_workspace.library](Progress& progress) {
            for (const Scene& scene : file.project.scenes) (void)bakeAndStore(*library, file, scene, progress);
        },
        [this](const Status&) { emit stored(); });
}

void ProjectKeeper::afterWork(const std::function<void()>& proceed) {
    m_workspace.busy->run(
        {}, [](Progress&) {}, [=](const Status&) { proceed(); });
}

void ProjectKeeper::whenSaved(const std::function<void()>& proceed) {
    // The work, or the user meanwhile, may change the project again.
    const auto onceIdle = [=, this] {
        afterWork([=, this] {
            if (m_document.modified())
                whenSaved(proceed);
            else
                proceed();
        });
    };
    if (!m_document.modified()) return onceIdle();
    ask(Tr::tr("Unsaved changes"), Tr::tr("Save the changes to “%1”?").arg(m_document.project().name),
        {Tr::tr("Save"), Tr::tr("Discard"), Tr::tr("Cancel")}, 2, [=, this](int answer) {
            if (answer == 0) save(onceIdle);
            if (answer == 1) afterWork(proceed);
        });
}

void ProjectKeeper::listBackups(QMenu& menu) {
    menu.clear();
    for (const QFileInfo& backup : backupsOf(m_document.file()))
        menu.addAction(
            Tr::tr("Before the save of %1").arg(QLocale().toString(backup.lastModified(), "d MMM yyyy, HH:mm:ss")),
            this, [=, this] {
                const auto file = openProject(backup.filePath());
                if (!file) return showError(&m_window, Tr::tr("The backup cannot be opened"), file.error());
                m_document.edit(Tr::tr("Restore a backup"),
                                [&](Project& project, Selection&) { project = file->project; });
            });
    if (menu.isEmpty()) menu.addAction(Tr::tr("Each save keeps the version before it"))->setEnabled(false);
}

void ProjectKeeper::noticeDisk() {
    if (m_lock) followIfRenamed();
    const QString path = m_document.file().path;
    // Replacing a file, as saving does, ends the watch on it.
    if (m_watcher.files().isEmpty() && QFileInfo::exists(path)) m_watcher.addPath(path);
    if (m_asking || !m_lock || !m_document.changedOnDisk()) return;
    ask(Tr::tr("The project changed on disk"),
        Error{path, Tr::tr("Another program has changed it. Load that version? Undo brings this one back.")}.message(),
        {Tr::tr("Load it"), Tr::tr("Keep mine")}, 1, [this](int answer) {
            const Status loaded = answer == 0 ? m_document.reload() : Status();
            if (answer == 0 && loaded) {
                if (!m_document.file().warnings.isEmpty())
                    showMessage(&m_window, Tr::tr("Parts of the project are not understood"),
                                m_document.file().warnings.join('\n'));
                return;
            }
            m_document.acceptDisk();
            m_document.history().resetClean();
            m_autosave.start();
            if (!loaded) showError(&m_window, Tr::tr("The project cannot be opened"), loaded.error());
        });
}

void ProjectKeeper::handOver() {
    m_autosave.stop();
    m_writing.abandon();
    if (owner()) removeAutosave(m_document.file().path);
    m_lock.reset();
}

void ProjectKeeper::release() {
    const bool owned = owner();
    handOver();
    if (owned) discardWork(m_document.file().path);
}

} // namespace quad
