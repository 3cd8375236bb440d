#pragma once

#include "editor/ui/ModelShelf.h"
#include "editor/ui/PathLab.h"
#include "editor/ui/SceneView.h"
#include "runtime/player/Player.h"

#include <QMainWindow>
#include <QStackedWidget>
#include <QTabWidget>

namespace quad {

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

    /// Null unless playing.
    Player* player() { return m_player; }

    bool busy() const { return m_workspace.busy->busy() || m_view->loading(); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    explicit EditorWindow(const ProjectFile& file);
    void makePanels();
    /// In EditorActions.cpp.
    void makeActions();
    void makeToolActions(QMenu* menu, QToolBar* bar);
    /// `name` is also that of its icon, if there is one. It is enabled while editing, whenever `available` holds.
    QAction* action(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                    const std::function<void()>& perform, const std::function<bool()>& available = {});
    void syncChrome();
    bool save();
    /// Asks about unsaved changes first.
    void whenSaved(const std::function<void()>& proceed);
    void replaceWith(const ProjectFile& file);
    void commitTyping();
    void play();
    void stop();

    Workspace m_workspace;
    QStackedWidget* m_centre;
    SceneView* m_view;
    std::unique_ptr<LiveBake> m_bake;
    ModelShelf* m_shelf = nullptr;
    PathLab* m_pathLab = nullptr;
    QTabWidget* m_tabs = nullptr;
    QLabel* m_hint;
    Player* m_player = nullptr;
    QAction *m_play = nullptr, *m_select = nullptr, *m_bakeAction = nullptr;
    std::vector<std::pair<QAction*, std::function<bool()>>> m_actions;
    bool m_mayClose = false;
};

enum EditorTab { InspectorTab, NavMeshTab, PathLabTab };

} // namespace quad
