#include "editor/ui/EditorWindow.h"

#include "editor/bake/ProjectBake.h"
#include "editor/import/AssetImport.h"
#include "editor/ui/CampusTree.h"
#include "editor/ui/Dialogs.h"
#include "editor/ui/FormPanel.h"
#include "editor/ui/ModelShelf.h"
#include "editor/ui/NavPanel.h"
#include "editor/ui/Outline.h"
#include "editor/ui/PathLab.h"
#include "editor/ui/ReportPanels.h"
#include "editor/ui/SimulatePanel.h"
#include "editor/ui/Theme.h"
#include "editor/ui/course/CourseWindow.h"
#include "runtime/player/Player.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QGridLayout>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>
#include <QToolBar>
#include <QUndoView>

namespace quad {

EditorWindow* EditorWindow::open(const ProjectFile& file) {
    auto* window = new EditorWindow(file);
    window->show();
    if (!file.warnings.isEmpty())
        showMessage(window, Tr::tr("Parts of the project are not understood"), file.warnings.join('\n'));
    window->m_keeper->greet();
    return window;
}

EditorWindow::EditorWindow(const ProjectFile& file)
    : m_workspace{Document(file)}, m_centre(new QStackedWidget), m_view(new SceneView(m_workspace)),
      m_viewBar(new QToolBar), m_hint(plainLabel({})), m_problemCount(new QToolButton) {
    setAttribute(Qt::WA_DeleteOnClose);
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    m_viewBar->setObjectName("viewBar");
    m_viewBar->setIconSize({16, 16});
    m_viewBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* editing = new QVBoxLayout(m_centre->widget(m_centre->addWidget(new QWidget)));
    editing->setContentsMargins({});
    editing->setSpacing(0);
    editing->addWidget(m_viewBar);
    editing->addWidget(m_view, 1);
    setCentralWidget(m_centre);
    auto* bakeBar = new BusyBar;
    m_workspace.busy = new BusyBar;
    m_bake = std::make_unique<LiveBake>(m_workspace, *bakeBar);
    m_check = std::make_unique<LiveCheck>(m_workspace);
    m_keeper = std::make_unique<ProjectKeeper>(m_workspace, *this);
    m_hint->setObjectName("hint");
    m_hint->setContentsMargins(8, 3, 0, 3);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(m_hint, 1);
    for (BusyBar* bar : {bakeBar, m_workspace.busy}) {
        statusBar()->addPermanentWidget(bar);
        bar->hide();
    }
    m_problemCount->setObjectName("problemCount");
    m_problemCount->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    statusBar()->addPermanentWidget(m_problemCount);
    makePanels();
    makeActions();
    makeChecklist();
    showProblemCount();

    connect(m_check.get(), &LiveCheck::checked, this, &EditorWindow::showProblemCount);
    connect(m_check.get(), &LiveCheck::checked, m_view, &SceneView::drawMarks);
    connect(m_keeper.get(), &ProjectKeeper::stored, m_check.get(), &LiveCheck::request);
    connect(m_keeper.get(), &ProjectKeeper::autosaveFailed, this,
            [this](const QString& message) { statusBar()->showMessage(message, 10000); });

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
    m_firstLayout = saveState();
    restoreGeometry(editorSettings().value("geometry").toByteArray());
    restoreState(editorSettings().value("layout").toByteArray());
    m_view->setFocus();
    syncChrome();
}

EditorWindow::~EditorWindow() {
    // The panels refer to the workspace, so they must go first, and hear nothing more from it.
    m_view->cancelDrag();
    m_workspace.busy->abandon();
    m_view->disconnect(this);
    document().disconnect();
    document().history().disconnect(this);
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(findChildren<QDockWidget*>());
    m_bake.reset();
    m_check.reset();
    m_keeper.reset();
    delete m_centre;
}

void EditorWindow::makePanels() {
    const auto dock = [this](const char* name, const QString& title, QWidget* content, Qt::DockWidgetArea area) {
        auto* made = new QDockWidget(title);
        made->setObjectName(name);
        made->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
        made->setWidget(content);
        // The others have tabs to name them.
        QLabel* bar = area == Qt::LeftDockWidgetArea ? plainLabel(title, "dockTitle") : nullptr;
        made->setTitleBarWidget(bar ? bar : new QWidget);
        addDockWidget(area, made);
        return made;
    };
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setDocumentMode(true);
    m_simulate = new SimulatePanel(m_workspace, *m_check, *m_view);
    auto* history = new QUndoView(&document().history());
    history->setObjectName("history");
    history->setEmptyLabel(Tr::tr("As opened. Click any step to go back to it."));
    m_shelf = new ModelShelf(m_workspace);
    m_pathLab = new PathLab(m_workspace, *m_bake, *m_view);
    m_tabs = new QTabWidget;
    m_tabs->addTab(makeInspector(m_workspace), Tr::tr("Inspector"));
    m_tabs->addTab(scrolling(new NavPanel(m_workspace, *m_bake)), Tr::tr("Navmesh"));
    m_tabs->addTab(scrolling(m_pathLab), Tr::tr("Path Lab"));
    QDockWidget* campus = dock("campusDock", Tr::tr("Campus"), new CampusTree(document()), Qt::LeftDockWidgetArea);
    QDockWidget* objects = dock("objectsDock", Tr::tr("Objects"), new Outline(document()), Qt::LeftDockWidgetArea);
    QDockWidget* details = dock("detailsDock", Tr::tr("Details"), m_tabs, Qt::RightDockWidgetArea);
    constexpr auto below = Qt::BottomDockWidgetArea;
    QDockWidget* library = dock("libraryDock", Tr::tr("Library", "the panel of models"), m_shelf, below);
    QDockWidget* problems =
        dock("problemsDock", Tr::tr("Problems"),
             makeProblemsPanel(
                 m_workspace, *m_check, [this] { m_view->frame(); }, [this] { m_keeper->storeBakes(); },
                 [this](const Problem& problem) { showCourse().reveal(problem); }),
             below);
    for (QDockWidget* other :
         {problems, dock("historyDock", Tr::tr("History"), history, below),
          dock("statisticsDock", Tr::tr("Statistics"), makeStatisticsPanel(m_workspace, *m_check), below),
          dock("simulationDock", Tr::tr("Simulation"), m_simulate, below)})
        tabifyDockWidget(library, other);
    library->raise();
    connect(
        findChild<QDockWidget*>("historyDock"), &QDockWidget::visibilityChanged, history,
        [history] { history->scrollTo(history->currentIndex()); }, Qt::QueuedConnection);
    resizeDocks({campus, details}, {240, 330}, Qt::Horizontal);
    resizeDocks({campus, objects}, {400, 400}, Qt::Vertical);
    resizeDocks({library}, {QGuiApplication::primaryScreen()->availableSize().height() > 900 ? 216 : 130},
                Qt::Vertical);
    connect(m_problemCount, &QToolButton::clicked, problems, [problems] {
        problems->show();
        problems->raise();
    });
}

void EditorWindow::makeChecklist() {
    m_checklist = new Checklist([this](Checklist::Step step) {
        const QList<Scene>& scenes = document().project().scenes;
        const auto studio = std::ranges::find_if(scenes, &Scene::walkable);
        if (step <= Checklist::Bake && studio != scenes.end() && !document().scene()->walkable())
            document().select({studio->id, {}});
        if (step == Checklist::Place)
            m_shelf->choose(kitModel("sofa"));
        else
            named(std::array{"", "bake", "play", "export"}[step])->trigger();
    });
    auto* corner = new QGridLayout(m_view);
    corner->addWidget(m_checklist, 0, 0, Qt::AlignTop | Qt::AlignLeft);
    m_checklist->sync();
    connect(&document(), &Document::changed, this, [this](const Project& before) {
        const Scene *now = document().scene(), *was = now ? before.scene(now->id) : nullptr;
        if (was && now->objects.size() > was->objects.size()) m_checklist->tick(Checklist::Place);
    });
    connect(m_bake.get(), &LiveBake::changed, this, [this] {
        if (m_bake->state().mesh) m_checklist->tick(Checklist::Bake);
    });
}

void EditorWindow::showProblemCount() {
    const QList<Problem>& problems = m_check->result().problems;
    m_problemCount->setIcon(icon(problems.isEmpty()                             ? "done"
                                 : problems.first().severity == Severity::Error ? "error"
                                                                                : "warning"));
    m_problemCount->setText(problems.isEmpty() ? Tr::tr("No problems")
                                               : Tr::tr("%n problem(s)", nullptr, int(problems.size())));
}

void EditorWindow::syncChrome() {
    setWindowTitle(QString(document().project().name).replace("[*]", "[*][*]") + "[*] – Quadrangle");
    setWindowModified(document().modified());
    m_hint->setText(m_player ? Tr::tr("This is what students see. Nothing you do here changes the project.")
                             : m_view->hint());
    for (const auto& [action, shown] : m_shownWhile) action->setVisible(!m_player && shown());
    m_problemCount->setVisible(!m_player);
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
    if (m_course && m_course->focusWidget()) m_course->focusWidget()->clearFocus();
    m_view->cancelDrag();
}

void EditorWindow::replaceWith(const ProjectFile& file) {
    file.path == document().file().path ? m_keeper->handOver() : m_keeper->release();
    editorSettings().setValue("layout", m_player ? m_layoutBeforePlay : saveState());
    editorSettings().setValue("geometry", saveGeometry());
    open(file);
    m_mayClose = true;
    close();
}

void EditorWindow::closeEvent(QCloseEvent* event) {
    commitTyping();
    if (m_mayClose || (!document().modified() && !m_workspace.busy->busy())) {
        editorSettings().setValue("layout", m_player ? m_layoutBeforePlay : saveState());
        editorSettings().setValue("geometry", saveGeometry());
        return m_keeper->release();
    }
    event->ignore();
    m_keeper->whenSaved([this] {
        m_mayClose = true;
        close();
    });
}

void EditorWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && m_shelf) {
        m_shelf->checkSources();
        m_keeper->noticeDisk();
        if (m_workspace.library->forgetStale(document().file())) {
            m_view->modelsChanged();
            m_bake->setEnabled(m_bake->enabled());
        }
        m_check->request();
    }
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
        showMessage(this, Tr::tr("Media files"),
                    Tr::tr("Select what the file is for, then choose it in the Inspector: a video or a PDF on a "
                           "bookshelf or a practice table, a picture on a poster or a sign, a sound on a character."),
                    QMessageBox::Information);
    else
        m_shelf->importFiles(models.isEmpty() ? all : models);
}

