#include "editor/ui/menus/ToolMenu.h"

#include "editor/tools/DrawTools.h"
#include "editor/tools/OutlineTool.h"
#include "editor/tools/PlaceTool.h"
#include "editor/tools/TerrainTool.h"
#include "editor/ui/menus/BrushOptions.h"
#include "editor/ui/shell/Theme.h"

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
          m_tools(new QActionGroup(&window)), m_zones(new QMenu(bar)),
          m_zonesButton(new QAction(icon("zones"), Tr::tr("Zones"), &window)) {
        const Document& document = window.document();
        m_inStudio = [&document] { return document.scene() && document.scene()->walkable(); };
        m_onMap = [&document] { return document.scene() && !document.scene()->walkable(); };
    }

    ToolActions build() {
        addSelectTool();
        addMapTools();
        addBuildingTools();
        addCharacterTools();
        addZoneTools();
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

    void addStudioTool(const char* name, const QString& text, const QString& tip, const ToolMaker& make) {
        showInBar(addTool(name, text, tip, make, m_inStudio), m_inStudio);
    }

    QAction* addBrush(const char* name, const QString& text, const QString& tip, Brush brush) {
        const auto hasTerrain = [onMap = m_onMap, &document = m_window.document()] {
            return onMap() && document.scene()->first<Terrain>();
        };
        return showInBar(addTool(name, text, tip, maker<TerrainTool>(brush), hasTerrain), m_onMap);
    }

    /// The bar must fit a window 1366 pixels wide, so these rarer tools share one button.
    void addZoneTool(const char* name, const QString& text, const QString& tip, SpanTool::Makes makes) {
        QAction* tool = addTool(name, text, tip, maker<SpanTool>(makes), m_inStudio);
        m_commands.showWhile(tool, m_inStudio);
        m_zones->addAction(tool);
        QObject::connect(tool, &QAction::toggled, &m_commands, zoneButtonUpdater(), Qt::QueuedConnection);
    }

    std::function<void()> zoneButtonUpdater() const {
        return [button = m_zonesButton, zones = m_zones, tools = m_tools] {
            button->setChecked(zones->actions().contains(tools->checkedAction()));
        };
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
        showInBar(addTool("anchor", Tr::tr("College"), Tr::tr("Place a college on the map"), placer(Anchor()), m_onMap),
                  m_onMap);
        addSeparator(m_onMap);
        const auto grow = [&document = m_window.document()] {
            document.edit(Tr::tr("Grow an island"), [](Project& project, Selection& at) {
                at.pick({growIsland(project, at.scene, QRandomGenerator::global()->bounded(1, 10000))});
            });
        };
        QAction* island = showInBar(m_commands.add(m_menu, "terrain", Tr::tr("Island"), {}, grow, m_onMap), m_onMap);
        island->setToolTip(Tr::tr("Grow an island, or give yours another coast"));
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
        addStudioTool("room", Tr::tr("Room"), Tr::tr("Draw a room, or walls"),
                      maker<OutlineTool>(OutlineTool::Makes::Room));
        addStudioTool("door", Tr::tr("Door"), Tr::tr("Put a door into a wall"), maker<OpeningTool>(OpeningKind::Door));
        addStudioTool("window", Tr::tr("Window"), Tr::tr("Put a window into a wall"),
                      maker<OpeningTool>(OpeningKind::Window));
        addSeparator(m_inStudio);
        addStudioTool("spawn", Tr::tr("Spawn"), Tr::tr("Place the spot where students arrive in a studio"),
                      placer(Spawn()));
        addStudioTool("bookshelf", Tr::tr("Shelf"), Tr::tr("Place a bookshelf for videos and PDFs"),
                      placer(Bookshelf{{kitModel("bookshelf")}}));
        addStudioTool("practice-table", Tr::tr("Table"), Tr::tr("Place a practice table for PDFs and videos"),
                      placer(PracticeTable{{kitModel("practice-table")}}));
    }

    void addCharacterTools() {
        addStudioTool("character", Tr::tr("Character"), Tr::tr("Place a character"),
                      placer(characterPreset(Preset::Standard)));
        const Commands::Condition forCharacter = [inStudio = m_inStudio, &document = m_window.document()] {
            return inStudio() && document.selected() && document.selected()->as<Character>();
        };
        const ToolMaker route = [&view = m_window.view()] { return std::make_unique<RouteTool>(view.toolContext()); };
        for (QAction* tool : {addTool("route", Tr::tr("Route"),
                                      Tr::tr("Click patrol points for the selected character"), route, forCharacter),
                              addTool("zone", Tr::tr("Zone"), Tr::tr("Draw a patrol zone for the selected character"),
                                      maker<OutlineTool>(OutlineTool::Makes::PatrolZone), forCharacter)}) {
            m_window.area().bar().insertAction(m_viewBarGap, tool);
            m_commands.showWhile(tool, forCharacter);
        }
    }

    void addZoneTools() {
        m_zones->setToolTipsVisible(true);
        m_zonesButton->setObjectName("zones");
        m_zonesButton->setCheckable(true);
        m_zonesButton->setToolTip(Tr::tr("Camera zones, trigger zones, walking areas and links"));
        const auto popUp = [update = zoneButtonUpdater(), bar = m_bar, action = m_zonesButton, zones = m_zones] {
            update();
            const QWidget* button = bar->widgetForAction(action);
            zones->popup(button->mapToGlobal(button->rect().bottomLeft()));
        };
        QObject::connect(showInBar(m_zonesButton, m_inStudio), &QAction::triggered, &m_commands, popUp);
        addZoneTool("camera-zone", Tr::tr("Camera zone"), Tr::tr("Drag a zone in which the student's camera turns"),
                    SpanTool::Makes::CameraView);
        addZoneTool("trigger-zone", Tr::tr("Trigger zone"), Tr::tr("Drag a zone for characters to react to"),
                    SpanTool::Makes::Trigger);
        addSeparator(m_inStudio);
    }

    /// Returns Bake.
    QAction* addWalkingTools() {
        EditorWindow& window = m_window;
        const auto toggleBake = [&window] {
            window.bake().setEnabled(!window.bake().enabled());
            if (window.bake().enabled()) window.panels().show(Panels::Details::NavMesh);
        };
        QAction* bake = m_commands.add(m_menu, "bake", Tr::tr("Bake"), Qt::CTRL | Qt::Key_B, toggleBake, m_inStudio);
        bake->setToolTip(Tr::tr("Bake the navmesh and show where people can walk (Ctrl+B)"));
        bake->setCheckable(true);
        showInBar(bake, m_inStudio);
        QObject::connect(&window, &EditorWindow::stateChanged, bake,
                         [&window, bake] { bake->setChecked(window.bake().enabled()); });
        addStudioTool("paths", Tr::tr("Paths"), Tr::tr("Click two points to compare paths between them"), [&window] {
            if (!window.bake().enabled()) window.bake().setEnabled(true);
            window.document().select(ObjectId());
            Panels& panels = window.panels();
            panels.show(Panels::Details::PathLab);
            return std::make_unique<PathTool>(window.view().toolContext(), panels.pathLab().ends(),
                                              [&panels](const PathEnds& ends) {
                                                  panels.show(Panels::Details::PathLab);
                                                  panels.pathLab().setEnds(ends);
                                              });
        });
        addZoneTool("nav-volume", Tr::tr("Walking area"),
                    Tr::tr("Drag an area that is blocked, avoided or for staff only"), SpanTool::Makes::WalkingArea);
        addZoneTool("nav-link", Tr::tr("Link"), Tr::tr("Drag a lift or a jump between two floors"),
                    SpanTool::Makes::Link);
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
            m_tools->addAction(m_commands.add(m_menu, "simulate", Tr::tr("Simulate"), Qt::Key_F6, toggle, m_inStudio));
        simulate->setCheckable(true);
        simulate->setToolTip(Tr::tr("Watch the characters here, with a stand-in student (F6)"));
        // The map has no characters, and its many tools need the room.
        m_commands.showWhile(simulate, std::not_fn(m_onMap));
        return simulate;
    }

    void connectLibrary() {
        SceneView& view = m_window.view();
        const auto place = [&view, tools = m_tools, &document = m_window.document()](const Object& prototype,
                                                                                     const ModelRef& building) {
            if (!document.scene()) return;
            if (QAction* checked = tools->checkedAction()) checked->setChecked(false);
            // Stations, characters and colleges mean nothing in the other kind of scene, where they are only scenery.
            const bool fits =
                prototype.as<Prop>() || (prototype.as<Anchor>() != nullptr) != document.scene()->walkable();
            const Object scenery{.name = prototype.name, .data = Prop{building ? building : prototype.model()}};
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
    QMenu* m_zones;
    QAction* m_zonesButton;
    Commands::Condition m_inStudio, m_onMap;
};

} // namespace

ToolActions fillToolMenu(EditorWindow& window, QMenu* menu, QToolBar* bar, QAction* viewBarGap) {
    return ToolMenuBuilder(window, menu, bar, viewBarGap).build();
}

} // namespace quad
