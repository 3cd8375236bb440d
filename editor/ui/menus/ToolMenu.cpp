#include "editor/ui/menus/ToolMenu.h"

#include "editor/tools/DrawTools.h"
#include "editor/tools/OpeningTool.h"
#include "editor/tools/OutlineTool.h"
#include "editor/tools/PlaceTool.h"
#include "editor/tools/TerrainTool.h"
#include "editor/tools/TwoClickTools.h"
#include "editor/ui/menus/BrushOptions.h"
#include "editor/ui/shell/Theme.h"
#include "runtime/assets/kit/Kit.h"

#include <QActionGroup>
#include <QRandomGenerator>

namespace quad {

namespace {

using ToolMaker = std::function<std::unique_ptr<Tool>()>;

/// Adds the tools of one window to its menu and its bars.
class ToolMenuBuilder {
public:
    ToolMenuBuilder(EditorWindow& window, QMenu* menu, QToolBar* bar, QAction* viewBarGap)
        : m_window(window), m_commands(window.commands()), m_menu(menu), m_bar(bar), m_viewBarGap(viewBarGap),
          m_tools(new QActionGroup(&window)) {
        const Document& document = window.document();
        m_inStudio = [&document] { return document.scene() && !document.scene()->isMap(); };
        m_anywhere = [&document] { return document.scene() != nullptr; };
        m_onMap = [&document] { return document.scene() && document.scene()->isMap(); };
    }

    ToolActions build() {
        addSelectTool();
        addMapTools();
        addBuildingTools();
        addCharacterTools();
        addZoneTools();
        m_commands.showWhile(m_bar->addSeparator(), m_anywhere);
        m_menu->addSeparator();
        QAction* bake = addWalkingTools();
        connectLibrary();
        return {bake, addSimulation()};
    }

private:
    template <class Kind, class Argument>
    ToolMaker maker(const Argument& argument) const {
        return [&view = m_window.view(), argument] { return std::make_unique<Kind>(view.toolContext(), argument); };
    }

    ToolMaker placer(const ObjectData& data) const { return maker<PlaceTool>(Object{.data = data}); }

    ToolMaker outliner(const ObjectData& data) const { return maker<OutlineTool>(data); }

    QAction* addTool(const char* name, const QString& text, const QString& tip, const ToolMaker& make,
                     const Commands::Condition& available) {
        const auto choose = [&window = m_window, make] {
            window.panels().shelf().clearChoice();
            window.view().setTool(make());
            window.view().setFocus();
        };
        QAction* tool = m_tools->addAction(m_commands.add(m_menu, name, text, {}, choose, available));
        tool->setCheckable(true);
        tool->setToolTip(tip);
        return tool;
    }

    QAction* showInBar(QAction* action, const Commands::Condition& shown) {
        m_bar->addAction(action);
        m_commands.showWhile(action, shown);
        return action;
    }

    void addBarTool(const char* name, const QString& text, const QString& tip, const ToolMaker& make,
                    const Commands::Condition& shown) {
        showInBar(addTool(name, text, tip, make, shown), shown);
    }

    /// The bar must fit a window 1366 pixels wide, so rarer tools share a button.
    QMenu* addGroup(const char* name, const QString& text, const QString& tip, const Commands::Condition& shown) {
        auto* group = new QMenu(m_bar);
        group->setToolTipsVisible(true);
        auto* button = new QAction(icon(name), text, &m_window);
        button->setObjectName(name);
        button->setCheckable(true);
        button->setToolTip(tip);
        const auto update = [button, group, tools = m_tools] {
            button->setChecked(group->actions().contains(tools->checkedAction()));
        };
        const auto popUp = [=, bar = m_bar] {
            update();
            const QWidget* widget = bar->widgetForAction(button);
            group->popup(widget->mapToGlobal(widget->rect().bottomLeft()));
        };
        QObject::connect(showInBar(button, shown), &QAction::triggered, &m_commands, popUp);
        QObject::connect(&m_window.view(), &SceneView::hintChanged, &m_commands, update, Qt::QueuedConnection);
        return group;
    }