CourseWindow& EditorWindow::showCourse() {
    commitTyping();
    if (!m_course) {
        m_course = new CourseWindow(
            m_workspace, [this](TaskId task) { play({}, task); }, this);
        m_course->addActions({named("undo"), named("redo"), named("save"), named("manual")});
    }
    m_course->show();
    m_course->activateWindow();
    return *m_course;
}

void EditorWindow::play(std::optional<QVector3D> here, TaskId task) {
    if (m_course) m_course->hide();
    const SceneId start = here ? document().selection().scene : SceneId();
    const Object arrival{.id = ObjectId::generate(),
                         .position = here.value_or(QVector3D()),
                         .rotation = {0, m_view->camera().heading + 180, 0},
                         .data = Spawn()};
    commitTyping();
    m_view->setTool(nullptr);
    m_workspace.busy->run(
        Tr::tr("Getting ready to play"),
        [=, file = document().file(), library = m_workspace.library](Progress& progress) {
            return guarded({}, [&] {
                Course course{file, library};
                if (start) course.file.project.scene(start)->objects.prepend(arrival);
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
        [this, start, task](const Result<Course>& course) {
            if (course && !m_player) {
                m_player = new Player(*course);
                m_player->setQuality(m_view->quality());
                m_layoutBeforePlay = saveState();
                m_checklist->tick(Checklist::Play);
                for (QDockWidget* dock : findChildren<QDockWidget*>()) dock->hide();
                m_centre->setCurrentIndex(m_centre->addWidget(m_player));
                if (task) m_player->learner().skipTo(task);
                const Site first = task ? m_player->study().next().site : Site();
                m_player->enter(first ? first.studio->id : start);
                activateWindow();
            }
            syncChrome();
        });
}

void EditorWindow::stop() {
    delete std::exchange(m_player, nullptr);
    restoreState(m_layoutBeforePlay);
    m_view->setFocus();
    syncChrome();
}

} // namespace quad
