#include "runtime/player/study/ProfileCards.h"

#include "runtime/player/hud/Cards.h"
#include "runtime/player/hud/ProgressPictures.h"
#include "runtime/player/shell/UpdateOffer.h"
#include "runtime/player/study/LeavingGuard.h"
#include "runtime/player/study/ResultCards.h"
#include "runtime/player/study/SignIn.h"
#include "runtime/widgets/FileDialogs.h"
#include "runtime/widgets/Rows.h"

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
    grid->addWidget(wrappedLabel(achievement.title, "name"), 0, 1);
    grid->addWidget(
        wrappedLabel(Tr::tr("%1: %2 of %3").arg(labelOf(achievement.measure)).arg(count).arg(achievement.target),
                     "small"),
        1, 1);
    grid->addWidget(bar, 2, 1);
    return grid->parentWidget();
}

QString fileNameOf(const StudentProfile& profile) {
    return safeFileName(profile.studentId + ' ' + profile.name);
}

QLineEdit* addLabelledLine(Card& card, const QString& label, const char* name) {
    auto* edit = new QLineEdit;
    edit->setObjectName(name);
    edit->setAccessibleName(label);
    card.add(plainLabel(label, "small"));
    card.add(edit);
    return edit;
}

/// The store is closed meanwhile, since the change may move it.
Result<OpenProfile>
changeProfile(Player& player, const std::function<Result<OpenProfile>(const Profiles&, const OpenProfile&)>& change) {
    Learner& learner = player.learner();
    const Profiles profiles(player.course().profiles);
    const OpenProfile before = learner.student();
    const Record record = learner.record();
    learner.closeStore();
    Result<OpenProfile> changed = change(profiles, before);
    const OpenProfile& student = changed ? *changed : before;
    const auto store = profiles.openStore(student, learner.project().courseId());
    learner.become(student, store ? *store : nullptr);
    learner.absorb(record);
    if (!store) player.study().toast(store.error().message());
    return changed;
}

void askForPassword(Player& player) {
    auto* card = new Card(Tr::tr("Password"), &player);
    QLineEdit *first = addLabelledLine(*card, Tr::tr("New password"), "newPassword"),
              *second = addLabelledLine(*card, Tr::tr("Password again"), "passwordAgain");
    QAbstractButton* own = optionButton(Tr::tr("Nobody else uses this computer account, so I need no password"), false);
    own->setObjectName("ownAccount");
    card->add(own);
    for (QLineEdit* line : {first, second}) {
        line->setEchoMode(QLineEdit::Password);
        QObject::connect(own, &QAbstractButton::toggled, line, &QWidget::setDisabled);
    }
    card->add(actionButton(Tr::tr("Save"), "savePassword", "primary", card, [=, &player] {
        const QString password = own->isChecked() ? QString() : first->text();
        if (!own->isChecked() && (password.isEmpty() || password != second->text()))
            return player.study().toast(Tr::tr("Type the same password twice."));
        const auto changed = changeProfile(player, [&](const Profiles& profiles, const OpenProfile& student) {
            return profiles.setPassword(student, password);
        });
        if (!changed) return player.study().toast(changed.error().message());
        player.cards().close();
        player.study().toast(Tr::tr("The password has been changed."));
        if (changed->key) showRecoveryCode(player, changed->newRecoveryCode);
    }));
    card->setFocusProxy(first);
    player.cards().show(card, CardSize::Side);
}

void askForName(Player& player) {
    auto* card = new Card(Tr::tr("Your name"), &player);
    QLineEdit* name = addLabelledLine(*card, Tr::tr("Name", "of a student"), "newName");
    name->setText(player.learner().profile().name);
    card->add(actionButton(Tr::tr("Save"), "saveName", "primary", card, [=, &player] {
        const auto changed = changeProfile(player, [&](const Profiles& profiles, const OpenProfile& student) {
            return profiles.rename(student, name->text());
        });
        if (!changed) return player.study().toast(changed.error().message());
        player.cards().close();
    }));
    card->setFocusProxy(name);
    player.cards().show(card, CardSize::Side);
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
    const auto offerUpdate = [&] {
        if (auto* updates = player.findChild<UpdateOffer*>())
            offer(Tr::tr("Open a newer version…"),
                  Tr::tr("A corrected course file from your teacher. You keep your progress."), "openNewer",
                  [updates] { updates->askForFile(); });
    };
    if (learner.isGuest()) {
        page.addText(
            player.course().remembers
                ? Tr::tr("As a guest, nothing is kept when you leave. Sign in to keep what you have done so far.")
                : Tr::tr("This is a scratch profile. Nothing is kept when you stop."),
            "note");
        if (player.course().remembers) offer(Tr::tr("Sign in"), {}, "openSignIn", [&player] { showSignIn(player); });
        return offerUpdate();
    }
    offer(Tr::tr("Hand in your results…"), Tr::tr("Saves one file for your teacher. Your notes are not in it."),
          "exportResult", [&player] { askToSaveResult(player); });
    offer(Tr::tr("Open your teacher's feedback…"), Tr::tr("The file that your teacher has given back."), "openFeedback",
          [&player] { askToOpenFeedback(player); });
    if (learner.record().feedback.written)
        offer(Tr::tr("Your teacher's feedback"), {}, "showFeedback", [&player] { showFeedback(player); });
    offerUpdate();
    offer(Tr::tr("Carry your profile…"), Tr::tr("Saves a file to open when you sign in on another computer."),
          "carryOut", [&player] { carryProfileOut(player); });
    offer(Tr::tr("Password…"), {}, "changePassword", [&player] { askForPassword(player); });
    offer(Tr::tr("Correct your name…"), {}, "changeName", [&player] { askForName(player); });
    offer(Tr::tr("Sign out"), {}, "signOut", [&player] {
        const auto signOut = [&player] {
            player.cards().close();
            player.learner().become({}, nullptr);
            player.router().enter();
            showSignIn(player);
        };
        if (!askBeforeLosingWork(player, signOut)) signOut();
    });
}

} // namespace

void carryProfileOut(Player& player) {
    const auto write = [&player](const QString& path) {
        const Learner& learner = player.learner();
        const CourseId open = learner.project().courseId();
        auto records = Profiles(player.course().profiles).recordsOf(learner.student(), open);
        // On a full disk the other stores may not open, and this course's work is what must be saved.
        if (!records && learner.hasUnsavedChanges()) records = QList<CourseRecord>();
        if (records) records->append({open, learner.record()});
        player.study().reportSaved(path,
                                   records ? writeProfileFile(path, learner.student(), *records) : records.error());
    };
    askWhereToSave(&player, Tr::tr("Save your profile"), Tr::tr("Quadrangle profiles (*.qprofile)"),
                   fileNameOf(player.learner().profile()) + ".qprofile", write);
}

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
    player.cards().show(card, CardSize::Wide);
}

} // namespace quad
