#include "runtime/player/study/ProfileCards.h"

#include "runtime/player/Cards.h"
#include "runtime/player/Rows.h"
#include "runtime/player/study/Emblems.h"

#include <QLineEdit>
#include <QProgressBar>

namespace quad {

namespace {

QWidget* achievementRow(const Learner& learner, const Achievement& achievement) {
    const bool earned = findByKey(learner.record().earned, achievement.id) != nullptr;
    const int count = earned ? achievement.target
                             : int(std::min<qint64>(measured(learner.syllabus(), learner.record(), achievement.measure),
                                                    achievement.target));
    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(1);
    grid->setColumnStretch(1, 1);
    auto* bar = new QProgressBar;
    bar->setAccessibleName(achievement.title);
    bar->setTextVisible(false);
    bar->setRange(0, achievement.target);
    bar->setValue(count);
    grid->addWidget(makeMedal(achievement.group, earned), 0, 0, 3, 1);
    grid->addWidget(wrappedText(achievement.title, "name"), 0, 1);
    grid->addWidget(
        wrappedText(Tr::tr("%1: %2 of %3").arg(labelOf(achievement.measure)).arg(count).arg(achievement.target),
                    "small"),
        1, 1);
    grid->addWidget(bar, 2, 1);
    return grid->parentWidget();
}

void askForPassword(Player& player) {
    auto* card = new Card(Tr::tr("Password"), &player);
    const auto line = [card](const QString& label) {
        auto* edit = new QLineEdit;
        edit->setEchoMode(QLineEdit::Password);
        edit->setAccessibleName(label);
        card->add(plainLabel(label, "small"));
        card->add(edit);
        return edit;
    };
    card->add(wrappedText(Tr::tr("Leave both empty to do without a password."), "note"));
    QLineEdit *first = line(Tr::tr("New password")), *second = line(Tr::tr("Password again"));
    card->add(
        actionButton(Tr::tr("Save"), "savePassword", "primary", card, [=, &player, job = std::make_shared<Job>()] {
            if (first->text() != second->text()) return player.study().toast(Tr::tr("Type the same password twice."));
            job->start(
                [profiles = Profiles(player.course().profiles), before = player.learner().profile(),
                 password = first->text()](Progress&) {
                    StudentProfile profile = before;
                    profile.setPassword(password);
                    return profiles.update(profile);
                },
                [&player](const Status& saved) {
                    player.closeCard();
                    player.study().toast(saved ? Tr::tr("The password has been changed.") : saved.error().message());
                });
        }));
    card->setFocusProxy(first);
    player.showCard(card, Player::CardSize::Side);
}

void addProfileActions(Page& page, Player& player) {
    Learner& learner = player.learner();
    const auto offer = [&](const QString& title, const QString& detail, const char* name,
                           const std::function<void()>& action) {
        QPushButton* row = page.add(rowButton(title, detail));
        row->setObjectName(name);
        whenClicked(row, &page, action);
        if (!page.focusProxy()) page.setFocusProxy(row);
    };
    if (learner.isGuest()) {
        page.addText(
            player.course().remembers
                ? Tr::tr(
                      "As a guest, nothing is kept when you leave. A new profile takes over what you have done so far.")
                : Tr::tr("This is a scratch profile. Nothing is kept when you stop."),
            "note");
        if (player.course().remembers) offer(Tr::tr("Sign in"), {}, "openSignIn", [&player] { showSignIn(player); });
        return;
    }
    const QString base = safeFileName(learner.profile().studentId + ' ' + learner.profile().name);
    offer(Tr::tr("Hand in your results…"), Tr::tr("Saves one file for your teacher. Your notes are not in it."),
          "exportResult", [=, &player] {
              chooseFile(&player, Tr::tr("Save your results"), Tr::tr("Quadrangle results (*.qresult)"),
                         base + ".qresult", [&player](const QString& path) {
                             player.study().reportSaved(path, writeResult(path, player.learner().result()));
                         });
          });
    offer(Tr::tr("Carry your profile…"), Tr::tr("Saves a file to open when you sign in on another computer."),
          "carryOut", [=, &player, &learner] {
              chooseFile(&player, Tr::tr("Save your profile"), Tr::tr("Quadrangle profiles (*.qprofile)"),
                         base + ".qprofile", [&player, &learner](const QString& path) {
                             const Profiles profiles(player.course().profiles);
                             player.study().reportSaved(
                                 path, profiles.carryOut(
                                           profiles.find(learner.profile().studentId).value_or(learner.profile()),
                                           learner.project().courseId(), learner.record(), path));
                         });
          });
    offer(Tr::tr("Password…"), {}, "changePassword", [&player] { askForPassword(player); });
    offer(Tr::tr("Sign out"), {}, "signOut", [&player] {
        player.closeCard();
        player.learner().become({}, nullptr);
        player.enter();
        showSignIn(player);
    });
}

} // namespace

void listAchievements(Page& page, const Learner& learner) {
    for (size_t group = 0; group < choices(AchievementGroup()).size(); ++group) {
        bool headed = false;
        for (const Achievement& achievement : learner.project().achievements) {
            if (achievement.group != AchievementGroup(group)) continue;
            if (!std::exchange(headed, true)) page.addText(labelOf(achievement.group), "accent");
            page.add(achievementRow(learner, achievement));
        }
    }
    if (learner.project().achievements.isEmpty()) page.addText(Tr::tr("This course has no achievements."), "note");
}

void showProfile(Player& player) {
    const Learner& learner = player.learner();
    auto* card = new Card(
        learner.isGuest() ? Tr::tr("Guest") : learner.profile().name + "  ·  " + learner.profile().studentId, &player);
    auto *left = new Page, *right = new Page;
    if (const qsizetype all = learner.project().tasks.size(); all > 0) {
        const auto finished = std::ranges::count_if(learner.project().tasks, [&](const Task& task) {
            return learner.standing(task).status() == TaskStatus::Finished;
        });
        left->add(makeStaircase(int(finished), int(all), {200, 88}));
        left->addText(Tr::tr("%1: %2 of %3").arg(labelOf(Measure::TasksFinished)).arg(finished).arg(all), "name");
    }
    addProfileActions(*left, player);
    listAchievements(*right, learner);
    right->setObjectName("achievements");
    right->setFocusPolicy(Qt::TabFocus);
    right->setAccessibleName(Tr::tr("Achievements"));
    QWidget* both = inARow({left, right});
    both->layout()->setSpacing(24);
    card->add(both, 1);
    if (left->focusProxy()) card->setFocusProxy(left);
    player.showCard(card, Player::CardSize::Wide);
}

} // namespace quad
