#include "runtime/player/screens/TableComputer.h"

#include "runtime/learning/Draws.h"
#include "runtime/player/hud/Cards.h"
#include "runtime/player/study/ExerciseSheet.h"
#include "runtime/player/study/PathLabCard.h"
#include "runtime/player/study/Reader.h"
#include "runtime/widgets/Rows.h"

namespace quad {

QList<QPushButton*> computerRows(Player& player, const PracticeTable& table, SceneId studio) {
    const Learner& learner = player.learner();
    const Step* step = player.study().next().step;
    QList<QPushButton*> rows;
    for (const ExerciseId id : table.exercises) {
        const Exercise* exercise = learner.project().exercise(id);
        if (!exercise) continue;
        const auto questions = std::ranges::count_if(questionsAskedIn(*exercise, nullptr),
                                                     [](const Question& q) { return isAsked(q.type); });
        rows << rowButton(exercise->title, Tr::tr("%n question(s)", nullptr, int(questions)),
                          exerciseBadge(learner, *exercise));
        rows.last()->setProperty("goal", step && step->applies("exercise") && step->exercise == id);
        whenClicked(rows.last(), &player, [&player, id] { openExercise(player, id); });
    }
    if (table.pathLab) {
        rows << rowButton(Tr::tr("Path Lab"), Tr::tr("Step through A* and the funnel on this floor."));
        whenClicked(rows.last(), &player, [&player, studio] { showPathLab(player, studio); });
    }
    return rows;
}

QWidget* makeTableComputer(Player& player, const PracticeTable& table) {
    QFrame* computer = makePanel("computer");
    computer->setProperty("role", "computer");
    auto* page = new Page;
    computer->layout()->addWidget(plainLabel(Tr::tr("Exercises"), "screenTitle"));
    computer->layout()->addWidget(page);
    const auto fill = [&player, page, table] {
        page->clear();
        const QList<QPushButton*> rows = computerRows(player, table, player.router().scene());
        for (QPushButton* row : rows) page->add(row);
        if (rows.isEmpty()) page->addText(Tr::tr("There are no exercises on this computer."), "screenTitle");
    };
    fill();
    QObject::connect(&player.cards(), &CardStack::closed, computer, fill);
    return computer;
}

} // namespace quad
