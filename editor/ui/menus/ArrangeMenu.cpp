#include "editor/ui/menus/ArrangeMenu.h"

#include "editor/document/Edits.h"
#include "editor/tools/Arrange.h"
#include "editor/tools/CarriedObjects.h"
#include "editor/tools/HandleDrags.h"

#include <QStatusBar>

namespace quad {

namespace {

/// One entry for each other college; or, with none selected, for each pair.
void listSwaps(QMenu& menu, Document& document) {
    QList<College> placed = document.project().colleges;
    placed.removeIf([&](const College& college) { return !document.scene()->find(college.anchor); });
    const College* selected = document.project().collegeAt(document.selection().object);
    for (const College& one : std::as_const(placed)) {
        if (selected && selected->id != one.id) continue;
        QMenu* list = selected ? &menu : menu.addMenu(buttonText(one.name));
        for (const College& other : std::as_const(placed))
            if (other.id != one.id)
                list->addAction(buttonText(Tr::tr("Swap with %1").arg(other.name)), &document,
                                [&document, id = one.id, plot = other.anchor] {
                                    document.edit(Tr::tr("Swap colleges"), [&](Project& project, Selection& at) {
                                        assignCollege(project, plot, id);
                                        at.pick({plot});
                                    });
                                });
    }
}

Commands::Condition whileSelected(const Document& document, int atLeast) {
    return [&document, atLeast] {
        return document.selection().object && document.selection().others.size() + 1 >= atLeast;
    };
}

void addAligning(EditorWindow& window, QMenu* menu) {
    Commands& commands = window.commands();
    const std::array<std::array<QString, 3>, 3> sides{
        {{Tr::tr("Left"), Tr::tr("Middle, left to right"), Tr::tr("Right")},
         {Tr::tr("Bottom"), Tr::tr("Middle, bottom to top"), Tr::tr("Top")},
         {Tr::tr("Back"), Tr::tr("Middle, back to front"), Tr::tr("Front")}}};
    const std::array ways{Tr::tr("Left to right"), Tr::tr("Bottom to top"), Tr::tr("Back to front")};
    QMenu *align = menu->addMenu(Tr::tr("Align")), *distribute = menu->addMenu(Tr::tr("Distribute"));
    for (const size_t way : {0, 2, 1}) {
        // As the view has them: "left" is the world's axis that lies nearest to the left of the screen.
        const auto worldAxis = [&window, way] {
            const QVector3D shown = way == 1   ? up
                                    : way == 0 ? window.view().camera().right()
                                               : facing(window.view().camera().heading);
            const int axis = way == 1 ? 1 : std::abs(shown.x()) > std::abs(shown.z()) ? 0 : 2;
            return std::pair(axis, shown[axis] < 0);
        };
        for (size_t side = 0; side < 3; ++side)
            commands.add(
                align, "align", sides[way][side], {},
                [=, &window] {
                    alignSelection(window.view().toolContext(), worldAxis().first,
                                   Side(worldAxis().second ? 2 - side : side));
                },
                whileSelected(window.document(), 2));
        align->addSeparator();
        commands.add(
            distribute, "distribute", ways[way], {},
            [=, &window] { distributeSelection(window.view().toolContext(), worldAxis().first); },
            whileSelected(window.document(), 3));
    }
}

enum class Scope { Selection, Scene };

QAction* addChange(EditorWindow& window, QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                   Scope scope, void (*change)(Object&), const Commands::Condition& available) {
    const auto perform = [=, &window] {
        window.document().edit(text, [&](Project& project, Selection& at) {
            QList<ObjectId> objects = at.objects();
            if (scope == Scope::Scene)
                for (const ObjectPtr& object : project.scene(at.scene)->objects) objects << object.id();
            changeObjects(project, at.scene, objects, change);
        });
    };
    return window.commands().add(menu, name, text, keys, perform, available);
}

} // namespace

ArrangeActions fillArrangeMenu(EditorWindow& window, QMenu* menu) {
    Commands& commands = window.commands();
    Document& document = window.document();
    ArrangeActions actions{};
    const auto turner = [&window](float degrees) {
        return [&window, degrees] {
            if (window.view().tool().turn(degrees))
                window.view().drawMarks();
            else if (window.document().selected())
                window.document().edit(Tr::tr("Turn %1").arg(window.document().selectionName()),
                                       turnSelection(pivotOf(window.document()), 1, degrees,
                                                     objectsCarriedBySelection(window.view().toolContext()).keys()));
        };
    };
    actions.turnRight = commands.add(menu, "turnRight", Tr::tr("Turn right by 45°"), Qt::Key_R, turner(-45));
    commands.add(menu, "turnLeft", Tr::tr("Turn left by 45°"), Qt::SHIFT | Qt::Key_R, turner(45));
    commands.add(
        menu, "swapColleges", Tr::tr("Swap two colleges…"), {},
        [&window] {
            auto* swaps = new QMenu(&window);
            swaps->setAttribute(Qt::WA_DeleteOnClose);
            listSwaps(*swaps, window.document());
            swaps->popup(window.view().mapToGlobal(window.view().rect().center() / 2));
        },
        [&window] {
            return window.document().scene() && window.document().scene()->isMap() &&
                   window.document().project().colleges.size() > 1;
        });
    menu->addSeparator();
    addAligning(window, menu);
    menu->addSeparator();

    const Commands::Condition hasScene = [&document] { return document.scene() != nullptr; };
    const Commands::Condition hasGroup = [&document] {
        return std::ranges::any_of(document.selectedObjects(),
                                   [](const ObjectPtr& object) { return !object->group.isEmpty(); });
    };
    const auto group = [&document] {
        document.edit(Tr::tr("Group", "verb"),
                      [](Project& project, Selection& at) { groupObjects(project, at.scene, at.objects()); });
    };
    actions.group =
        commands.add(menu, "group", Tr::tr("Group", "verb"), Qt::CTRL | Qt::Key_G, group, whileSelected(document, 2));
    actions.ungroup = addChange(
        window, menu, "ungroup", Tr::tr("Ungroup"), Qt::CTRL | Qt::SHIFT | Qt::Key_G, Scope::Selection,
        [](Object& object) { object.group.clear(); }, hasGroup);
    menu->addSeparator();
    actions.lock = addChange(
        window, menu, "lock", Tr::tr("Lock"), Qt::CTRL | Qt::Key_L, Scope::Selection,
        [](Object& object) { object.locked = true; }, whileSelected(document, 1));
    addChange(
        window, menu, "unlock", Tr::tr("Unlock all"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, Scope::Scene,
        [](Object& object) { object.locked = false; }, hasScene);
    actions.hide = addChange(
        window, menu, "hide", Tr::tr("Hide while editing"), Qt::Key_H, Scope::Selection,
        [](Object& object) { object.hidden = true; }, whileSelected(document, 1));
    QObject::connect(actions.hide, &QAction::triggered, &window, [&window] {
        window.statusBar()->showMessage(Tr::tr("Hidden while editing. Shift+H shows everything again."), 6000);
    });
    addChange(
        window, menu, "showAll", Tr::tr("Show all"), Qt::SHIFT | Qt::Key_H, Scope::Scene,
        [](Object& object) { object.hidden = false; }, hasScene);
    return actions;
}

} // namespace quad
