#include "editor/ui/EditorWindow.h"

#include "editor/bake/ProjectBake.h"
#include "editor/import/AssetImport.h"
#include "editor/ui/Dialogs.h"
#include "editor/ui/FormPanel.h"
#include "editor/ui/NavPanel.h"
#include "editor/ui/Outline.h"
#include "editor/ui/Theme.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>

namespace quad {

EditorWindow* EditorWindow::open(const ProjectFile& file) {
    auto* window = new EditorWindow(file);
    window->show();
    if (!file.warnings.isEmpty())
        showMessage(window, Tr::tr("Parts of the project are not understood"), file.warnings.join('\n'));
    return window;
}

EditorWindow::EditorWindow(const ProjectFile& file)
    : m_workspace{Document(file)}, m_centre(new QStackedWidget), m_view(new SceneView(m_workspace)),
      m_hint(plainLabel({})) {
    setAttribute(Qt::WA_DeleteOnClose);
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    m_centre->addWidget(m_view);
    setCentralWidget(m_centre);
    auto* bakeBar = new BusyBar;
    m_workspace.busy = new BusyBar;
    m_bake = std::make_unique<LiveBake>(m_workspace, *bakeBar);
    m_hint->setObjectName("hint");
    m_hint->setContentsMargins(8, 3, 0, 3);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(m_hint, 1);
    for (BusyBar* bar : {bakeBar, m_workspace.busy}) {
        statusBar()->addPermanentWidget(bar);
        bar->hide();
    }
    makePanels();
    makeActions();

    connect(m_bake.get(), &LiveBake::changed, this, [this] {
        m_view->setOverlay(NavMeshLayer, m_bake->state().picture.overlay);
        syncChrome();
    });

    connect(m_view, &SceneView::hintChanged, this, &EditorWindow::syncChrome);
    connect(&document(), &Document::changed, this, &EditorWindow::syncChrome);
    connect(&document().history(), &QUndoStack::indexChanged, this, &EditorWindow::syncChrome);
    connect(&document().history(), &QUndoStack::cleanChanged, this, &EditorWindow::syncChrome);
    connect(&document(), &Document::selectionChanged, this, [this](const Selection& before) {
        if (before.scene != document().selection().scene) m_view->setTool(nullptr);
        if (document().selected() && !(m_tabs->currentIndex() != InspectorTab && document().selected()->as<Prop>()))
            m_tabs->setCurrentIndex(InspectorTab);
    });
    resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(0, 30)));
    m_view->setFocus();
    syncChrome();
}

EditorWindow::~EditorWindow() {
    // The panels refer to the workspace, so they must go first, and hear nothing more from it.
    m_view->cancelDrag();
    m_workspace.busy->abandon();
    document().disconnect();
    document().history().disconnect(this);
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(findChildren<QDockWidget*>());
    m_bake.reset();
    delete m_centre;
}

void EditorWindow::makePanels() {
    const auto dock = [this](const QString& title, QWidget* content, Qt::DockWidgetArea area) {
        auto* made = new QDockWidget(title);
        made->setFeatures(QDockWidget::NoDockWidgetFeatures);
        made->setWidget(content);
        addDockWidget(area, made);
        return made;
    };
    m_shelf = new ModelShelf(m_workspace);
    m_pathLab = new PathLab(m_workspace, *m_bake, *m_view);
    m_tabs = new QTabWidget;
    m_tabs->addTab(makeInspector(m_workspace), Tr::tr("Inspector"));
    m_tabs->addTab(scrolling(new NavPanel(m_workspace, *m_bake)), Tr::tr("Navmesh"));
    m_tabs->addTab(scrolling(m_pathLab), Tr::tr("Path Lab"));
    QDockWidget* outline = dock(Tr::tr("Scenes"), new Outline(document()), Qt::LeftDockWidgetArea);
    QDockWidget* models = dock(Tr::tr("Models"), m_shelf, Qt::LeftDockWidgetArea);
    QDockWidget* details = dock(Tr::tr("Details"), m_tabs, Qt::RightDockWidgetArea);
    details->setTitleBarWidget(new QWidget);
    resizeDocks({outline, details}, {262, 330}, Qt::Horizontal);
    resizeDocks({outline, models}, {400, 360}, Qt::Vertical);
}