    QAction* addGroupTool(QMenu* group, const char* name, const QString& text, const QString& tip,
                          const ToolMaker& make, const Commands::Condition& shown) {
        QAction* tool = addTool(name, text, tip, make, shown);
        m_commands.showWhile(tool, shown);
        group->addAction(tool);
        return tool;
    }

    void addSeparator(const Commands::Condition& shown) {
        m_commands.showWhile(m_bar->addSeparator(), shown);
        m_menu->addSeparator();
    }

    void addSelectTool() {
        QAction* select =
            addTool("select", Tr::tr("Select"), Tr::tr("Select and move things (Esc)"), [] { return nullptr; }, {});
        select->setChecked(true);
        m_bar->addAction(select);
        QObject::connect(&m_window.view(), &SceneView::backToSelecting, &m_commands, [&window = m_window, select] {
            select->setChecked(true);
            window.panels().shelf().clearChoice();
        });
    }

    void addMapTools() {
        addGroundTools();
        addBarTool("anchor", Tr::tr("College"), Tr::tr("Place a college on the map"), placer(Anchor()), m_onMap);
        addBarTool("building", Tr::tr("Building"), Tr::tr("Draw a building by its footprint"), outliner(Building()),
                   m_onMap);
    }

    void addGroundTools() {
        QMenu* group = addGroup("ground", Tr::tr("Ground"),
                                Tr::tr("Make an island or mainland, and shape, paint and plant it"), m_onMap);
        const auto grow = [&document = m_window.document()] {
            document.edit(Tr::tr("Grow an island"), [](Project& project, Selection& at) {
                at.pick({growIsland(project, at.scene, QRandomGenerator::global()->bounded(1, 10000))});
            });
        };
        QAction* island = m_commands.add(m_menu, "terrain", Tr::tr("Island"), {}, grow, m_onMap);
        island->setToolTip(Tr::tr("Grow an island, or give yours another coast"));
        group->addAction(island);
        addGroupTool(group, "mainland", Tr::tr("Mainland"), Tr::tr("Draw level ground, up to 5 km across"),
                     outliner(GroundArea{.cover = Cover::Land}), m_onMap);
        group->addSeparator();
        const auto hasTerrain = [onMap = m_onMap, &document = m_window.document()] {
            return onMap() && document.scene()->first<Terrain>();
        };
        const auto addBrush = [&](const char* name, const QString& text, const QString& tip, Brush brush) {
            return addGroupTool(group, name, text, tip, maker<TerrainTool>(brush), hasTerrain);
        };
        addBrush("raise", Tr::tr("Raise"), Tr::tr("Raise the ground"), Brush::Raise);
        addBrush("lower", Tr::tr("Lower"), Tr::tr("Lower the ground"), Brush::Lower);
        addBrush("flatten", Tr::tr("Flatten"), Tr::tr("Level the ground"), Brush::Flatten);
        addBrush("smooth", Tr::tr("Smooth"), Tr::tr("Smooth the ground"), Brush::Smooth);
        QAction* paint = addBrush("paint", Tr::tr("Paint"), Tr::tr("Paint the ground"), Brush::Paint);
        addBrush("trail", Tr::tr("Path"), Tr::tr("Lay a footpath"), Brush::Path);
        addBrush("erase", Tr::tr("Erase"), Tr::tr("Rub out paint and paths"), Brush::Erase);
        addBrush("trees", Tr::tr("Trees"), Tr::tr("Scatter trees"), Brush::Trees);
        addBrushOptions(m_window, m_viewBarGap, paint);
    }

    void addBuildingTools() {
        addBarTool("room", Tr::tr("Room"), Tr::tr("Draw a room, or walls"), outliner(Room()), m_inStudio);
        addBarTool("door", Tr::tr("Door"), Tr::tr("Put a door into a wall"), maker<OpeningTool>(OpeningKind::Door),
                   m_anywhere);
        addBarTool("window", Tr::tr("Window"), Tr::tr("Put a window into a wall"),
                   maker<OpeningTool>(OpeningKind::Window), m_inStudio);
        addDrawingTools();
        addSeparator(m_anywhere);
        addBarTool("spawn", Tr::tr("Spawn"), Tr::tr("Place the spot where students arrive"), placer(Spawn()),
                   m_anywhere);
        addBarTool("bookshelf", Tr::tr("Shelf"), Tr::tr("Place a bookshelf for videos and PDFs"),
                   placer(Bookshelf{{kitModel("bookshelf")}}), m_inStudio);
        addBarTool("practice-table", Tr::tr("Table"), Tr::tr("Place a practice table for PDFs and videos"),
                   placer(PracticeTable{{kitModel("practice-table")}}), m_inStudio);
    }

