#include "editor/tools/PlaceTool.h"
#include "editor/ui/CommandPalette.h"
#include "editor/ui/Dialogs.h"
#include "editor/ui/EditorWindow.h"
#include "editor/ui/ExportDialog.h"
#include "editor/ui/ModelShelf.h"
#include "editor/ui/ProjectDialogs.h"
#include "editor/ui/Theme.h"
#include "editor/ui/course/CourseWindow.h"
#include "editor/ui/course/KeyDialogs.h"
#include "editor/ui/gradebook/GradebookWindow.h"
#include "runtime/player/Hud.h"
#include "runtime/player/Manual.h"
#include "runtime/render/Graphics.h"

#include <QMenuBar>
#include <QToolBar>

namespace quad {

QAction* EditorWindow::action(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                              const std::function<void()>& perform, const Condition& available) {
    QAction* made = menu->addAction(text, keys, this, perform);
    made->setObjectName(name);
    made->setData(menu->title().remove('&'));
    if (QFile::exists(QString(":/icons/%1.svg").arg(name))) made->setIcon(icon(name));
    m_actions.emplace_back(made, available);
    return made;
}

void EditorWindow::makeFileActions(QMenu* menu, QToolBar* bar) {
    const ProjectOpened replace = [this](const ProjectFile& file) { replaceWith(file); };
    const auto leaving = [this](const std::function<void()>& proceed) {
        return [=, this] {
            commitTyping();
            m_keeper->whenSaved(proceed);
        };
    };
    action(menu, "new", Tr::tr("New project…"), QKeySequence::New,
           leaving([=, this] { askForNewProject(this, replace); }));
    action(menu, "newFrom", Tr::tr("New course from this one…"), {},
           leaving([=, this] { askForCourseFrom(this, document().file(), replace); }));
    action(menu, "open", Tr::tr("Open a project…"), QKeySequence::Open,
           leaving([=, this] { askToOpenProject(this, replace); }));
    QMenu* recent = menu->addMenu(Tr::tr("Open recent"));
    m_actions.emplace_back(recent->menuAction(), nullptr);
    connect(recent, &QMenu::aboutToShow, this, [=, this] {
        recent->clear();
        for (const QString& path : recentProjects())
            recent->addAction(buttonText(QDir::toNativeSeparators(path)), this,
                              leaving([=, this] { deliverProject(this, openProject(path), replace); }));
    });
    menu->addSeparator();
    bar->addAction(action(menu, "save", Tr::tr("Save"), QKeySequence::Save, [this] {
        commitTyping();
        m_keeper->save();
    }));
    action(menu, "saveAs", Tr::tr("Save as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] {
        commitTyping();
        m_keeper->saveAs();
    });
    QMenu* backups = menu->addMenu(Tr::tr("Restore a backup"));
    connect(backups, &QMenu::aboutToShow, this, [=, this] { m_keeper->listBackups(*backups); });
    m_actions.emplace_back(backups->menuAction(), nullptr);
    menu->addSeparator();
    action(menu, "import", Tr::tr("Import models…"), Qt::CTRL | Qt::Key_I, [this] { m_shelf->chooseFilesToImport(); });
    action(
        menu, "export", Tr::tr("Export…"), Qt::CTRL | Qt::Key_E,
        [this] {
            commitTyping();
            askToExport(this, m_workspace, [this] { m_checklist->tick(Checklist::Export); });
        },
        [this] { return document().scene() != nullptr; })
        ->setIconText(Tr::tr("Export"));
    menu->addSeparator();
    menu->addAction(Tr::tr("Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void EditorWindow::showPalette() {
    std::vector<PaletteEntry> entries;
    for (const auto& [action, available] : m_actions)
        if (action->isEnabled() && !action->menu())
            entries.push_back(
                {action->text().replace("&&", "&"),
                 action->data().toString() + "   " + action->shortcut().toString(QKeySequence::NativeText),
                 [chosen = action] { chosen->trigger(); }});
    entries.push_back(
        {m_play->text(), m_play->shortcut().toString(QKeySequence::NativeText), [this] { m_play->trigger(); }});
    for (const Scene& scene : document().project().scenes)
        entries.push_back({scene.name, Tr::tr("Go to"), [this, id = scene.id] { document().select({id, {}}); }});
    for (const KitPiece& piece : kitPieces())
        entries.push_back({Tr::tr(piece.label), Tr::tr("Place", "a piece in the scene"),
                           [this, &piece] { m_shelf->choose(kitModel(piece.name)); }});
    showCommandPalette(this, entries);
}

void EditorWindow::showContextMenu(QPointF pixel) {
    if (!m_view->tool().selects()) return m_view->setTool(nullptr);
    if (!document().scene()) return;
    const Ray ray = m_view->rayAt(pixel);
    const auto hit = m_view->toolContext().raycast(ray);
    if (!hit || !document().selection().objects().contains(hit->object)) m_view->tool().click({ray, pixel});
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (hit && document().scene()->walkable())
        menu->addAction(icon("play"), Tr::tr("Play from here"), this, [this, here = hit->position] { play(here); });
    for (const char* name :
         {"frame", "duplicate", "copy", "paste", "turnRight", "group", "ungroup", "lock", "hide", "delete"})
        if (named(name)->isEnabled()) menu->addAction(named(name));
    menu->popup(m_view->mapToGlobal(pixel.toPoint()));
}

void EditorWindow::makeActions() {
    QToolBar* bar = addToolBar(Tr::tr("Tools"));
    bar->setObjectName("tools");
    bar->setMovable(false);
    bar->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    bar->setIconSize({20, 20});
    makeFileActions(menuBar()->addMenu(Tr::tr("&File")), bar);
    makeEditActions(menuBar()->addMenu(Tr::tr("&Edit")), bar);
    makeArrangeActions(menuBar()->addMenu(Tr::tr("&Arrange")));
    makeViewActions(menuBar()->addMenu(Tr::tr("&View")));
    QMenu* tools = menuBar()->addMenu(Tr::tr("&Tools"));
    makeToolActions(tools, bar);
    QMenu* teaching = menuBar()->addMenu(Tr::tr("&Course"));
    action(teaching, "course", Tr::tr("Tasks and exercises…"), Qt::CTRL | Qt::Key_T, [this] {
        showCourse();
    })->setIconText(Tr::tr("Course"));
    action(teaching, "proof", Tr::tr("Send a simulated student"), {}, [this] { showCourse().prove(); });
    action(teaching, "gradebook", Tr::tr("Gradebook…"), {}, [this] { showGradebook(m_workspace, this); });
    teaching->addSeparator();
    action(teaching, "saveKey", Tr::tr("Save the signing key…"), {}, [this] { askToSaveKey(this, document()); });
    action(teaching, "addKey", Tr::tr("Take in a signing key…"), {}, [this] { askToAddKey(this, document().file()); });

    tools->addSeparator();
    m_play = tools->addAction(QString(), Qt::Key_F5, this, [this] { m_player ? stop() : play(); });
    m_play->setObjectName("play");
    m_play->setCheckable(true);
    m_play->setToolTip(Tr::tr("See the campus as a student does (F5)"));
    action(
        tools, "playHere", Tr::tr("Play from here"), Qt::SHIFT | Qt::Key_F5,
        [this] { play(m_view->toolContext().surfaceAt(m_view->rayAt(m_view->rect().center())).value_or(QVector3D())); },
        [this] { return document().scene() && document().scene()->walkable(); });
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    bar->addActions({named("course"), named("simulate"), m_play, named("export")});

    // The map has no characters, and its many tools need the room.
    m_shownWhile.emplace_back(named("simulate"),
                              [this] { return !document().scene() || document().scene()->walkable(); });

    QMenu* help = menuBar()->addMenu(Tr::tr("&Help"));
    help->addAction(Tr::tr("Manual"), Qt::Key_F1, this,
                    [this] {
                        showManual(this, m_player                                 ? "students.md"
                                         : m_course && m_course->isActiveWindow() ? "teaching.md"
                                                                                  : "tutorial.md");
                    })
        ->setObjectName("manual");
    action(help, "palette", Tr::tr("Find a command…"), {}, [this] {
        showPalette();
    })->setShortcuts({Qt::CTRL | Qt::Key_K, Qt::CTRL | Qt::SHIFT | Qt::Key_P});
    action(help, "firstSteps", Tr::tr("Show the first steps"), {}, [this] { m_checklist->restart(); });
    help->addAction(Tr::tr("About Quadrangle"), this, [this] {
        const auto& renderer = graphicsRenderer();
        showMessage(this, Tr::tr("About Quadrangle"),
                    Tr::tr("Quadrangle %1, under the MIT licence.\nGraphics: %2")
                        .arg(QUADRANGLE_VERSION, renderer ? *renderer : renderer.error().cause),
                    QMessageBox::NoIcon);
    });
    connect(m_view, &SceneView::menuWanted, this, &EditorWindow::showContextMenu, Qt::QueuedConnection);
}

} // namespace quad
