#include "runtime/player/study/ResultCards.h"

#include "runtime/learning/FeedbackFile.h"
#include "runtime/package/Manifest.h"
#include "runtime/player/hud/Cards.h"
#include "runtime/player/study/ExerciseSheet.h"
#include "runtime/player/study/MarkNotes.h"
#include "runtime/player/study/Reader.h"
#include "runtime/widgets/FileDialogs.h"
#include "runtime/widgets/Rows.h"

namespace quad {

void askToSaveResult(Player& player) {
    const StudentProfile& profile = player.learner().profile();
    askWhereToSave(&player, Tr::tr("Save your results"), Tr::tr("Quadrangle results (*.qresult)"),
                   safeFileName(profile.studentId + ' ' + profile.name) + ".qresult", [&player](const QString& path) {
                       const Status saved = player.learner().saveResult(path);
                       player.study().reportSaved(path, saved);
                       if (saved)
                           player.study().toast(Tr::tr("Now give this file to your teacher, as they have asked."));
                   });
}

void askToOpenFeedback(Player& player) {
    choosePaths(&player, Tr::tr("Open your teacher's feedback…"), Wanted::File,
                Tr::tr("Feedback (*.qfeedback)") + ";;" + Tr::tr("All files (*)"), [&player](const QStringList& paths) {
                    Learner& learner = player.learner();
                    const Status taken = guarded(paths.first(), [&] {
                        const QByteArrayList keys =
                            readFolderManifest(player.course().file.folder()).valueOrDefault().keys;
                        if (keys.isEmpty())
                            refuse(Tr::tr("This copy of the course is not signed, so it cannot tell who wrote the "
                                          "feedback. Ask your teacher for a newer one."));
                        learner
                            .takeFeedback(readFeedback(paths.first(), learner.project().courseId(),
                                                       learner.profile().studentId, keys)
                                              .orThrow())
                            .orThrow();
                    });
                    if (taken)
                        showFeedback(player);
                    else
                        player.cards().showProblem(taken.error());
                });
}

void showFeedback(Player& player) {
    const Project& project = player.learner().project();
    const Feedback& feedback = player.learner().record().feedback;
    auto* card = new Card(Tr::tr("Your teacher's feedback"), &player);
    card->setObjectName("feedbackCard");
    auto* page = new Page;
    page->addText(Tr::tr("Written on %1").arg(timeInWords(QDateTime::fromSecsSinceEpoch(feedback.written))), "note");
    for (const ReturnedExercise& returned : feedback.exercises) {
        const Exercise* exercise = project.exercise(returned.key);
        if (!exercise) continue;
        const auto comments = std::ranges::count_if(
            returned.answers, [](const ReturnedAnswer& answer) { return !answer.comment.isEmpty(); });
        const Score score = returnedScore(project, player.learner().record(), returned);
        QPushButton* row =
            page->add(rowButton(exercise->title, comments > 0 ? Tr::tr("Comments: %1").arg(comments) : QString(),
                                pointsInWords(score.earned) + " / " + pointsInWords(score.possible)));
        whenClicked(row, card, [&player, id = exercise->id] { openExercise(player, id); });
        if (!card->focusProxy()) card->setFocusProxy(row);
    }
    if (feedback.exercises.isEmpty()) page->addText(Tr::tr("There are no marks yet."), "note");
    if (!feedback.extensions.isEmpty()) page->addText(Tr::tr("More time for you"), "accent");
    for (const Extension& extension : feedback.extensions) page->addText(extensionInWords(project, extension));
    card->add(page, 1);
    player.cards().show(card, CardSize::Middle);
}

} // namespace quad
