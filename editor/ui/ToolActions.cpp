#include "editor/tools/DrawTools.h"
#include "editor/tools/OutlineTool.h"
#include "editor/tools/PlaceTool.h"
#include "editor/tools/TerrainTool.h"
#include "editor/ui/EditorWindow.h"
#include "editor/ui/ModelShelf.h"
#include "editor/ui/PathLab.h"
#include "editor/ui/SimulatePanel.h"
#include "editor/ui/Theme.h"
#include "runtime/assets/kit/Builder.h"
#include "runtime/player/Hud.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QRandomGenerator>
#include <QSlider>
#include <QToolBar>

namespace quad {

void EditorWindow::place(const Object& prototype, const ModelRef& building) {
    if (!document().scene()) return;
    if (QAction* checked = m_tools->checkedAction()) checked->setChecked(false);
    // Stations, characters and colleges mean nothing in the other kind of scene, where they are only scenery.
    const bool fits = prototype.as<Prop>() || (prototype.as<Anchor>() != nullptr) != document().scene()->walkable();
    const Object scenery{.name = prototype.name, .data = Prop{building ? building : prototype.model()}};
    m_view->setTool(
        std::make_unique<PlaceTool>(m_view->toolContext(), fits ? prototype : scenery, fits ? building : ModelRef()));
    m_view->setFocus();
}

void EditorWindow::makeBrushOptions() {
    ToolSettings& settings = *m_workspace.settings;
    const Condition brushing = [this] { return m_view->tool().usesBrush(); };
    const auto slider = [&](const char* name, const QString& label, int least, int most, float unit, float& value) {
        auto* made = new QSlider(Qt::Horizontal);
        made->setObjectName(name);
        made->setAccessibleName(label);
        made->setRange(least, most);
        made->setValue(int(value / unit));
        made->setFixedWidth(110);
        connect(made, &QSlider::valueChanged, this, [&value, unit](int steps) { value = float(steps) * unit; });
        m_shownWhile.emplace_back(m_viewBar->addWidget(plainLabel("  " + label + ' ')), brushing);
        m_shownWhile.emplace_back(m_viewBar->addWidget(made), brushing);
    };
    slider("brushSize", Tr::tr("Brush size"), 3, 50, 1, settings.brushRadius);
    slider("brushStrength", Tr::tr("Strength"), 1, 20, 0.05F, settings.brushStrength);
    auto* colours = new QActionGroup(this);
    using namespace palette;
    for (const auto& [colour, name] :
         {std::pair(sand, Tr::tr("Sand")), std::pair(leaf, Tr::tr("Meadow")), std::pair(forest, Tr::tr("Forest")),
          std::pair(pineWood, Tr::tr("Earth")), std::pair(stone, Tr::tr("Stone")),
          std::pair(blossom, Tr::tr("Flowers")), std::pair(white, Tr::tr("Snow"))}) {
        QAction* choice = colours->addAction(m_viewBar->addAction(
            swatch(colour), {}, this, [&settings, chosen = colour] { settings.brushColour = chosen; }));
        choice->setToolTip(name);
        choice->setCheckable(true);
        choice->setChecked(colour == sand);
        m_shownWhile.emplace_back(choice, [this] {
            return m_tools && m_tools->checkedAction() && m_tools->checkedAction()->objectName() == "paint";
        });
    }
}

void EditorWindow::makeToolActions(QMenu* menu, QToolBar* bar) {
    m_tools = new QActionGroup(this);
    const Condition inStudio = [this] { return document().scene() && document().scene()->walkable(); },
                    onMap = [this] { return document().scene() && !document().scene()->walkable(); };
    const Condition forCharacter = [this] { return document().selected() && document().selected()->as<Character>(); };
    Condition shown;
    const auto inBar = [&](QAction* made, const QString& tip = {}) {
        if (!tip.isEmpty()) made->setToolTip(tip);
        bar->addAction(made);
        if (shown) m_shownWhile.emplace_back(made, shown);
        return made;
    };
    const auto separate = [&] {
        m_shownWhile.emplace_back(bar->addSeparator(), shown);
        menu->addSeparator();
    };
    const auto tool = [&](const char* name, const QString& text, const QString& tip,
                          const std::function<std::unique_ptr<Tool>()>& make, const Condition& available = {}) {
        QAction* made = action(
            menu, name, text, {},
            [this, make] {
                m_shelf->clearChoice();
                m_view->setTool(make());
                m_view->setFocus();
            },
            available ? available : shown);
        made->setCheckable(true);
        return m_tools->addAction(inBar(made, tip));
    };
    const auto placing = [this](const ObjectData& data) {
        return [=, this] { return std::make_unique<PlaceTool>(m_view->toolContext(), Object{.data = data}); };
    };
    const auto making = [this]<class Kind>(std::type_identity<Kind>, auto argument) {
        return [=, this] { return std::make_unique<Kind>(m_view->toolContext(), argument); };
    };
    const auto spanning = [&](SpanTool::Makes makes) { return making(std::type_identity<SpanTool>(), makes); };
    const auto outlining = [&](OutlineTool::Makes makes) { return making(std::type_identity<OutlineTool>(), makes); };
    const auto opening = [&](OpeningKind kind) { return making(std::type_identity<OpeningTool>(), kind); };

    // The bar must fit a window 1366 pixels wide, so the rarer tools share one button.
    auto* zones = new QMenu(bar);
    auto* zonesButton = new QAction(icon("zones"), Tr::tr("Zones"), this);
    zonesButton->setObjectName("zones");
    zonesButton->setCheckable(true);
    const auto showZoneTool = [=, this] {
        zonesButton->setChecked(zones->actions().contains(m_tools->checkedAction()));
    };
    connect(zonesButton, &QAction::triggered, this, [=] {
        showZoneTool();
        const QWidget* button = bar->widgetForAction(zonesButton);
        zones->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    const auto amongZones = [&](QAction* made) {
        bar->removeAction(made);
        zones->addAction(made);
        connect(made, &QAction::toggled, this, showZoneTool, Qt::QueuedConnection);
    };
    const auto besideView = [&](QAction* made) {
        bar->removeAction(made);
        m_viewBar->insertAction(m_viewBar->findChild<QAction*>("viewGap"), made);
        m_shownWhile.back().second = [=] { return inStudio() && forCharacter(); };
    };
    zones->setToolTipsVisible(true);

    QAction* select = tool("select", Tr::tr("Select"), Tr::tr("Select and move things (Esc)"), [] { return nullptr; });
    select->setChecked(true);
    shown = onMap;
    tool("anchor", Tr::tr("College"), Tr::tr("Place a college on the map"), placing(Anchor()));
    separate();
    inBar(action(
              menu, "terrain", Tr::tr("Island"), {},
              [this] {
                  document().edit(Tr::tr("Grow an island"), [](Project& project, Selection& at) {
                      at.pick({growIsland(project, at.scene, QRandomGenerator::global()->bounded(1, 10000))});
                  });
              },
              onMap),
          Tr::tr("Grow an island, or give yours another coast"));
    const auto brush = [&](const char* name, const QString& text, const QString& tip, Brush kind) {
        tool(name, text, tip, making(std::type_identity<TerrainTool>(), kind),
             [=, this] { return onMap() && document().scene()->first<Terrain>(); });
    };
    brush("raise", Tr::tr("Raise"), Tr::tr("Raise the ground"), Brush::Raise);
    brush("lower", Tr::tr("Lower"), Tr::tr("Lower the ground"), Brush::Lower);
    brush("flatten", Tr::tr("Flatten"), Tr::tr("Level the ground"), Brush::Flatten);
    brush("smooth", Tr::tr("Smooth"), Tr::tr("Smooth the ground"), Brush::Smooth);
    brush("paint", Tr::tr("Paint"), Tr::tr("Paint the ground"), Brush::Paint);
    brush("trail", Tr::tr("Path"), Tr::tr("Lay a footpath"), Brush::Path);
    brush("erase", Tr::tr("Erase"), Tr::tr("Rub out paint and paths"), Brush::Erase);
    brush("trees", Tr::tr("Trees"), Tr::tr("Scatter trees"), Brush::Trees);

    shown = inStudio;
    tool("room", Tr::tr("Room"), Tr::tr("Draw a room, or walls"), outlining(OutlineTool::Makes::Room));
    tool("door", Tr::tr("Door"), Tr::tr("Put a door into a wall"), opening(OpeningKind::Door));
    tool("window", Tr::tr("Window"), Tr::tr("Put a window into a wall"), opening(OpeningKind::Window));
    separate();
    tool("spawn", Tr::tr("Spawn"), Tr::tr("Place the spot where students arrive in a studio"), placing(Spawn()));
    tool("bookshelf", Tr::tr("Shelf"), Tr::tr("Place a bookshelf for videos and PDFs"),
         placing(Bookshelf{{kitModel("bookshelf")}}));
    tool("practice-table", Tr::tr("Table"), Tr::tr("Place a practice table for PDFs and videos"),
         placing(PracticeTable{{kitModel("practice-table")}}));

    tool("character", Tr::tr("Character"), Tr::tr("Place a character"), placing(characterPreset(Preset::Standard)));
    besideView(tool(
        "route", Tr::tr("Route"), Tr::tr("Click patrol points for the selected character"),
        [this] { return std::make_unique<RouteTool>(m_view->toolContext()); }, forCharacter));
    besideView(tool("zone", Tr::tr("Zone"), Tr::tr("Draw a patrol zone for the selected character"),
                    outlining(OutlineTool::Makes::PatrolZone), forCharacter));
    inBar(zonesButton, Tr::tr("Camera zones, trigger zones, walking areas and links"));
    amongZones(tool("camera-zone", Tr::tr("Camera zone"), Tr::tr("Drag a zone in which the student's camera turns"),
                    spanning(SpanTool::Makes::CameraView)));
    amongZones(tool("trigger-zone", Tr::tr("Trigger zone"), Tr::tr("Drag a zone for characters to react to"),
                    spanning(SpanTool::Makes::Trigger)));
    separate();
    m_bakeAction = inBar(action(
                             menu, "bake", Tr::tr("Bake"), Qt::CTRL | Qt::Key_B,
                             [this] {
                                 m_bake->setEnabled(!m_bake->enabled());
                                 if (m_bake->enabled()) m_tabs->setCurrentIndex(NavMeshTab);
                             },
                             inStudio),
                         Tr::tr("Bake the navmesh and show where people can walk (Ctrl+B)"));
    m_bakeAction->setCheckable(true);
    tool("paths", Tr::tr("Paths"), Tr::tr("Click two points to compare paths between them"), [this] {
        if (!m_bake->enabled()) m_bake->setEnabled(true);
        document().select(ObjectId());
        m_tabs->setCurrentIndex(PathLabTab);
        return std::make_unique<PathTool>(m_view->toolContext(), m_pathLab->ends(), [this](const PathEnds& ends) {
            m_tabs->setCurrentIndex(PathLabTab);
            m_pathLab->setEnds(ends);
        });
    });
    amongZones(tool("nav-volume", Tr::tr("Walking area"),
                    Tr::tr("Drag an area that is blocked, avoided or for staff only"),
                    spanning(SpanTool::Makes::WalkingArea)));
    amongZones(tool("nav-link", Tr::tr("Link"), Tr::tr("Drag a lift or a jump between two floors"),
                    spanning(SpanTool::Makes::Link)));

    QAction* simulate = m_tools->addAction(action(
        menu, "simulate", Tr::tr("Simulate"), Qt::Key_F6,
        [this] {
            if (m_simulate->active()) return m_view->setTool(nullptr);
            commitTyping();
            m_simulate->start();
            m_simulate->parentWidget()->show();
            m_simulate->parentWidget()->raise();
            m_view->setFocus();
        },
        inStudio));
    simulate->setCheckable(true);
    simulate->setToolTip(Tr::tr("Watch the characters here, with a stand-in student (F6)"));

    connect(m_view, &SceneView::backToSelecting, this, [this, select] {
        select->setChecked(true);
        m_shelf->clearChoice();
    });
    connect(m_shelf, &ModelShelf::chosen, this, &EditorWindow::place);
    connect(m_shelf, &ModelShelf::carried, this, [this](QPoint global, bool drop) {
        if (const QPoint pixel = m_view->mapFromGlobal(global); m_view->rect().contains(pixel))
            m_view->carry(pixel, drop);
    });
}

} // namespace quad
