#include "runtime/player/study/TaskCards.h"

#include "runtime/player/hud/Cards.h"
#include "runtime/player/hud/ProgressPictures.h"
#include "runtime/player/study/ExerciseSheet.h"
#include "runtime/widgets/RichTextView.h"

namespace quad {

namespace {

QString momentInWords(Moment moment) {
    return QLocale().toString(QDateTime::fromSecsSinceEpoch(moment), QLocale::ShortFormat);
}

QString dueInWords(const Learner& learner, const Task& task) {
    if (!learner.isOpenYet(task.opens)) return Tr::tr("Opens on %1").arg(timeInWords(task.opens));
    const Standing standing = learner.standing(task);
    const QDateTime due =
        dueTimeOf(task, standing.run() ? standing.run()->taken : 0, learner.record().feedback.extensions);
    if (!due.isValid()) return {};
    return (standing.late(learner.now()) ? Tr::tr("Late: it was due on %1") : Tr::tr("Due on %1"))
        .arg(timeInWords(due));
}

QString stepDetail(const Learner& learner, const Standing& standing, const Step& step) {
    QStringList parts{standing.doneAt(step) ? momentInWords(standing.doneAt(step))
                                            : Syllabus::nameOf(learner.syllabus().siteOf(step))};
    if (!step.required) parts << Tr::tr("Optional");
    if (const Exercise* exercise = step.applies("exercise") ? learner.project().exercise(step.exercise) : nullptr)
        parts << exerciseBadge(learner, *exercise);
    const Reading* reading = step.applies("book") ? findByKey(learner.record().readings, step.book) : nullptr;
    if (reading && reading->length > 0 && !standing.doneAt(step))
        parts << Tr::tr("%1% seen").arg(reading->percentSeen());
    parts.removeAll(QString());
    return parts.join("  ·  ");
}

QWidget* makeTimeline(const Learner& learner, const Task& task) {
    const Standing standing = learner.standing(task);
    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(1, 1);
    int row = 0;
    const auto add = [&](Milestone state, const QString& title, const QString& detail, bool last) {
        grid->addWidget(makeTimelineStop(state, row == 0, last), row, 0, 2, 1);
        grid->addWidget(wrappedLabel(title, state == Milestone::Now ? "name" : ""), row++, 1);
        QLabel* note = wrappedLabel(detail, "small");
        note->setContentsMargins(0, 0, 0, 10);
        grid->addWidget(note, row++, 1);
    };
    if (standing.run())
        add(Milestone::Done, Tr::tr("Task taken"), momentInWords(standing.run()->taken), task.steps.isEmpty());
    const Step* next = standing.status() == TaskStatus::Active ? standing.nextStep() : nullptr;
    for (const Step& step : task.steps)
        add(&step == next           ? Milestone::Now
            : standing.doneAt(step) ? Milestone::Done
                                    : Milestone::Ahead,
            learner.syllabus().titleOf(step), stepDetail(learner, standing, step), &step == &task.steps.last());
    return grid->parentWidget();
}

class TaskCentre : public QWidget {
public:
    TaskCentre(Player& player, ObjectId receptionist)
        : m_player(player), m_learner(player.learner()), m_receptionist(receptionist), m_list(new Page),
          m_details(new Page), m_actions(new QHBoxLayout) {
        QStringList names;
        for (const QString& name : {Tr::tr("Available"), Tr::tr("Active"), Tr::tr("Finished")})
            names << QString("%1  %2").arg(name).arg(
                std::ranges::count_if(tasksOf(int(names.size())), [this](const Task* task) {
                    return m_learner.standing(*task).status() != TaskStatus::Locked;
                }));
        const bool news = std::ranges::any_of(tasksOf(0), [this](const Task* task) { return canTake(*task); });
        const int tab = !tasksOf(1).isEmpty() && !(receptionist && news) ? 1
                        : tasksOf(0).isEmpty() && !tasksOf(2).isEmpty()  ? 2
                                                                         : 0;
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setHorizontalSpacing(24);
        grid->addWidget(segments({}, names, tab, [this](int chosen) { showTab(chosen); }), 0, 0);
        grid->addWidget(m_list, 1, 0, 2, 1);
        grid->addWidget(m_details, 0, 1, 2, 1);
        grid->addLayout(m_actions, 2, 1);
        grid->setColumnStretch(0, 2);
        grid->setColumnStretch(1, 3);
        grid->setRowStretch(1, 1);
        showTab(tab);
    }

private:
    QList<const Task*> tasksOf(int tab) const {
        QList<const Task*> tasks;
        for (const Task& task : m_learner.project().tasks)
            if (std::array{0, 0, 1, 1, 2}[size_t(m_learner.standing(task).status())] == tab) tasks << &task;
        std::stable_partition(tasks.begin(), tasks.end(), [this](const Task* task) {
            return m_learner.standing(*task).status() != TaskStatus::Locked;
        });
        return tasks;
    }

    bool canTake(const Task& task) const {
        return m_learner.standing(task).status() == TaskStatus::Available && m_learner.isOpenYet(task.opens) &&
               (m_player.router().listing() || (m_receptionist && (!task.giver || task.giver == m_receptionist)));
    }

