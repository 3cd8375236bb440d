#include "editor/ui/menus/EditMenu.h"

#include "editor/document/CopyPaste.h"
#include "editor/document/Edits.h"
#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/forms/UndoKeys.h"
#include "runtime/model/ProjectJson.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

namespace quad {

namespace {

constexpr const char* copiedObjectsType = "application/x-quadrangle-objects";

void copySelection(const Document& document) {
    auto* data = new QMimeData;
    data->setData(copiedObjectsType, projectToJson(copyObjects(document.project(), document.selection().scene,
                                                               document.selection().objects())));
    QApplication::clipboard()->setMimeData(data);
}

void pasteInto(Document& document, QWidget* window) {
    const QMimeData* data = QApplication::clipboard()->mimeData();
    const auto copied = projectFromJson(data ? data->data(copiedObjectsType) : QByteArray());
    if (!copied || copied->scenes.isEmpty() || copied->scenes.first().objects.isEmpty()) return;
    // In the same place, unless something of its kind is there already.
    const Object& first = *copied->scenes.first().objects.first();
    const QVector3D step = QVector3D(0.5F, 0, 0.5F) * (!document.scene()->isMap() ? 1 : 10);
    QVector3D shift;
    while (shift.x() < 1000 && std::ranges::any_of(document.scene()->objects, [&](const ObjectPtr& other) {
               return (other->position - first.position - shift).length() < 0.01F && other->model() == first.model();
           }))
        shift += step;
    document.edit(Tr::tr("Paste"), [&](Project& project, Selection& at) {
        at.pick(pasteObjects(project, at.scene, *copied, shift, PastedIds::KeepFree));
    });
    QStringList missing;
    for (const Asset& asset : copied->assets)
        if (!document.project().asset(asset.id)) missing << QFileInfo(asset.path).fileName();
    if (!missing.isEmpty())
        showMessage(window, Tr::tr("Paste"),
                    Tr::tr("These files belong to another project. Import or attach them here too:") + '\n' +
                        missing.join('\n'));
}

} // namespace

EditActions fillEditMenu(EditorWindow& window, QMenu* menu) {
    Commands& commands = window.commands();
    QUndoStack& history = window.document().history();
    const auto stepper = [&](const char* name, const QString& text, void (QUndoStack::*step)(),
                             bool (QUndoStack::*possible)() const) {
        QAction* made = commands.add(
            menu, name, text, {},
            [&window, step, &history] {
                window.commitTyping();
                (history.*step)();
            },
            [possible, &history] { return (history.*possible)(); });
        made->setIconText(text);

        return made;
    };
    QAction* undo = stepper("undo", Tr::tr("Undo"), &QUndoStack::undo, &QUndoStack::canUndo);
    QAction* redo = stepper("redo", Tr::tr("Redo"), &QUndoStack::redo, &QUndoStack::canRedo);
    undo->setShortcut(QKeySequence::Undo);
    passUndoKeysToProject(&window);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    QObject::connect(&history, &QUndoStack::indexChanged, &window, [=, &history] {
        undo->setText(buttonText(Tr::tr("Undo %1").arg(history.undoText())));
        redo->setText(buttonText(Tr::tr("Redo %1").arg(history.redoText())));
        for (QAction* step : {undo, redo})
            step->setToolTip("<p>" + step->text().replace("&&", "&").toHtmlEscaped() + "</p>");
    });

    menu->addSeparator();

    const Commands::Condition hasScene = [&window] { return window.document().scene() != nullptr; },
                              hasSelection = [&window] { return bool(window.document().selection().object); };
    const auto remove = [&window](const QString& verb) {
        QList<ObjectId> unlocked;
        for (const ObjectPtr& object : window.document().selectedObjects())
            if (!object->locked) unlocked << object.id();
        window.document().edit(verb.arg(window.document().selectionName()),
                               [&](Project& project, Selection& at) { removeObjects(project, at.scene, unlocked); });
    };
    commands.add(
        menu, "cut", Tr::tr("Cut"), QKeySequence::Cut,
        [=, &window] {
            copySelection(window.document());
            remove(Tr::tr("Cut %1"));
        },
        hasSelection);
    QAction* copy = commands.add(
        menu, "copy", Tr::tr("Copy"), QKeySequence::Copy, [&window] { copySelection(window.document()); },
        hasSelection);
    QAction* paste = commands.add(
        menu, "paste", Tr::tr("Paste"), QKeySequence::Paste, [&window] { pasteInto(window.document(), &window); },
        hasScene);
    QAction* duplicate = commands.add(
        menu, "duplicate", Tr::tr("Duplicate"), Qt::CTRL | Qt::Key_D,
        [&window] {
            window.document().edit(
                Tr::tr("Duplicate %1").arg(window.document().selectionName()),
                [](Project& project, Selection& at) { at.pick(duplicateObjects(project, at.scene, at.objects())); });
        },
        hasSelection);
    QAction* deletion = commands.add(
        menu, "delete", Tr::tr("Delete"), {}, [=] { remove(Tr::tr("Delete %1")); }, hasSelection);
    deletion->setShortcuts({QKeySequence::Delete, Qt::Key_Backspace});
    menu->addSeparator();
    commands.add(
        menu, "selectAll", Tr::tr("Select all"), QKeySequence::SelectAll,
        [&window] {
            QList<ObjectId> all;
            for (const ObjectPtr& object : window.document().scene()->objects)
                if (!object->locked && !object->hidden) all << object.id();
            window.document().selectAll(all);
        },
        hasScene);
    return {undo, redo, copy, paste, duplicate, deletion};
}

} // namespace quad
