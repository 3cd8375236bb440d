#pragma once

#include "editor/ui/Checklist.h"
#include "editor/ui/LiveBake.h"
#include "editor/ui/LiveCheck.h"
#include "editor/ui/ModelShelf.h"
#include "editor/ui/PathLab.h"
#include "editor/ui/ProjectKeeper.h"
#include "editor/ui/SceneView.h"
#include "runtime/player/Player.h"

#include <QLabel>
#include <QMainWindow>
#include <QStackedWidget>
#include <QTabWidget>
#include <QToolButton>

namespace quad {

class CourseWindow;
class SimulatePanel;

/// The editor for one project.
class EditorWindow : public QMainWindow {
    Q_OBJECT
public:
    /// Shows a new window, which deletes itself when it is closed.
    static EditorWindow* open(const ProjectFile& file);
    ~EditorWindow() override;

    Document& document() { return m_workspace.document; }

    SceneView& view() { return *m_view; }

    LiveBake& bake() { return *m_bake; }

    LiveCheck& check() { return *m_check; }

    /// Null unless playing.
    Player* player() { return m_player; }

    bool busy() const { return m_workspace.busy->busy() || m_view->loading(); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    using Condition = std::function<bool()>;
    explicit EditorWindow(const ProjectFile& file);
    void makePanels();
    void makeChecklist();
    void showProblemCount();
    void syncChrome();
    void replaceWith(const ProjectFile& file);
    void commitTyping();
    /// With `here`, the student starts at that place in the scene being edited; with `task`, at its first step.
    void play(std::optional<QVector3D> here = {}, TaskId task = {});
    CourseWindow& showCourse();
    void stop();

    // In EditorActions.cpp, and a file for each of the larger menus.
    void makeActions();
    void makeFileActions(QMenu* menu, QToolBar* bar);
    void makeEditActions(QMenu* menu, QToolBar* bar);
    void makeArrangeActions(QMenu* menu);
    void makeViewActions(QMenu* menu);
    void makeToolActions(QMenu* menu, QToolBar* bar);
    void makeBrushOptions();
    void showPalette();
    void showContextMenu(QPointF pixel);
    void place(const Object& prototype, const ModelRef& building = {});
    /// `name` is also that of its icon, if there is one. It is enabled while editing, whenever `available` holds.
    QAction* action(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                    const std::function<void()>& perform, const Condition& available = {});

    QAction* named(const char* name) const { return findChild<QAction*>(name); }

    Workspace m_workspace;
    QStackedWidget* m_centre;
    SceneView* m_view;
    QToolBar* m_viewBar;
    std::unique_ptr<LiveBake> m_bake;
    std::unique_ptr<LiveCheck> m_check;
    std::unique_ptr<ProjectKeeper> m_keeper;
    ModelShelf* m_shelf = nullptr;
    PathLab* m_pathLab = nullptr;
    SimulatePanel* m_simulate = nullptr;
    Checklist* m_checklist = nullptr;
    CourseWindow* m_course = nullptr;
    QTabWidget* m_tabs = nullptr;
    QLabel* m_hint;
    QToolButton* m_problemCount;
    Player* m_player = nullptr;
    QAction *m_play = nullptr, *m_bakeAction = nullptr;
    QActionGroup* m_tools = nullptr;
    std::vector<std::pair<QAction*, Condition>> m_actions, m_shownWhile;
    QByteArray m_firstLayout, m_layoutBeforePlay;
    bool m_mayClose = false;
};

enum EditorTab { InspectorTab, NavMeshTab, PathLabTab };

} // namespace quad
