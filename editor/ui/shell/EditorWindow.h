#pragma once

#include "editor/ui/shell/Commands.h"
#include "editor/ui/shell/LiveBake.h"
#include "editor/ui/shell/LiveCheck.h"
#include "editor/ui/shell/Panels.h"
#include "editor/ui/shell/PlaySession.h"
#include "editor/ui/shell/ProjectKeeper.h"
#include "editor/ui/shell/SceneArea.h"

#include <QMainWindow>

namespace quad {

class CourseWindow;

/// The editor for one project. It owns the parts of the window and connects them.
class EditorWindow : public QMainWindow {
    Q_OBJECT
public:
    /// Shows a new window, which deletes itself when it is closed.
    static EditorWindow* open(const ProjectFile& file);
    ~EditorWindow() override;

    Workspace& workspace() { return m_workspace; }

    Document& document() { return m_workspace.document; }

    SceneArea& area() { return m_area; }

    SceneView& view() { return m_area.view(); }

    LiveBake& bake() { return m_bake; }

    LiveCheck& check() { return m_check; }

    ProjectKeeper& keeper() { return m_keeper; }

    Panels& panels() { return m_panels; }

    PlaySession& play() { return m_play; }

    Commands& commands() { return m_commands; }

    /// Null unless playing.
    Player* player() { return m_play.player(); }

    bool busy() const { return m_workspace.busy->busy() || m_area.view().loading(); }

    /// Puts what is being typed into the project, and ends any drag.
    void commitTyping();
    /// Opens another window, and closes this one without asking.
    void replaceWith(const ProjectFile& file);
    void resetLayout();
    CourseWindow& showCourse();
    void hideCourse();
    bool courseIsActive() const;

signals:
    /// Something has changed on which hints and the state of actions depend.
    void stateChanged();

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    explicit EditorWindow(const ProjectFile& file);
    void showState();
    void rememberLayout();

    // Each part uses only those above it, and so is destroyed before them.
    Workspace m_workspace;
    SceneArea m_area{m_workspace};
    BusyBar m_bakeBar;
    LiveBake m_bake{m_workspace, m_bakeBar};
    LiveCheck m_check{m_workspace};
    ProjectKeeper m_keeper{m_workspace, *this};
    Panels m_panels{*this};
    PlaySession m_play{*this};
    Commands m_commands;
    CourseWindow* m_course = nullptr;
    QList<QAction*> m_courseActions; ///< Those whose keys work in the course window too.
    QByteArray m_firstLayout;
    bool m_mayClose = false;
    QObject m_listener; ///< It receives the parts' signals for the window, and is the first to go.
};

} // namespace quad
