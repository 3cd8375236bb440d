#include "editor/ui/maps/GuessesDialog.h"

#include "editor/document/Edits.h"
#include "editor/import/courses/SectionNames.h"
#include "editor/ui/dialogs/Dialogs.h"
#include "runtime/widgets/Labels.h"

#include <QHeaderView>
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

/// Doors come before heights, and what has a name before what has none.
std::vector<Guess> guessesIn(const Project& project) {
    std::array<std::vector<Guess>, 4> groups;
    for (const Scene& scene : project.scenes)
        for (const ObjectPtr& object : scene.objects) {
            const auto* building = object->as<Building>();
            const QString name = object->name.isEmpty() && !object->group.isEmpty() ? object->group : object->title();
            const size_t unnamed = building && object->name.isEmpty() && object->group.isEmpty() ? 1 : 0;
            const QList<Opening> openings = object->perimeter().value_or(Perimeter()).openings;
            for (qsizetype i = 0; i < openings.size(); ++i)
                if (openings[i].kind == OpeningKind::Door && openings[i].access == DoorAccess::Guessed)
                    groups[unnamed].push_back({scene.id,
                                               object.id(),
                                               i,
                                               {name,
                                                building ? Tr::tr("Can a wheelchair pass entrance %1?").arg(i + 1)
                                                         : Tr::tr("Can a wheelchair pass door %1?").arg(i + 1),
                                                scene.name}});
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
    list->setHeaderLabels({Tr::tr("Place"), Tr::tr("Question"), Tr::tr("Scene")});
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list->header()->resizeSection(0, 230);
    list->header()->resizeSection(1, 270);
    const auto guesses = std::make_shared<std::vector<Guess>>();
    const auto fill = [=, &document] {
        if (const std::vector<Guess> now = guessesIn(document.project()); std::exchange(*guesses, now) == now) return;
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
    QObject::connect(list, &QTreeWidget::currentItemChanged, list, [=, &document, &view](QTreeWidgetItem* item) {
        if (!item) return;
        const Guess& guess = guesses->at(size_t(list->indexOfTopLevelItem(item)));
        document.select({guess.scene, guess.object});
        view.frame();
    });
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(makeButton(Tr::tr("Yes"), "guessYes", list, [answer] { answer(true); }));
    buttons->addWidget(makeButton(Tr::tr("No"), "guessNo", list, [answer] { answer(false); }));
    buttons->addStretch();
    buttons->addWidget(makeButton(Tr::tr("Close"), "close", dialog, [dialog] { dialog->close(); }));
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(wrappedLabel(Tr::tr("The map did not say these things. Choose one or several rows, and answer. "
                                          "To correct a height, or to move a "
                                          "door, use the Inspector and the handles in the scene."),
                                   "note"));
    layout->addWidget(list);
    layout->addLayout(buttons);
    fill();
    dialog->resize(640, 420);
    dialog->show();
}

} // namespace quad
