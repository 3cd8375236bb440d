#include "editor/document/Clippings.h"
#include "editor/document/Edits.h"
#include "editor/tools/Arrange.h"
#include "editor/tools/HandleDrags.h"
#include "editor/tools/Riders.h"
#include "editor/ui/Dialogs.h"
#include "editor/ui/EditorWindow.h"
#include "runtime/model/ProjectJson.h"
#include "runtime/player/Hud.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>
#include <QStatusBar>
#include <QToolBar>

namespace quad {

namespace {

constexpr const char* clippingType = "application/x-quadrangle-objects";

void copySelection(const Document& document) {
    auto* data = new QMimeData;
    data->setData(clippingType, projectToJson(clipObjects(document.project(), document.selection().scene,
                                                          document.selection().objects())));
    QApplication::clipboard()->setMimeData(data);
}

void pasteInto(Document& document, QWidget* window) {
    const QMimeData* data = QApplication::clipboard()->mimeData();
    const auto clipping = projectFromJson(data ? data->data(clippingType) : QByteArray());
    if (!clipping || clipping->scenes.isEmpty() || clipping->scenes.first().objects.isEmpty()) return;
    // In the same place, unless something of its kind is there already.
    const Object& first = *clipping->scenes.first().objects.first();
    const QVector3D step = QVector3D(0.5F, 0, 0.5F) * (document.scene()->walkable() ? 1 : 10);
    QVector3D shift;
    while (shift.x() < 1000 && std::ranges::any_of(document.scene()->objects, [&](const ObjectPtr& other) {
               return (other->position - first.position - shift).length() < 0.01F && other->model() == first.model();
           }))
        shift += step;
    document.edit(Tr::tr("Paste"), [&](Project& project, Selection& at) {
        at.pick(pasteObjects(project, at.scene, *clipping, shift, PastedIds::KeepFree));
    });
    QStringList missing;
    for (const Asset& asset : clipping->assets)
        if (!document.project().asset(asset.id)) missing << QFileInfo(asset.path).fileName();
    if (!missing.isEmpty())
        showMessage(window, Tr::tr("Paste"),
                    Tr::tr("These files belong to another project. Import or attach them here too:") + '\n' +
                        missing.join('\n'));
}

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

} // namespace

void EditorWindow::makeEditActions(QMenu* menu, QToolBar* bar) {
    QUndoStack& history = document().history();
    const auto stepper = [&](const char* name, const QString& text, void (QUndoStack::*step)(),
                             bool (QUndoStack::*possible)() const) {
        QAction* made = action(
            menu, name, text, {},
            [this, step, &history] {
                commitTyping();
                (history.*step)();
            },
            [possible, &history] { return (history.*possible)(); });
        made->setIconText(text);
        bar->addAction(made);
        return made;
    };
    QAction* undo = stepper("undo", Tr::tr("Undo"), &QUndoStack::undo, &QUndoStack::canUndo);
    QAction* redo = stepper("redo", Tr::tr("Redo"), &QUndoStack::redo, &QUndoStack::canRedo);
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    connect(&history, &QUndoStack::indexChanged, this, [=, &history] {
        undo->setText(buttonText(Tr::tr("Undo %1").arg(history.undoText())));
        redo->setText(buttonText(Tr::tr("Redo %1").arg(history.redoText())));
        for (QAction* step : {undo, redo})
            step->setToolTip("<p>" + step->text().replace("&&", "&").toHtmlEscaped() + "</p>");
    });
    bar->addSeparator();
    menu->addSeparator();

    const Condition hasScene = [this] { return document().scene() != nullptr; },
                    hasSelection = [this] { return bool(document().selection().object); };
    const auto remove = [this](const QString& verb) {
        QList<ObjectId> unlocked;
        for (const ObjectPtr& object : document().selectedObjects())
            if (!object->locked) unlocked << object.id();
        document().edit(verb.arg(document().selectionName()),
                        [&](Project& project, Selection& at) { removeObjects(project, at.scene, unlocked); });
    };
    action(
        menu, "cut", Tr::tr("Cut"), QKeySequence::Cut,
        [=, this] {
            copySelection(document());
            remove(Tr::tr("Cut %1"));
        },
        hasSelection);
    action(
        menu, "copy", Tr::tr("Copy"), QKeySequence::Copy, [this] { copySelection(document()); }, hasSelection);
    action(
        menu, "paste", Tr::tr("Paste"), QKeySequence::Paste, [this] { pasteInto(document(), this); }, hasScene);
    action(
        menu, "duplicate", Tr::tr("Duplicate"), Qt::CTRL | Qt::Key_D,
        [this] {
            document().edit(
                Tr::tr("Duplicate %1").arg(document().selectionName()),
                [](Project& project, Selection& at) { at.pick(duplicateObjects(project, at.scene, at.objects())); });
        },
        hasSelection);
    action(
        menu, "delete", Tr::tr("Delete"), {}, [=] { remove(Tr::tr("Delete %1")); }, hasSelection)
        ->setShortcuts({QKeySequence::Delete, Qt::Key_Backspace});
    menu->addSeparator();
    action(
        menu, "selectAll", Tr::tr("Select all"), QKeySequence::SelectAll,
        [this] {
            QList<ObjectId> all;
            for (const ObjectPtr& object : document().scene()->objects)
                if (!object->locked && !object->hidden) all << object.id();
            document().selectAll(all);
        },
        hasScene);
}

void EditorWindow::makeArrangeActions(QMenu* menu) {
    const auto atLeast = [this](int count) -> Condition {
        return [this, count] {
            return document().selection().object && document().selection().others.size() + 1 >= count;
        };
    };
    const auto turner = [this](float degrees) {
        return [this, degrees] {
            if (m_view->tool().turn(degrees))
                m_view->drawMarks();
            else if (document().selected())
                document().edit(Tr::tr("Turn %1").arg(document().selectionName()),
                                turnSelection(pivotOf(document()), 1, degrees, ridersOf(m_view->toolContext()).keys()));
        };
    };
    action(menu, "turnRight", Tr::tr("Turn right by 45°"), Qt::Key_R, turner(-45));
    action(menu, "turnLeft", Tr::tr("Turn left by 45°"), Qt::SHIFT | Qt::Key_R, turner(45));
    action(
        menu, "swapColleges", Tr::tr("Swap two colleges…"), {},
        [this] {
            auto* swaps = new QMenu(this);
            swaps->setAttribute(Qt::WA_DeleteOnClose);
            listSwaps(*swaps, document());
            swaps->popup(m_view->mapToGlobal(m_view->rect().center() / 2));
        },
        [this] {
            return document().scene() && !document().scene()->walkable() && document().project().colleges.size() > 1;
        });
    menu->addSeparator();
    const std::array<std::array<QString, 3>, 3> sides{
        {{Tr::tr("Left"), Tr::tr("Middle, left to right"), Tr::tr("Right")},
         {Tr::tr("Bottom"), Tr::tr("Middle, bottom to top"), Tr::tr("Top")},
         {Tr::tr("Back"), Tr::tr("Middle, back to front"), Tr::tr("Front")}}};
    const std::array ways{Tr::tr("Left to right"), Tr::tr("Bottom to top"), Tr::tr("Back to front")};
    QMenu *align = menu->addMenu(Tr::tr("Align")), *distribute = menu->addMenu(Tr::tr("Distribute"));
    for (const size_t way : {0, 2, 1}) {
        // As the view has them: "left" is the world's axis that lies nearest to the left of the screen.
        const auto worldAxis = [this, way] {
            const QVector3D shown = way == 1   ? up
                                    : way == 0 ? m_view->camera().right()
                                               : facing(m_view->camera().heading);
            const int axis = way == 1 ? 1 : std::abs(shown.x()) > std::abs(shown.z()) ? 0 : 2;
            return std::pair(axis, shown[axis] < 0);
        };
        for (size_t side = 0; side < 3; ++side)
            action(
                align, "align", sides[way][side], {},
                [=, this] {
                    alignSelection(m_view->toolContext(), worldAxis().first,
                                   Side(worldAxis().second ? 2 - side : side));
                },
                atLeast(2));
        align->addSeparator();
        action(
            distribute, "distribute", ways[way], {},
            [=, this] { distributeSelection(m_view->toolContext(), worldAxis().first); }, atLeast(3));
    }
    menu->addSeparator();
    const auto changer = [&](const char* name, const QString& text, const QKeySequence& keys, bool everything,
                             void (*change)(Object&), const Condition& available = {}) {
        action(
            menu, name, text, keys,
            [=, this] {
                document().edit(text, [&](Project& project, Selection& at) {
                    QList<ObjectId> objects = at.objects();
                    for (const ObjectPtr& object : everything ? project.scene(at.scene)->objects : QList<ObjectPtr>())
                        objects << object.id();
                    changeObjects(project, at.scene, objects, change);
                });
            },
            available    ? available
            : everything ? [this] { return document().scene() != nullptr; }
                         : atLeast(1));
    };
    action(
        menu, "group", Tr::tr("Group", "verb"), Qt::CTRL | Qt::Key_G,
        [this] {
            document().edit(Tr::tr("Group", "verb"),
                            [](Project& project, Selection& at) { groupObjects(project, at.scene, at.objects()); });
        },
        atLeast(2));
    changer(
        "ungroup", Tr::tr("Ungroup"), Qt::CTRL | Qt::SHIFT | Qt::Key_G, false,
        [](Object& object) { object.group.clear(); },
        [this] {
            return std::ranges::any_of(document().selectedObjects(),
                                       [](const ObjectPtr& object) { return !object->group.isEmpty(); });
        });
    menu->addSeparator();
    changer("lock", Tr::tr("Lock"), Qt::CTRL | Qt::Key_L, false, [](Object& object) { object.locked = true; });
    changer("unlock", Tr::tr("Unlock all"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, true,
            [](Object& object) { object.locked = false; });
    changer("hide", Tr::tr("Hide while editing"), Qt::Key_H, false, [](Object& object) { object.hidden = true; });
    connect(named("hide"), &QAction::triggered, this, [this] {
        statusBar()->showMessage(Tr::tr("Hidden while editing. Shift+H shows everything again."), 6000);
    });
    changer("showAll", Tr::tr("Show all"), Qt::SHIFT | Qt::Key_H, true, [](Object& object) { object.hidden = false; });
}

} // namespace quad
