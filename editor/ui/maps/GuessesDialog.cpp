#include "editor/ui/maps/GuessesDialog.h"

#include "editor/document/Edits.h"
#include "editor/import/courses/SectionNames.h"
#include "editor/ui/dialogs/Dialogs.h"
#include "runtime/wayfinding/Unconfirmed.h"
#include "runtime/widgets/Labels.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>

namespace quad {

namespace {

struct Guess {
    SceneId scene;
    ObjectId object;
    std::optional<qsizetype> door; ///< With none, it is the building's height.
    QStringList columns;

    bool operator==(const Guess&) const = default;
};

/// Of several doors, one is named by its number in the Inspector's list.
QString questionOnDoor(const QList<Opening>& openings, qsizetype index, bool entrance) {
    if (!openings[index].name.isEmpty()) return Tr::tr("Can a wheelchair pass “%1”?").arg(openings[index].name);
    if (std::ranges::count(openings, OpeningKind::Door, &Opening::kind) == 1)
        return Tr::tr("Can a wheelchair pass its door?");
    return (entrance ? Tr::tr("Can a wheelchair pass entrance %1?") : Tr::tr("Can a wheelchair pass door %1?"))
        .arg(index + 1);
}

/// A corridor has no name of its own.
QString placeOfDoor(const Scene& scene, const Object& object, const Opening& door, const QString& name) {
    const auto* room = object.as<Room>();
    const std::optional<QString> landmark =
        room && room->corridor ? namedRoomNear(scene, object.transform().map(room->perimeter().middleOf(door)))
                               : std::nullopt;
    return landmark ? Tr::tr("Near “%1”").arg(*landmark) : name;
}

/// Doors come before heights, and what has a name before what has none.
std::vector<Guess> guessesIn(const Project& project) {
    std::array<std::vector<Guess>, 4> groups;
    for (const Scene& scene : project.scenes)
        for (const ObjectPtr& object : scene.objects) {
            const auto* building = object->as<Building>();
            const QString name = object->name.isEmpty() && !object->group.isEmpty() ? object->group : object->title();
            const size_t unnamed = building && object->name.isEmpty() && object->group.isEmpty() ? 1 : 0;
            const QList<Opening> openings = object->perimeter().value_or(Perimeter()).openings;
            const QString where =
                scene.storeys.size() > 1
                    ? scene.name + "  ·  " + scene.storey(scene.storeyAt(object->position.y()))->title()
                    : scene.name;
            for (qsizetype i = 0; i < openings.size(); ++i)
                if (openings[i].kind == OpeningKind::Door && openings[i].access == DoorAccess::Guessed)
                    groups[unnamed].push_back({scene.id,
                                               object.id(),
                                               i,
                                               {placeOfDoor(scene, *object, openings[i], name),
                                                questionOnDoor(openings, i, building != nullptr), where}});
            if (building && building->heightGuessed)
                groups[2 + unnamed].push_back(
                    {scene.id,
                     object.id(),
                     {},
                     {name, Tr::tr("Is %1 the right number of storeys?").arg(building->storeys), scene.name}});
        }
    std::vector<Guess> all;
    for (const std::vector<Guess>& group : groups) {
        std::multimap<QString, const Guess*> sorted;
        for (const Guess& guess : group)
            sorted.emplace(naturalOrderOf(guess.columns.last() + ' ' + guess.columns.first()), &guess);
        for (const auto& entry : sorted) all.push_back(*entry.second);
    }
    return all;
}

/// A height that is wrong stays a guess until another is typed in.
void answerGuess(Project& project, const Guess& guess, bool yes) {
    changeObject(project, guess.scene, guess.object, [&](Object& object) {
        Perimeter perimeter = object.perimeter().value_or(Perimeter());
        if (guess.door)
            perimeter.openings[*guess.door].access = yes ? DoorAccess::Level : DoorAccess::Barred;
        else if (yes)
            object.as<Building>()->heightGuessed = false;
        object.setPerimeter(perimeter);
    });
}

} // namespace

void showGuesses(Document& document, SceneView& view) {
    auto* dialog = new QDialog(view.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Guesses to confirm"));
    auto* list = new QTreeWidget;
    list->setObjectName("guesses");
    list->setHeaderLabels({Tr::tr("Place"), Tr::tr("Question"), Tr::tr("Where")});
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list->header()->resizeSection(0, 230);
    list->header()->resizeSection(1, 270);
    const auto guesses = std::make_shared<std::vector<Guess>>();
    auto* search = new QLineEdit;
    search->setObjectName("guessSearch");
    search->setPlaceholderText(Tr::tr("Search"));
    search->setAccessibleName(Tr::tr("Search"));
    QLabel* count = plainLabel({}, "note");
    const auto fill = [=, &document] {
        std::vector<Guess> now = guessesIn(document.project());
        std::erase_if(now, [&](const Guess& guess) {
            return !guess.columns.join(' ').contains(search->text().trimmed(), Qt::CaseInsensitive);
        });
        count->setText(Tr::tr("Guesses: %1").arg(now.size()));
        if (std::exchange(*guesses, now) == now) return;
        const int row = list->indexOfTopLevelItem(list->currentItem());
        const QSignalBlocker quiet(list);
        list->clear();
        for (const Guess& guess : *guesses) new QTreeWidgetItem(list, guess.columns);
        list->setCurrentItem(list->topLevelItem(std::min(row, list->topLevelItemCount() - 1)));
    };
    const auto answer = [=, &document](bool yes) {
        document.edit(Tr::tr("Confirm a guess"), [&](Project& project, Selection&) {
            for (const QModelIndex& row : list->selectionModel()->selectedRows())
                answerGuess(project, guesses->at(size_t(row.row())), yes);
        });
        emit list->currentItemChanged(list->currentItem(), nullptr);
    };
    QObject::connect(&document, &Document::changed, list, fill);
    QObject::connect(search, &QLineEdit::textChanged, list, fill);
    QObject::connect(list, &QTreeWidget::currentItemChanged, list, [=, &document, &view](QTreeWidgetItem* item) {
        if (!item) return;
        const Guess& guess = guesses->at(size_t(list->indexOfTopLevelItem(item)));
        document.select({guess.scene, guess.object});
        view.frame();
    });
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(makeButton(Tr::tr("Yes"), "guessYes", list, [answer] { answer(true); }));
    buttons->addWidget(makeButton(Tr::tr("No"), "guessNo", list, [answer] { answer(false); }));
    buttons->addWidget(count, 1);
    buttons->addWidget(makeButton(Tr::tr("Close"), "close", dialog, [dialog] { dialog->close(); }));
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(wrappedLabel(Tr::tr("The map did not say these things. Choose one or several rows, and answer. "
                                          "To correct a height, or to move a "
                                          "door, use the Inspector and the handles in the scene."),
                                   "note"));
    layout->addWidget(search);
    layout->addWidget(list);
    layout->addLayout(buttons);
    fill();
    // The chosen place is shown in the middle of the view, so the list keeps below that.
    dialog->resize(760, 300);
    dialog->move(view.window()->geometry().bottomRight() - dialog->rect().bottomRight() - QPoint(20, 40));
    dialog->show();
}

} // namespace quad