    void showTab(int tab) {
        m_list->clear();
        const QList<const Task*> tasks = tasksOf(tab);
        const auto onOffer = std::ranges::find_if(tasks, [this](const Task* task) { return canTake(*task); });
        const Task* first = onOffer == tasks.end() ? tasks.value(0) : *onOffer;
        if (tasks.contains(m_learner.followed())) first = m_learner.followed();
        for (const Task* task : tasks) {
            const TaskStatus status = m_learner.standing(*task).status();
            QPushButton* row = m_list->add(
                rowButton(task->title, status == TaskStatus::Finished ? QString() : dueInWords(m_learner, *task),
                          status == TaskStatus::Locked  ? Tr::tr("Locked")
                          : status == TaskStatus::Aside ? Tr::tr("Put aside", "the state of a task")
                                                        : QString()));
            row->setCheckable(true);
            row->setAutoExclusive(true);
            row->setChecked(task == first);
            whenChecked(row, this, [this, task] { showTask(task); });
        }
        if (tasks.isEmpty())
            m_list->addText(std::array{Tr::tr("There is no new task."), Tr::tr("Tasks that you take appear here."),
                                       Tr::tr("Tasks that you finish appear here.")}[size_t(tab)],
                            "note");
        showTask(first);
    }

    void offer(const QString& text, const char* name, const char* role, const std::function<void()>& action) {
        QPushButton* button = actionButton(text, name, role, this, action);
        m_actions->addWidget(button);
        setFocusProxy(button);
    }

    void showTask(const Task* task) {
        m_details->clear();
        setFocusProxy(nullptr);
        while (const std::unique_ptr<QLayoutItem> item{m_actions->takeAt(0)}) delete item->widget();
        m_actions->addStretch(1);
        if (!task) return;
        describeTask(*m_details, m_player.course().file, m_learner, *task);
        const TaskStatus status = m_learner.standing(*task).status();
        const auto take = [this, task] {
            m_player.cards().close();
            m_learner.take(task->id);
        };
        if (canTake(*task)) {
            offer(Tr::tr("Take this task"), "take", "primary", take);
        } else if (const Site giver = m_learner.syllabus().giversOf(*task).value(0);
                   giver && status == TaskStatus::Available && m_learner.isOpenYet(task->opens)) {
            offer(Tr::tr("Get it from %1").arg(giver.object->name.left(40)), "fetch", "primary",
                  [this, giver] { m_player.router().goTo(giver); });
        } else if (status == TaskStatus::Aside) {
            offer(Tr::tr("Resume"), "take", "primary", take);
        } else if (status == TaskStatus::Active) {
            offer(Tr::tr("Put aside"), "putAside", "", [this, task] {
                m_learner.putAside(task->id);
                showTab(1);
                setFocus();
            });
            offer(Tr::tr("Carry on"), "take", "primary", take);
        } else if (status == TaskStatus::Finished) {
            offer(Tr::tr("Score sheet"), "score", "primary", [this, task] { showScoreSheet(m_player, task->id); });
        }
    }

    Player& m_player;
    Learner& m_learner;
    ObjectId m_receptionist;
    Page *m_list, *m_details;
    QHBoxLayout* m_actions;
};

} // namespace

void describeTask(Page& page, const ProjectFile& file, const Learner& learner, const Task& task) {
    const Standing standing = learner.standing(task);
    QWidget* head =
        page.add(inARow({wrappedLabel(task.title, "title"),
                         makeStaircase(standing.requiredStepsDone(), standing.requiredSteps(), {112, 56})}));
    head->layout()->itemAt(0)->widget()->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    if (!task.goal.isEmpty()) page.add(richLabel(task.goal, file));
    QStringList terms{dueInWords(learner, task),
                      task.minutes > 0 ? Tr::tr("Time limit: %1 min").arg(task.minutes) : QString(),
                      task.passMark > 0 ? Tr::tr("Pass mark: %1%").arg(task.passMark) : QString(),
                      task.ordered || task.steps.size() < 2 ? QString() : Tr::tr("Steps in any order")};
    terms.removeAll(QString());
    page.addText(terms.join("  ·  "), "accent");
    if (standing.status() == TaskStatus::Locked)
        for (const Task* first : standing.waitingFor())
            page.addText(Tr::tr("Finish “%1” first.").arg(first->title), "warning");
    page.add(makeTimeline(learner, task));
}

void showTaskCentre(Player& player, ObjectId receptionist) {
    auto* card = new Card(Tr::tr("Task centre"), &player);
    auto* centre = new TaskCentre(player, receptionist);
    card->setObjectName("taskCentre");
    card->add(centre, 1);
    player.cards().show(card, CardSize::Wide);
    if (centre->focusProxy()) centre->setFocus();
}

void showScoreSheet(Player& player, TaskId id) {
    const Learner& learner = player.learner();
    const Task& task = *learner.project().task(id);
    const Standing standing = learner.standing(task);
    const bool exam = standing.markedByTeacher();
    auto* card = new Card(standing.passes() ? Tr::tr("Task finished!") : Tr::tr("Finished, but not passed"), &player);
    card->setObjectName("scoreSheet");
    auto* page = new Page;
    const auto centred = [page](const QString& text, const char* role) {
        page->add(wrappedLabel(text, role))->setAlignment(Qt::AlignHCenter);
    };
    if (!exam) page->add(inARow({nullptr, makeStars(standing.stars(), 64), nullptr}));
    centred(task.title, "title");
    if (const Score score = standing.score(); exam)
        centred(Tr::tr("Your teacher will mark it once you hand in your results."), "note");
    else if (score.possible > 0)
        centred(Tr::tr("Points: %1 of %2 (%3%).")
                        .arg(pointsInWords(score.earned), pointsInWords(score.possible))
                        .arg(score.wholePercent()) +
                    (task.passMark > 0 ? "  " + Tr::tr("Pass mark: %1%").arg(task.passMark) : QString()),
                "note");
    if (standing.late(learner.now())) centred(dueInWords(learner, task), "note");
    page->add(makeTimeline(learner, task));
    card->add(page, 1);
    QPushButton* next =
        actionButton(Tr::tr("Carry on"), "carryOn", "primary", card, [&player] { player.cards().close(); });
    card->add(next);
    card->setFocusProxy(next);
    player.cards().show(card, CardSize::Middle);
}

} // namespace quad
