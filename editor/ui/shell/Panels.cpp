#include "editor/ui/shell/Panels.h"

#include "editor/ui/course/CourseWindow.h"
#include "editor/ui/forms/Controls.h"
#include "editor/ui/panels/CampusTree.h"
#include "editor/ui/panels/Inspector.h"
#include "editor/ui/panels/NavPanel.h"
#include "editor/ui/panels/Outline.h"
#include "editor/ui/panels/ReportPanels.h"
#include "editor/ui/shell/EditorWindow.h"
#include "editor/ui/shell/Theme.h"

#include <QScreen>
#include <QUndoView>

namespace quad {

Panels::Panels(EditorWindow& window)
    : m_window(window), m_simulation(new SimulatePanel(window.workspace(), window.check(), window.view())),
      m_shelf(new ModelShelf(window.workspace())),
      m_pathLab(new PathLab(window.workspace(), window.bake(), window.check(), window.view())) {
    Workspace& workspace = window.workspace();
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setDocumentMode(true);
    m_details->addTab(makeInspector(workspace), Tr::tr("Inspector"));
    m_details->addTab(scrolling(new NavPanel(workspace, window.bake())), Tr::tr("Navmesh"));
    m_details->addTab(scrolling(m_pathLab), Tr::tr("Path Lab"));
    QWidget* problems = makeProblemsPanel(
        workspace, window.check(), [&window] { window.view().frame(); }, [&window] { window.keeper().storeBakes(); },
        [&window](const Problem& problem) { window.showCourse().reveal(problem); });

    QDockWidget* campus =
        addDock("campusDock", Tr::tr("Campus"), new CampusTree(workspace.document), Qt::LeftDockWidgetArea);
    QDockWidget* objects =
        addDock("objectsDock", Tr::tr("Objects"), new Outline(workspace.document), Qt::LeftDockWidgetArea);
    QDockWidget* details = addDock("detailsDock", Tr::tr("Details"), m_details, Qt::RightDockWidgetArea);
    m_libraryDock = addDock("libraryDock", Tr::tr("Library", "the panel of models"), m_shelf, Qt::BottomDockWidgetArea);
    m_problemsDock = addLowerDock("problemsDock", Tr::tr("Problems"), problems);
    addHistory();
    addLowerDock("statisticsDock", Tr::tr("Statistics"), makeStatisticsPanel(workspace, window.check()));
    m_simulationDock = addLowerDock("simulationDock", Tr::tr("Simulation"), m_simulation);

    m_libraryDock->raise();
    // On a laptop the Library stands beside the view, and the lower panels are closed until they are needed.
    const bool tall = !isLaptopScreen();
    if (!tall) {
        for (QDockWidget* lower : window.tabifiedDockWidgets(m_libraryDock)) lower->hide();
        objects->setTitleBarWidget(new QWidget);
        window.tabifyDockWidget(objects, m_libraryDock);
        m_libraryDock->raise();
    }
    window.resizeDocks({campus, details}, {tall ? 240 : 250, tall ? 330 : 300}, Qt::Horizontal);
    window.resizeDocks({campus, objects}, {tall ? 400 : 220, 400}, Qt::Vertical);
    window.resizeDocks({m_problemsDock}, {tall ? 216 : 130}, Qt::Vertical);
    QObject::connect(&workspace.document, &Document::selectionChanged, m_details, [this] { followSelection(); });
}

QDockWidget* Panels::addDock(const char* name, const QString& title, QWidget* content, Qt::DockWidgetArea area) {
    QDockWidget* dock = m_docks.emplace_back(std::make_unique<QDockWidget>(title)).get();
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    dock->setWidget(content);
    // The others have tabs to name them.
    dock->setTitleBarWidget(area == Qt::LeftDockWidgetArea ? plainLabel(title, "dockTitle") : new QWidget);
    m_window.addDockWidget(area, dock);
    return dock;
}

QDockWidget* Panels::addLowerDock(const char* name, const QString& title, QWidget* content) {
    QDockWidget* dock = addDock(name, title, content, Qt::BottomDockWidgetArea);
    m_window.tabifyDockWidget(m_libraryDock, dock);
    return dock;
}

void Panels::addHistory() {
    auto* history = new QUndoView(&m_window.document().history());
    history->setObjectName("history");
    history->setEmptyLabel(Tr::tr("As opened. Click any step to go back to it."));
    QObject::connect(
        addLowerDock("historyDock", Tr::tr("History"), history), &QDockWidget::visibilityChanged, history,
        [history] { history->scrollTo(history->currentIndex()); }, Qt::QueuedConnection);
}

/// Whoever moves scenery while looking at the navmesh or at paths wants to go on looking.
void Panels::followSelection() {
    const Object* selected = m_window.document().selected();
    if (selected && !selected->as<Prop>()) show(Details::Inspector);
}

void Panels::showProblems() {
    m_problemsDock->show();
    m_problemsDock->raise();
}

void Panels::showSimulation() {
    m_simulationDock->show();
    m_simulationDock->raise();
}

} // namespace quad
