#pragma once

#include "editor/ui/panels/ModelShelf.h"
#include "editor/ui/panels/PathLab.h"
#include "editor/ui/panels/SimulatePanel.h"
#include "editor/ui/shell/LiveBake.h"
#include "editor/ui/shell/LiveCheck.h"

#include <QDockWidget>
#include <QTabWidget>

namespace quad {

class EditorWindow;

/// The docks around the scene. A new panel is one addDock() in the constructor.
class Panels {
public:
    enum class Details { Inspector, NavMesh, PathLab };

    explicit Panels(EditorWindow& window);

    ModelShelf& shelf() { return *m_shelf; }

    PathLab& pathLab() { return *m_pathLab; }

    SimulatePanel& simulation() { return *m_simulation; }

    const std::vector<std::unique_ptr<QDockWidget>>& docks() const { return m_docks; }

    void show(Details details) { m_details->setCurrentIndex(int(details)); }

    void showProblems();
    void showSimulation();

    bool inDetails(const QWidget* widget) const { return m_details->isAncestorOf(widget); }

private:
    QDockWidget* addDock(const char* name, const QString& title, QWidget* content, Qt::DockWidgetArea area);
    /// As a tab beside the library.
    QDockWidget* addLowerDock(const char* name, const QString& title, QWidget* content);
    void addHistory();
    void followSelection();

    EditorWindow& m_window;
    SimulatePanel* m_simulation;
    ModelShelf* m_shelf;
    PathLab* m_pathLab;
    QTabWidget* m_details = new QTabWidget;
    QDockWidget *m_libraryDock = nullptr, *m_problemsDock = nullptr, *m_simulationDock = nullptr;
    std::vector<std::unique_ptr<QDockWidget>> m_docks;
};

} // namespace quad
