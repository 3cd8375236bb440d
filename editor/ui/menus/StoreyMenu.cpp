#include "editor/ui/menus/StoreyMenu.h"

#include "editor/document/BuildingEdits.h"
#include "editor/tools/CornerSnap.h"
#include "editor/ui/dialogs/PlanDialogs.h"
#include "editor/ui/forms/FormPanel.h"
#include "editor/ui/shell/Theme.h"

#include <QComboBox>
#include <QToolButton>

namespace quad {

namespace {

QAction* addMenuButton(QToolBar& bar, QAction* before, QMenu* menu, const char* name) {
    auto* button = new QToolButton;
    button->setObjectName(name + QString("Menu"));
    button->setText(menu->title());
    button->setIcon(icon(name));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QObject::connect(button, &QToolButton::clicked, menu,
                     [=] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    return bar.insertWidget(before, button);
}

QAction* addStoreySwitch(EditorWindow& window, QAction* before) {
    auto* storeys = new QComboBox;
    storeys->setObjectName("storey");
    storeys->setAccessibleName(Tr::tr("Storey"));
    storeys->setToolTip(Tr::tr("Tools act on this storey, and those above it are hidden (Page Up, Page Down)"));
    storeys->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QObject::connect(
        &window, &EditorWindow::stateChanged, storeys, [&window, storeys, shown = QList<Storey>()]() mutable {
            const Scene* scene = window.document().scene();
            if (const QList<Storey> now = scene ? scene->storeys : QList<Storey>(); std::exchange(shown, now) != now) {
                storeys->clear();
                for (const Storey& storey : now) storeys->insertItem(0, storey.title().left(24), storey.number);
            }
            storeys->setCurrentIndex(storeys->findData(window.view().toolContext().storey().value_or(0)));
        });
    QObject::connect(storeys, &QComboBox::activated, &window, [&window, storeys] {
        window.view().setStorey(storeys->currentData().toInt());
        window.view().setFocus();
    });
    return window.area().bar().insertWidget(before, storeys);
}

void fillStoreysMenu(EditorWindow& window, QMenu* menu, const Commands::Condition& indoors) {
    Document& document = window.document();
    const auto present = [&window] { return window.view().toolContext().storey().value_or(0); };
    const auto add = [&](const char* name, const QString& text, const std::function<int(Project&, SceneId)>& change,
                         const Commands::Condition& available) {
        const auto perform = [=, &window, &document] {
            int number = 0;
            document.edit(text, [&](Project& project, Selection& selection) {
                number = change(project, selection.scene);
                selection.pick({});
            });
            window.view().setStorey(number);
        };
        window.commands().add(menu, name, text, {}, perform, available);
    };
    add(
        "addStorey", Tr::tr("Add a storey on top"),
        [](Project& project, SceneId id) { return addStorey(*project.scene(id), StoreyEnd::Top); }, indoors);
    add(
        "addBasement", Tr::tr("Add a basement"),
        [](Project& project, SceneId id) { return addStorey(*project.scene(id), StoreyEnd::Bottom); }, indoors);
    add(
        "duplicateStorey", Tr::tr("Put a copy of this storey on top"),
        [present](Project& project, SceneId id) { return duplicateStorey(project, id, present()); }, indoors);
    add(
        "removeStorey", Tr::tr("Remove this storey"),
        [present](Project& project, SceneId id) {
            removeStorey(project, id, present());
            return 0;
        },
        [=, &document] { return indoors() && canRemoveStorey(*document.scene(), present()); });
    menu->addSeparator();
    for (const int step : {1, -1})
        window.commands().add(
            menu, step > 0 ? "up" : "down",
            step > 0 ? Tr::tr("Show the storey above") : Tr::tr("Show the storey below"),
            step > 0 ? Qt::Key_PageUp : Qt::Key_PageDown, [=, &window] { window.view().setStorey(present() + step); },
            [=, &document] { return indoors() && document.scene()->storey(present() + step); });
}

} // namespace

void addStoreyMenu(EditorWindow& window, QMenu* menu, QAction* viewBarGap) {
    Commands& commands = window.commands();
    QToolBar& bar = window.area().bar();
    const Document& document = window.document();
    const auto free = [&window] { return window.document().scene() && !window.view().tool().usesBrush(); };
    const auto indoors = [&document] { return document.scene() && !document.scene()->isMap(); };
    // A character's own tools need the room.
    const auto roomy = [=, &document] {
        return free() && !(document.selected() && document.selected()->as<Character>());
    };
    menu->addSeparator();
    commands.showWhile(addStoreySwitch(window, viewBarGap),
                       [&document] { return document.scene() && document.scene()->storeys.size() > 1; });
    QMenu* storeys = menu->addMenu(Tr::tr("Storeys"));
    fillStoreysMenu(window, storeys, indoors);
    commands.showWhile(addMenuButton(bar, viewBarGap, storeys, "floor"), [=] { return indoors() && roomy(); });

    QMenu* tracing = menu->addMenu(Tr::tr("Trace"));
    commands.add(
        tracing, "floor-plan", Tr::tr("Lay a plan under this…"), {},
        [&window] { askForPlan(window.workspace(), window.view()); }, free);
    commands.add(
        tracing, "planScale", Tr::tr("Set the plan's scale"), {}, [&window] { startScalingPlan(window.view()); },
        [&document] { return document.scene() && document.scene()->first<FloorPlan>(); });
    commands.showWhile(addMenuButton(bar, viewBarGap, tracing, "floor-plan"), roomy);
    QObject::connect(&window.view(), &SceneView::storeyChanged, &window, [&window] {
        if (auto* inspector = dynamic_cast<FormPanel*>(window.findChild<QWidget*>("inspector"))) inspector->sync();
    });
}

} // namespace quad