    void addDrawingTools() {
        QMenu* group = addGroup("build", Tr::tr("Build"),
                                Tr::tr("Stairs, ramps, lifts, corridors, roads, water and fences"), m_anywhere);
        const auto addWay = [&](WayKind kind, float width) {
            addGroupTool(group, keyOf(kind), labelOf(kind), {}, outliner(Way{.form = kind, .width = width}), m_onMap);
        };
        addWay(WayKind::Footpath, 2.5F);
        addWay(WayKind::Road, 6);
        addWay(WayKind::Steps, 2.5F);
        addWay(WayKind::Fence, 0.1F);
        addWay(WayKind::Hedge, 0.8F);
        for (const Cover cover : {Cover::Square, Cover::Lawn, Cover::Pitch, Cover::Water})
            addGroupTool(group, keyOf(cover), labelOf(cover), {}, outliner(GroundArea{.cover = cover}), m_onMap);
        const Room corridor{.flooring = Flooring::Tiles, .floor = QColor(0xD8, 0xC4, 0xA4), .corridor = true};
        addGroupTool(group, "corridor", Tr::tr("Corridor"), Tr::tr("Draw a room that students only pass through"),
                     outliner(corridor), m_inStudio);
        addGroupTool(group, "gap", Tr::tr("Take a wall away"), {}, maker<OpeningTool>(OpeningKind::Gap), m_inStudio);
        group->addSeparator();
        addGroupTool(group, "stairs", Tr::tr("Stairs"), Tr::tr("Click the bottom, then the top"),
                     maker<ClimbTool>(ObjectData(Stairs())), m_anywhere);
        addGroupTool(group, "ramp", Tr::tr("Ramp"), Tr::tr("Click the bottom, then the top"),
                     maker<ClimbTool>(ObjectData(Stairs{.ramp = true, .width = 1.6F})), m_anywhere);
        addGroupTool(group, "lift", Tr::tr("Lift"), Tr::tr("Click its middle, then the side of its door"),
                     maker<ClimbTool>(ObjectData(LiftShaft())), m_inStudio);
    }

    void addCharacterTools() {
        addBarTool("character", Tr::tr("Character"), Tr::tr("Place a character"),
                   placer(characterPreset(Preset::Standard)), m_anywhere);
        const Commands::Condition forCharacter = [&document = m_window.document()] {
            return document.selected() && document.selected()->as<Character>();
        };
        const ToolMaker route = [&view = m_window.view()] { return std::make_unique<RouteTool>(view.toolContext()); };
        for (QAction* tool : {addTool("route", Tr::tr("Route"),
                                      Tr::tr("Click patrol points for the selected character"), route, forCharacter),
                              addTool("zone", Tr::tr("Zone"), Tr::tr("Draw a patrol zone for the selected character"),
                                      outliner(Character()), forCharacter)}) {
            m_window.area().bar().insertAction(m_viewBarGap, tool);
            m_commands.showWhile(tool, forCharacter);
        }
    }

    void addZoneTools() {
        QMenu* group = addGroup("zones", Tr::tr("Zones"),
                                Tr::tr("Camera zones, trigger zones, walking areas and links"), m_anywhere);
        const auto add = [&](const char* name, const QString& text, const QString& tip, SpanTool::Makes makes) {
            addGroupTool(group, name, text, tip, maker<SpanTool>(makes), m_anywhere);
        };
        add("camera-zone", Tr::tr("Camera zone"), Tr::tr("Drag a zone in which the student's camera turns"),
            SpanTool::Makes::CameraView);
        add("trigger-zone", Tr::tr("Trigger zone"), Tr::tr("Drag a zone for characters to react to"),
            SpanTool::Makes::Trigger);
        add("nav-volume", Tr::tr("Walking area"), Tr::tr("Drag an area that is blocked, avoided or for staff only"),
            SpanTool::Makes::WalkingArea);
        add("nav-link", Tr::tr("Link"), Tr::tr("Drag a lift or a jump between two floors"), SpanTool::Makes::Link);
    }

