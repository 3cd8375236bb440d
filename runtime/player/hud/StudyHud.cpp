#include "runtime/player/hud/StudyHud.h"

#include "runtime/player/hud/Cards.h"
#include "runtime/player/hud/ProgressPictures.h"
#include "runtime/player/study/ProfileCards.h"
#include "runtime/player/study/ResultCards.h"
#include "runtime/player/study/TaskCards.h"
#include "runtime/widgets/Rows.h"

#include <QApplication>

namespace quad {
namespace {

/// With the room and the storey, in a building that has them.
QString whereInWords(const Site& site) {
    const Scene& scene = *site.studio;
    if (!site.object || scene.storeys.isEmpty()) return scene.name;
    const QString storey = scene.storey(scene.storeyAt(site.object->position.y()))->title() + ", " + scene.name;
    const auto holds = [&](const ObjectPtr& room) {
        return room->as<Room>() && !room->as<Room>()->corridor && room->zoneHolds(site.object->position);
    };
    const auto room = std::ranges::find_if(scene.objects, holds);
    return (room == scene.objects.end() ? QString() : (*room)->title() + ", ") + storey;
}

} // namespace

NextThing nextThingFor(const Learner& learner, SceneId near) {
    const Syllabus& syllabus = learner.syllabus();
    if (const Task* task = learner.followed())
        if (const Step* step = learner.standing(*task).nextStep()) {
            const QString title = syllabus.titleOf(*step);
            return {task, step,
                    learner.standing(*task).doneAt(*step)
                        ? Tr::tr("%1 again, to reach %2%").arg(title, QString::number(task->passMark))
                        : title,
                    syllabus.siteOf(*step, near)};
        }
    for (const Task& task : learner.project().tasks) {
        if (learner.standing(task).status() != TaskStatus::Available || !learner.isOpenYet(task.opens)) continue;
        Site giver;
        for (const Site& site : syllabus.giversOf(task))
            if (!giver || site.studio->id == near) giver = site;
        if (giver) return {&task, nullptr, Tr::tr("%1 has a task for you").arg(giver.object->name), giver};
    }
    const QList<Task>& tasks = learner.project().tasks;
    if (std::ranges::any_of(tasks,
                            [&](const Task& task) { return learner.standing(task).status() == TaskStatus::Aside; }))
        return {.words = Tr::tr("Resume a task that you put aside")};
    for (const Task& task : tasks)
        if (learner.standing(task).status() == TaskStatus::Available)
            return {.words = Tr::tr("“%1” opens on %2").arg(task.title, timeInWords(task.opens))};
    if (tasks.isEmpty() || std::ranges::any_of(tasks, [&](const Task& task) {
            return learner.standing(task).status() != TaskStatus::Finished;
        }))
        return {};
    return {.words = Tr::tr("All tasks are finished. Save your results, and give the file to your teacher."),
            .handingIn = true};
}

void StudyHud::goToNext() {
    if (m_next.task)
        m_player.router().goTo(m_next.site);
    else if (m_next.handingIn)
        showProfile(m_player);
    else
        showTaskCentre(m_player);
}

StudyHud::StudyHud(Player& player) : m_player(player), m_toast(wrappedLabel({}, "toast")) {
    Learner& learner = player.learner();
    m_toast->setParent(&player);
    m_toast->setObjectName("toast");
    m_toast->setAlignment(Qt::AlignCenter);
    m_toast->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_toast->hide();
    m_toastTimer.setSingleShot(true);
    connect(&m_toastTimer, &QTimer::timeout, this, &StudyHud::nextToast);
    connect(&learner, &Learner::changed, this, &StudyHud::refresh);
    connect(&learner, &Learner::stepFinished, this, [this, &learner](TaskId task, StepId step) {
        const Task& whole = *learner.project().task(task);
        const Step& done = *findById(whole.steps, step);
        const Standing standing = learner.standing(whole);
        const Exercise* exercise =
            done.kind == StepKind::Practise && done.required ? learner.project().exercise(done.exercise) : nullptr;
        // An attempt below the pass mark is nothing to cheer.
        if (exercise && !standing.markedByTeacher())
            if (const Score score =
                    scoreOf(*exercise, bestAttempt(*exercise, findByKey(learner.record().works, exercise->id), false));
                !score.reaches(whole.passMark))
                return toast(
                    Tr::tr("%1% is below the pass mark of %2%.").arg(score.wholePercent()).arg(whole.passMark));
        toast(Tr::tr("Done: %1").arg(learner.syllabus().titleOf(done)));
        m_player.speaker().play(Effect::Chime);
    });
    connect(&learner, &Learner::timeRanOut, this, [this, &learner](ExerciseId id) {
        toast(Tr::tr("The time for “%1” is up. Your answers are kept.").arg(learner.project().exercise(id)->title));
    });
    m_unsent = actionButton(Tr::tr("Not yet sent to your teacher. Hand in…"), "unsent", "unsent", this,
                            [&player] { askToSaveResult(player); });
    m_unsent->setParent(&player);
    m_unsent->hide();
    connect(&learner, &Learner::achievementEarned, this, [this, &learner](AchievementId id) {
        toast(Tr::tr("Achievement: %1").arg(findById(learner.project().achievements, id)->title));
    });
    connect(&learner, &Learner::taskFinished, this, [this](TaskId task) {
        m_finished << task;
        QTimer::singleShot(0, this, &StudyHud::celebrate);
    });
    connect(&learner, &Learner::saveFailed, this, [this](const Error& error) {
        if (m_sinceFailure.isValid() && m_sinceFailure.elapsed() < 30000) return;
        m_sinceFailure.start();
        toast(error.cause);
    });
    constexpr int tickSeconds = 10, idleLimitMs = 180000;
    m_studyTimer.setInterval(tickSeconds * 1000);
    connect(&m_studyTimer, &QTimer::timeout, this, [this, &learner] {
        if (!m_studying) {
            m_studyTimer.stop();
            qApp->removeEventFilter(this);
        } else if (m_idle.elapsed() < idleLimitMs && m_player.isActiveWindow()) {
            learner.studied(tickSeconds);
        }
    });
}

void StudyHud::timeStudy(QWidget* card) {
    m_studying = card;
    noticeActivity();
    if (!m_studyTimer.isActive()) m_studyTimer.start();
    qApp->installEventFilter(this);
}

bool StudyHud::eventFilter(QObject*, QEvent* event) {
    if (event->isInputEvent() || event->type() == QEvent::InputMethod) noticeActivity();
    return false;
}

void StudyHud::refresh() {
    const Learner& learner = m_player.learner();
    m_next = nextThingFor(learner, m_player.router().scene());
    const int done = m_next.step ? learner.standing(*m_next.task).requiredStepsDone() : 0;
    const QString shown =
        m_next.task ? m_next.task->id.toString() + m_next.words + Syllabus::nameOf(m_next.site) + QString::number(done)
                    : m_next.words;
    if (std::exchange(m_shown, shown) != shown) {
        if (m_tracker) {
            m_tracker->hide();
            std::exchange(m_tracker, nullptr)->deleteLater();
        }
        if (!m_next.words.isEmpty()) {
            m_tracker = makePanel("tracker");
            m_tracker->setParent(&m_player);
            m_tracker->setProperty("obstacle", true);
            m_tracker->lower();
            QLayout* layout = m_tracker->layout();
            layout->setContentsMargins(16, 12, 16, 12);
            layout->setSpacing(2);
            layout->addWidget(wrappedLabel(m_next.step                        ? m_next.task->title.left(80)
                                           : learner.record().tasks.isEmpty() ? Tr::tr("Start here")
                                                                              : Tr::tr("What next"),
                                           "accent"));
            layout->addWidget(wrappedLabel(m_next.words.left(160), "name"));
            if (m_next.site)
                layout->addWidget(wrappedLabel(Tr::tr("Where: %1").arg(whereInWords(m_next.site).left(160)), "small"));
            QPushButton* go = actionButton(Tr::tr("Take me there"), "goNext", "primary", this, [this] { goToNext(); });
            go->setEnabled(m_next.site || !m_next.task);
            QWidget* row = m_next.step
                               ? inARow({go, nullptr,
                                         makeStaircase(done, learner.standing(*m_next.task).requiredSteps(), {88, 44})})
                               : inARow({go, nullptr});
            row->setContentsMargins(0, 6, 0, 0);
            layout->addWidget(row);
        }
    }
    layOut();
}

void StudyHud::layOut() {
    if (m_tracker) {
        m_tracker->ensurePolished();
        const int width = std::max(m_player.scaled(272), m_tracker->minimumSizeHint().width());
        m_tracker->setGeometry(16, m_player.bar().bottom(), width, m_tracker->layout()->totalHeightForWidth(width));
        const bool covered =
            std::ranges::any_of(m_player.findChildren<Card*>(Qt::FindDirectChildrenOnly), [this](const Card* card) {
                return !card->isHidden() && card->geometry().intersects(m_tracker->geometry());
            });
        m_tracker->setVisible(m_player.router().roaming() && !covered && m_player.width() > 2 * width);
    }
    m_unsent->ensurePolished();
    m_unsent->resize(m_unsent->sizeHint());
    const bool belowTracker = m_tracker && !m_tracker->isHidden();
    m_unsent->move(hudMargin,
                   belowTracker ? m_tracker->geometry().bottom() + 8 : m_player.height() - m_unsent->height() - 4);
    if (m_player.router().listing()) m_unsent->move((m_player.width() - m_unsent->width()) / 2, hudMargin);
    m_unsent->setVisible(m_player.learner().hasUnsentWork() && !m_player.router().loading() &&
                         (belowTracker || !m_player.cards().isOpen()));
    m_unsent->raise();

    m_toast->ensurePolished();
    const int width = std::min(
        {m_toast->fontMetrics().horizontalAdvance(m_toast->text()) + 64, m_player.scaled(640), m_player.width() - 32});
    m_toast->setGeometry((m_player.width() - width) / 2, m_player.cards().isOpen() ? 12 : m_player.bar().bottom() + 8,
                         width, m_toast->heightForWidth(width));
    m_toast->raise();
}

void StudyHud::toast(const QString& text) {
    m_toasts << text.left(300);
    if (!m_toastTimer.isActive()) nextToast();
}

void StudyHud::nextToast() {
    m_toast->hide();
    if (m_toasts.isEmpty()) return;
    m_toast->setText(m_toasts.takeFirst());

    layOut();
    m_toast->show();
    announce(m_toast);
    m_toastTimer.start((m_toasts.isEmpty() ? 2500 : 1200) + 30 * int(m_toast->text().size()));
}

void StudyHud::reportSaved(const QString& path, const Status& saved) {
    toast(saved ? Tr::tr("Saved as %1").arg(QDir::toNativeSeparators(path)) : saved.error().message());
}

void StudyHud::celebrate() {
    if (m_finished.isEmpty() || m_player.cards().isOpen() || m_player.router().loading()) return;
    const TaskId task = m_finished.takeFirst();
    const Standing standing = m_player.learner().standing(*m_player.learner().project().task(task));
    if (standing.status() != TaskStatus::Finished) return;
    showScoreSheet(m_player, task);
    if (standing.passes() && !m_player.preferences().reducedMotion) launchFireworks(&m_player);
}

} // namespace quad