void EditorWindow::syncChrome() {
    setWindowTitle(QString(document().project().name).replace("[*]", "[*][*]") + "[*] – Quadrangle");
    setWindowModified(document().modified());
    m_hint->setText(m_player ? Tr::tr("This is what students see. Nothing you do here changes the project.")
                             : m_view->hint());
    for (const auto& [action, available] : m_actions) action->setEnabled(!m_player && (!available || available()));
    m_bakeAction->setChecked(m_bake->enabled());
    m_play->setEnabled(!document().project().scenes.isEmpty());
    if (m_play->isChecked() == (m_player != nullptr) && m_play->text() == (m_player ? Tr::tr("Stop") : Tr::tr("Play")))
        return;
    m_play->setChecked(m_player != nullptr);
    m_play->setText(m_player ? Tr::tr("Stop") : Tr::tr("Play"));
    m_play->setIcon(icon(m_player ? "stop" : "play"));
}

void EditorWindow::commitTyping() {
    QWidget* typing = focusWidget();
    if (typing && m_tabs->isAncestorOf(typing)) m_view->setFocus();
    m_view->cancelDrag();
}

bool EditorWindow::save() {
    commitTyping();
    if (const Status saved = document().save(); !saved) {
        showError(this, Tr::tr("The project cannot be saved"), saved.error());
        return false;
    }
    // So that the stand-alone player finds fresh navmeshes. A studio that cannot be baked yet says so under Navmesh.
    m_workspace.busy->run(
        Tr::tr("Baking"),
        [file = document().file(), library = m_workspace.library](Progress& progress) {
            for (const Scene& scene : file.project.scenes)
                if (scene.walkable() && !bakeAndStore(*library, file, scene, progress) && !progress.cancelled())
                    QFile::remove(file.navPath(scene.id));
            return true;
        },
        [](bool) {});
    return true;
}

void EditorWindow::whenSaved(const std::function<void()>& proceed) {
    commitTyping();
    const auto afterWork = [=, this] {
        m_workspace.busy->run(
            {}, [](Progress&) { return true; }, [=](bool) { proceed(); });
    };
    if (!document().modified()) return afterWork();
    QMessageBox* box =
        showMessage(this, Tr::tr("Unsaved changes"), Tr::tr("Save the changes to “%1”?").arg(document().project().name),
                    QMessageBox::Question);
    box->setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box->setDefaultButton(QMessageBox::Save);
    connect(box, &QMessageBox::finished, this, [=, this](int answer) {
        if (answer == QMessageBox::Discard || (answer == QMessageBox::Save && save())) afterWork();
    });
}

void EditorWindow::replaceWith(const ProjectFile& file) {
    open(file);
    m_mayClose = true;
    close();
}

void EditorWindow::closeEvent(QCloseEvent* event) {
    commitTyping();
    if (m_mayClose || (!document().modified() && !m_workspace.busy->busy())) return;
    event->ignore();
    whenSaved([this] {
        m_mayClose = true;
        close();
    });
}

void EditorWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) m_shelf->checkSources();
    QMainWindow::changeEvent(event);
}

void EditorWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!m_player && std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile)) event->acceptProposedAction();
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
    // The textures and .bin files that are dropped along with a model are found through it.
    if (models.isEmpty() && assetKindOf(all.first()))
        showMessage(
            this, Tr::tr("Videos and PDFs"),
            Tr::tr(
                "To add a video or a PDF, select a bookshelf or a practice table and choose “Attach a video or PDF”."),
            QMessageBox::Information);
    else
        m_shelf->importFiles(models.isEmpty() ? all : models);
}

void EditorWindow::play() {
    commitTyping();
    m_view->setTool(nullptr);
    m_workspace.busy->run(
        Tr::tr("Getting ready to play"),
        [file = document().file(), library = m_workspace.library](Progress& progress) {
            return guarded({}, [&] {
                Course course{file, library};
                for (const Scene& scene : file.project.scenes) {
                    if (!scene.walkable()) continue;
                    const auto baked = loadOrBake(*library, file, scene, progress);
                    progress.throwIfCancelled();
                    course.meshes.emplace(scene.id,
                                          baked ? Result<NavMeshPtr>(baked->mesh) : Error{{}, baked.error().cause});
                }
                return course;
            });
        },
        [this](const Result<Course>& course) {
            if (course && !m_player) {
                m_player = new Player(*course);
                m_player->setQuality(m_view->quality());
                for (QDockWidget* dock : findChildren<QDockWidget*>()) dock->hide();
                m_centre->setCurrentIndex(m_centre->addWidget(m_player));
                m_player->enter();
            }
            syncChrome();
        });
}

void EditorWindow::stop() {
    delete std::exchange(m_player, nullptr);
    for (QDockWidget* dock : findChildren<QDockWidget*>()) dock->show();
    m_view->setFocus();
    syncChrome();
}

} // namespace quad
