#include "editor/ui/shell/EditorWindow.h"

#include "editor/import/AssetImport.h"
#include "editor/import/courses/CourseDraft.h"
#include "editor/import/maps/OsmFile.h"
#include "editor/import/media/MediaIntake.h"
#include "editor/ui/course/CourseWindow.h"
#include "editor/ui/courseimport/CourseImportDialog.h"
#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/maps/MapDialogs.h"
#include "editor/ui/menus/MenuBar.h"
#include "editor/ui/shell/FirstSteps.h"
#include "editor/ui/shell/StatusBar.h"
#include "editor/ui/shell/Theme.h"

#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>

namespace quad {

EditorWindow* EditorWindow::open(const ProjectFile& file) {
    auto* window = new EditorWindow(file);
    window->show();
    if (!file.warnings.isEmpty())
        showMessage(window, Tr::tr("Parts of the project are not understood"), file.warnings.join('\n'));
    window->m_keeper.greet();
    return window;
}

EditorWindow::EditorWindow(const ProjectFile& file) : m_workspace{Document(file)} {
    setAttribute(Qt::WA_DeleteOnClose);
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(&m_area);
    fillStatusBar(*this, m_bakeBar);
    Checklist* checklist = addFirstSteps(*this);
    const MenuBarActions actions = fillMenuBar(*this, *checklist);
    connectFirstSteps(*this, *checklist, actions);
    m_courseActions = {actions.undo, actions.redo, actions.save, actions.manual};

    const auto show = [this] { showState(); };
    connect(&m_check, &LiveCheck::checked, &view(), &SceneView::drawMarks);
    connect(&m_keeper, &ProjectKeeper::stored, &m_check, &LiveCheck::request);
    const auto showNavMesh = [this] {
        Overlay overlay = m_bake.state().picture.overlay;
        view().toolContext().keepToStorey(overlay);
        view().setOverlay(NavMeshLayer, overlay);
        showState();
    };
    connect(&m_bake, &LiveBake::changed, &m_listener, showNavMesh);
    connect(&view(), &SceneView::storeyChanged, &m_listener, showNavMesh);
    connect(&m_play, &PlaySession::changed, &m_listener, show);
    connect(&view(), &SceneView::hintChanged, &m_listener, show);
    connect(&document(), &Document::changed, &m_listener, show);
    connect(&document().history(), &QUndoStack::indexChanged, &m_listener, show);
    connect(&document().history(), &QUndoStack::cleanChanged, &m_listener, show);
    connect(&document(), &Document::selectionChanged, &m_listener, [this](const Selection& before) {
        if (before.scene != document().selection().scene) view().setTool(nullptr);
    });
    resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(0, 30)));
    m_firstLayout = saveState();
    restoreGeometry(editorSettings().value("geometry").toByteArray());
    restoreState(editorSettings().value("layout").toByteArray());
    view().setFocus();
    showState();
}

EditorWindow::~EditorWindow() {
    m_workspace.busy->abandon();
    document().blockSignals(true);
    // Dialogs use the workspace, and QWidget would delete them only after it.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
}

void EditorWindow::showState() {
    setWindowTitle(QString(document().project().name).replace("[*]", "[*][*]") + "[*] – Quadrangle");
    setWindowModified(document().modified());
    m_commands.update(!player());
    emit stateChanged();
}

void EditorWindow::commitTyping() {
    if (focusWidget() && m_panels.inDetails(focusWidget())) view().setFocus();
    if (m_course && m_course->focusWidget()) m_course->focusWidget()->clearFocus();
    view().input().cancelDrag();
}

void EditorWindow::rememberLayout() {
    editorSettings().setValue("layout", m_play.editingLayout());
    editorSettings().setValue("geometry", saveGeometry());
}

void EditorWindow::resetLayout() {
    restoreState(m_firstLayout);
}

void EditorWindow::replaceWith(const ProjectFile& file) {
    if (file.path == document().file().path)
        m_keeper.handOver();
    else
        m_keeper.release();
    rememberLayout();
    open(file);
    m_mayClose = true;
    close();
}

void EditorWindow::closeEvent(QCloseEvent* event) {
    commitTyping();
    if (m_mayClose || (!document().modified() && !m_workspace.busy->busy())) {
        rememberLayout();
        return m_keeper.release();
    }
    event->ignore();
    m_keeper.whenSaved([this] {
        m_mayClose = true;
        close();
    });
}

void EditorWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        m_panels.shelf().checkSources();
        m_keeper.noticeDisk();
        if (m_workspace.library->forgetStale(document().file())) {
            view().modelsChanged();
            m_bake.setEnabled(m_bake.enabled());
        }
        m_check.request();
    }
    QMainWindow::changeEvent(event);
}

void EditorWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!player() && std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile)) event->acceptProposedAction();
}

void EditorWindow::dropEvent(QDropEvent* event) {
    QStringList all, models;
    for (const QUrl& url : event->mimeData()->urls()) {
        if (!url.isLocalFile()) continue;
        all << url.toLocalFile();
        if (assetKindOf(all.last()) == AssetKind::Model) models << all.last();
    }
    if (all.isEmpty()) return;
    event->acceptProposedAction();
    if (const QString path = all.first(); isMapFile(path)) {
        if (document().project().origin.known()) return askToImportMapAgain(m_workspace, this, path);
        return m_keeper.whenSaved([this, path] {
            askToImportMap(
                this, [this](const ProjectFile& file) { replaceWith(file); }, path);
        });
    }
    if (looksLikeCourse(all.first()))
        return askToImportCourseInto(
            m_workspace, this, [this] { m_keeper.storeBakes(); }, all.first());
    // The textures and .bin files that are dropped along with a model are found through it.
    if (models.isEmpty() && assetKindOf(all.first()))
        showMessage(this, Tr::tr("Media files"),
                    Tr::tr("Select what the file is for, then choose it in the Inspector: a video or a PDF on a "
                           "bookshelf or a practice table, a picture on a poster or a sign, a sound on a character."),
                    QMessageBox::Information);
    else
        m_panels.shelf().importFiles(models.isEmpty() ? all : models);
}

CourseWindow& EditorWindow::showCourse() {
    commitTyping();
    if (!m_course) {
        m_course = new CourseWindow(
            m_workspace, [this](TaskId task) { m_play.start({}, task); }, this);
        m_course->addActions(m_courseActions);
    }
    m_course->show();
    m_course->activateWindow();
    return *m_course;
}

void EditorWindow::hideCourse() {
    if (m_course) m_course->hide();
}

bool EditorWindow::courseIsActive() const {
    return m_course && m_course->isActiveWindow();
}

} // namespace quad
