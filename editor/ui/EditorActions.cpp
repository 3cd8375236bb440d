#include "editor/document/Edits.h"
#include "editor/tools/PlaceTool.h"
#include "editor/ui/Dialogs.h"
#include "editor/ui/EditorWindow.h"
#include "editor/ui/ProjectDialogs.h"
#include "editor/ui/Theme.h"
#include "runtime/render/Graphics.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QToolBar>

namespace quad {

QAction* EditorWindow::action(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                              const std::function<void()>& perform, const std::function<bool()>& available) {
    QAction* made = menu->addAction(text, keys, this, perform);
    made->setObjectName(name);
    if (QFile::exists(QString(":/icons/%1.svg").arg(name))) made->setIcon(icon(name));
    m_actions.emplace_back(made, available);
    return made;
}

void EditorWindow::makeToolActions(QMenu* menu, QToolBar* bar) {
    auto* group = new QActionGroup(this);
    const auto inStudio = [this] { return document().scene() && document().scene()->walkable(); };
    const auto onMap = [this] { return document().scene() && !document().scene()->walkable(); };
    const auto forCharacter = [this] { return document().selected() && document().selected()->as<Character>(); };
    const auto tool = [&](const char* name, const QString& text, const QString& tip,
                          const std::function<bool()>& available, const std::function<std::unique_ptr<Tool>()>& make) {
        QAction* made = action(
            menu, name, text, {},
            [this, make] {
                m_shelf->clearChoice();
                m_view->setTool(make());
                m_view->setFocus();
            },
            available);
        made->setToolTip(tip);
        made->setCheckable(true);
        group->addAction(made);
        bar->addAction(made);
        return made;
    };
    const auto placing = [this](const ObjectData& data) {
        return [=, this] { return std::make_unique<PlaceTool>(m_view->toolContext(), Object{.data = data}); };
    };
    const auto spanning = [this](SpanTool::Makes makes) {
        return [=, this] { return std::make_unique<SpanTool>(m_view->toolContext(), makes); };
    };
    m_select = tool("select", Tr::tr("Select"), Tr::tr("Select and move things (Esc)"), {}, [] { return nullptr; });
    tool("anchor", Tr::tr("College"), Tr::tr("Place a college anchor on the map"), onMap, placing(Anchor()));
    tool("spawn", Tr::tr("Spawn"), Tr::tr("Place the spot where students arrive in a studio"), inStudio,
         placing(Spawn()));
    tool("bookshelf", Tr::tr("Shelf"), Tr::tr("Place a bookshelf for videos and PDFs"), inStudio,
         placing(Bookshelf{{kitModel("bookshelf")}}));
    tool("practice-table", Tr::tr("Table"), Tr::tr("Place a practice table for PDFs and videos"), inStudio,
         placing(PracticeTable{{kitModel("practice-table")}}));
    tool("character", Tr::tr("Character"), Tr::tr("Place a character"), inStudio, placing(Character()));
    tool("route", Tr::tr("Route"), Tr::tr("Click patrol points for the selected character"), forCharacter,
         [this] { return std::make_unique<RouteTool>(m_view->toolContext()); });
    tool("zone", Tr::tr("Zone"), Tr::tr("Drag a patrol zone for the selected character"), forCharacter,
         spanning(SpanTool::Makes::PatrolZone));
    bar->addSeparator();
    menu->addSeparator();
    m_bakeAction = action(
        menu, "bake", Tr::tr("Bake"), Qt::CTRL | Qt::Key_B,
        [this] {
            m_bake->setEnabled(!m_bake->enabled());
            if (m_bake->enabled()) m_tabs->setCurrentIndex(NavMeshTab);
        },
        inStudio);
    m_bakeAction->setCheckable(true);
    m_bakeAction->setToolTip(Tr::tr("Bake the navmesh and show where people can walk (Ctrl+B)"));
    bar->addAction(m_bakeAction);
    tool("paths", Tr::tr("Paths"), Tr::tr("Click two points to compare paths between them"), inStudio, [this] {
        if (!m_bake->enabled()) m_bake->setEnabled(true);
        document().select(ObjectId());
        m_tabs->setCurrentIndex(PathLabTab);
        return std::make_unique<PathTool>(m_view->toolContext(), m_pathLab->ends(), [this](const PathEnds& ends) {
            m_tabs->setCurrentIndex(PathLabTab);
            m_pathLab->setEnds(ends);
        });
    });
    tool("nav-volume", Tr::tr("Area"), Tr::tr("Drag an area that is blocked, avoided or for staff only"), inStudio,
         spanning(SpanTool::Makes::WalkingArea));
    tool("nav-link", Tr::tr("Link"), Tr::tr("Drag a lift or a jump between two floors"), inStudio,
         spanning(SpanTool::Makes::Link));

    m_select->setChecked(true);
    connect(m_view, &SceneView::backToSelecting, this, [this] {
        m_select->setChecked(true);
        m_shelf->clearChoice();
    });
    connect(m_shelf, &ModelShelf::chosen, this, [this, group](const Object& prototype) {
        if (!document().scene()) return;
        if (QAction* checked = group->checkedAction()) checked->setChecked(false);
        m_view->setTool(std::make_unique<PlaceTool>(m_view->toolContext(), prototype));
        m_view->setFocus();
    });
}

void EditorWindow::makeActions() {
    QToolBar* bar = addToolBar(Tr::tr("Tools"));
    bar->setMovable(false);
    bar->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    bar->setIconSize({22, 22});
    const auto replace = [this](const ProjectFile& file) { replaceWith(file); };
    const auto hasScene = [this] { return document().scene() != nullptr; };
    const auto hasSelection = [this] { return document().selected() != nullptr; };

    QMenu* file = menuBar()->addMenu(Tr::tr("&File"));
    action(file, "new", Tr::tr("New project…"), QKeySequence::New,
           [=, this] { whenSaved([=, this] { askForNewProject(this, replace); }); });
    action(file, "open", Tr::tr("Open a project…"), QKeySequence::Open,
           [=, this] { whenSaved([=, this] { askToOpenProject(this, replace); }); });
    bar->addAction(action(file, "save", Tr::tr("Save"), QKeySequence::Save, [this] { save(); }));
    file->addSeparator();
    action(file, "import", Tr::tr("Import models…"), Qt::CTRL | Qt::Key_I, [this] { m_shelf->chooseFilesToImport(); });
    QAction* exporting = action(
        file, "export", Tr::tr("Export…"), Qt::CTRL | Qt::Key_E,
        [this] {
            commitTyping();
            askToExport(this, document().file());
        },
        hasScene);
    exporting->setIconText(Tr::tr("Export"));
    file->addSeparator();
    file->addAction(Tr::tr("Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    QMenu* edit = menuBar()->addMenu(Tr::tr("&Edit"));
    QUndoStack& history = document().history();
    QAction* undo = action(
        edit, "undo", Tr::tr("Undo"), QKeySequence::Undo,
        [&] {
            commitTyping();
            history.undo();
        },
        [&] { return history.canUndo(); });
    QAction* redo = action(
        edit, "redo", Tr::tr("Redo"), {},
        [&] {
            commitTyping();
            history.redo();
        },
        [&] { return history.canRedo(); });
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    undo->setIconText(undo->text());
    redo->setIconText(redo->text());
    connect(&history, &QUndoStack::indexChanged, this, [=, &history] {
        undo->setText(buttonText(Tr::tr("Undo %1").arg(history.undoText())));
        redo->setText(buttonText(Tr::tr("Redo %1").arg(history.redoText())));
        for (QAction* step : {undo, redo})
            step->setToolTip("<p>" + step->text().replace("&&", "&").toHtmlEscaped() + "</p>");
    });
    bar->addActions({undo, redo});
    edit->addSeparator();
    action(
        edit, "duplicate", Tr::tr("Duplicate"), Qt::CTRL | Qt::Key_D,
        [this] {
            document().edit(Tr::tr("Duplicate %1").arg(document().selected()->name),
                            [](Project& project, Selection& at) {
                                if (at.object) at.object = duplicateObject(project, at.scene, at.object);
                            });
        },
        hasSelection);
    action(
        edit, "delete", Tr::tr("Delete"), QKeySequence::Delete,
        [this] {
            document().edit(Tr::tr("Delete %1").arg(document().selected()->name), [](Project& project, Selection& at) {
                if (at.object) removeObject(project, at.scene, at.object);
            });
        },
        hasSelection);
    bar->addSeparator();

    QMenu* view = menuBar()->addMenu(Tr::tr("&View"));
    action(
        view, "frame", Tr::tr("Frame the selection"), Qt::Key_F, [this] { m_view->frame(); }, hasScene);
    action(
        view, "above", Tr::tr("Look from above"), Qt::Key_T, [this] { m_view->lookFromAbove(); }, hasScene);
    QMenu* qualities = view->addMenu(Tr::tr("Quality"));
    auto* qualityGroup = new QActionGroup(this);
    for (const Quality quality : {Quality::Auto, Quality::Low, Quality::Medium, Quality::High}) {
        QAction* choice = qualityGroup->addAction(qualities->addAction(labelOf(quality), this, [this, quality] {
            m_view->setQuality(quality);
            if (m_player) m_player->setQuality(quality);
        }));
        choice->setCheckable(true);
        choice->setChecked(quality == Quality::Auto);
    }

    QMenu* tools = menuBar()->addMenu(Tr::tr("&Tools"));
    makeToolActions(tools, bar);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    tools->addSeparator();
    m_play = tools->addAction(QString(), Qt::Key_F5, this, [this] { m_player ? stop() : play(); });
    m_play->setObjectName("play");
    m_play->setCheckable(true);
    m_play->setToolTip(Tr::tr("See the campus as a student does (F5)"));
    bar->addActions({m_play, exporting});

    menuBar()->addMenu(Tr::tr("&Help"))->addAction(Tr::tr("About Quadrangle"), this, [this] {
        const auto& renderer = graphicsRenderer();
        showMessage(this, Tr::tr("About Quadrangle"),
                    Tr::tr("Quadrangle %1, under the MIT licence.\nGraphics: %2")
                        .arg(QUADRANGLE_VERSION, renderer ? *renderer : renderer.error().cause),
                    QMessageBox::NoIcon);
    });
}

} // namespace quad