    /// Returns Bake.
    QAction* addWalkingTools() {
        EditorWindow& window = m_window;
        const auto toggleBake = [&window] {
            window.bake().setEnabled(!window.bake().enabled());
            if (window.bake().enabled()) window.panels().show(Panels::Details::NavMesh);
        };
        QAction* bake = m_commands.add(m_menu, "bake", Tr::tr("Bake"), Qt::CTRL | Qt::Key_B, toggleBake, m_anywhere);
        bake->setToolTip(Tr::tr("Bake the navmesh and show where people can walk (Ctrl+B)"));
        bake->setCheckable(true);
        showInBar(bake, m_anywhere);
        QObject::connect(&window, &EditorWindow::stateChanged, bake,
                         [&window, bake] { bake->setChecked(window.bake().enabled()); });
        addBarTool(
            "paths", Tr::tr("Paths"), Tr::tr("Click two points to compare paths between them"),
            [&window] {
                if (!window.bake().enabled()) window.bake().setEnabled(true);
                window.document().select(ObjectId());
                Panels& panels = window.panels();
                panels.show(Panels::Details::PathLab);
                return std::make_unique<PathTool>(window.view().toolContext(), panels.pathLab().ends(),
                                                  [&panels](const PathEnds& ends) {
                                                      panels.show(Panels::Details::PathLab);
                                                      panels.pathLab().setEnds(ends);
                                                  });
            },
            m_anywhere);
        return bake;
    }

    QAction* addSimulation() {
        const auto toggle = [&window = m_window] {
            if (window.panels().simulation().active()) return window.view().setTool(nullptr);
            window.commitTyping();
            window.panels().simulation().start();
            window.panels().showSimulation();
            window.view().setFocus();
        };
        QAction* simulate =
            m_tools->addAction(m_commands.add(m_menu, "simulate", Tr::tr("Simulate"), Qt::Key_F6, toggle, m_anywhere));
        simulate->setCheckable(true);
        simulate->setToolTip(Tr::tr("Watch the characters here, with a stand-in student (F6)"));
        m_commands.showWhile(simulate, [] { return true; });
        return simulate;
    }

    void connectLibrary() {
        SceneView& view = m_window.view();
        const auto place = [&view, tools = m_tools, &document = m_window.document()](const Object& prototype,
                                                                                     const ModelRef& building) {
            if (!document.scene()) return;
            if (QAction* checked = tools->checkedAction()) checked->setChecked(false);
            // Indoors, a college is only scenery.
            const bool fits = !prototype.as<Anchor>() || document.scene()->isMap();
            const KitPiece* piece = findKitPiece(building.kit);
            const Object scenery{.name = piece ? Tr::tr(piece->label) : prototype.name,
                                 .data = Prop{building ? building : prototype.model()}};
            view.setTool(std::make_unique<PlaceTool>(view.toolContext(), fits ? prototype : scenery,
                                                     fits ? building : ModelRef()));
            view.setFocus();
        };
        const ModelShelf* shelf = &m_window.panels().shelf();
        QObject::connect(shelf, &ModelShelf::chosen, &m_commands, place);
        QObject::connect(shelf, &ModelShelf::carried, &m_commands, [&view](QPoint global, bool drop) {
            if (const QPoint pixel = view.mapFromGlobal(global); view.rect().contains(pixel))
                view.input().carry(pixel, drop);
        });
    }

    EditorWindow& m_window;
    Commands& m_commands;
    QMenu* m_menu;
    QToolBar* m_bar;
    QAction* m_viewBarGap;
    QActionGroup* m_tools;
    Commands::Condition m_inStudio, m_onMap, m_anywhere;
};

} // namespace

ToolActions fillToolMenu(EditorWindow& window, QMenu* menu, QToolBar* bar, QAction* viewBarGap) {
    return ToolMenuBuilder(window, menu, bar, viewBarGap).build();
}

} // namespace quad
