#include "runtime/learning/Learner.h"

#include "runtime/learning/Draws.h"

namespace quad {

Learner::Learner(const Project& project) : m_syllabus(project), m_clock(&QDateTime::currentSecsSinceEpoch) {
    m_retry.setInterval(std::chrono::seconds(2));
    connect(&m_retry, &QTimer::timeout, this, &Learner::retrySave);
    m_timeKeeper.setInterval(std::chrono::seconds(1));
    connect(&m_timeKeeper, &QTimer::timeout, this, &Learner::finishOverdue);
}

Learner::~Learner() {
    if (m_store) (void)m_store->save(m_record);
}

void Learner::retrySave() {
    if (m_store && !m_store->save(m_record)) return;
    m_retry.stop();
    emit saveRecovered();
}

void Learner::become(const OpenProfile& student, std::shared_ptr<RecordStore> store) {
    m_student = student;
    m_student.newRecoveryCode.clear();
    m_store = std::move(store);
    m_record = m_store ? m_store->record() : Record();
    m_lastStudied = 0;
    // An update to the course may have removed the last step that a task was waiting for.
    (void)change([](Record&) {});
    finishOverdue();
    emit changed();
}

Status Learner::change(const std::function<void(Record&)>& edit, const Happened& happened,
                       RecordStore::Urgency urgency) {
    Record record = m_record;
    edit(record);
    const Milestones reached = settleRecord(m_syllabus, record, now(), happened);
    return keep(record, reached, urgency);
}

Status Learner::keep(const Record& record, const Milestones& reached, RecordStore::Urgency urgency) {
    Status saved = m_store ? m_store->save(record, urgency) : Status();
    if (!saved) {
        if (!m_retry.isActive() && urgency == RecordStore::Urgency::Routine) m_retry.start();
        emit saveFailed(saved.error());
    }
    if (record == m_record || (!saved && urgency == RecordStore::Urgency::Vital)) return saved;
    m_record = record;
    emit changed();
    for (const auto& [task, step] : reached.steps) emit stepFinished(task, step);
    for (const TaskId task : reached.tasks) emit taskFinished(task);
    for (const AchievementId achievement : reached.achievements) emit achievementEarned(achievement);
    return saved;
}

void Learner::absorb(const Record& record) {
    (void)change([&](Record& own) { own = merged(record, own); });
}

const Task* Learner::followed() const {
    const Task* found = nullptr;
    for (const Task& task : project().tasks)
        if (standing(task).status() == TaskStatus::Active && (!found || task.id == m_record.travels.followed))
            found = &task;
    return found;
}

void Learner::take(TaskId id) {
    const Task* task = project().task(id);
    if (!task || standing(*task).status() == TaskStatus::Locked || !isOpenYet(task->opens)) return;
    (void)change([&](Record& record) {
        TaskRun& run = entryFor(record.tasks, id);
        if (!run.taken) run.taken = now();
        run.aside = false;
        record.travels.followed = id;
    });
}

void Learner::putAside(TaskId id) {
    const Task* task = project().task(id);
    if (task && standing(*task).status() == TaskStatus::Active)
        (void)change([&](Record& record) { entryFor(record.tasks, id).aside = true; });
}

void Learner::skipTo(TaskId id) {
    QList<TaskId> before = project().task(id) ? project().task(id)->prerequisites : QList<TaskId>();
    while (!before.isEmpty()) {
        const Task* task = project().task(before.takeLast());
        if (!task || task->id == id || findByKey(m_record.tasks, task->id)) continue;
        TaskRun run{task->id, now(), now()};
        for (const Step& step : task->steps) run.done.append({step.id, now()});
        m_record.tasks << run;
        before << task->prerequisites;
    }
    settleRecord(m_syllabus, m_record, now());
    take(id);
}

void Learner::saw(BookId book, Span span, qint64 length) {
    if (length <= 0) return;
    (void)change([&](Record& record) {
        Reading& reading = entryFor(record.readings, book);
        // A finished book keeps its proof when its file is replaced.
        if (reading.finished && reading.length != length) return;
        reading.length = length;
        reading.see(span);
        if (!reading.finished && reading.seenEnough()) reading.finished = now();
    });
}

void Learner::setPosition(BookId book, qint64 position) {
    (void)change([&](Record& record) { entryFor(record.readings, book).position = std::max<qint64>(0, position); });
}

void Learner::talkedTo(ObjectId person) {
    (void)change(
        [&](Record& record) {
            if (!record.travels.people.contains(person)) record.travels.people << person;
        },
        [&](const Step& step) { return step.kind == StepKind::Talk && step.person == person; });
}

void Learner::visited(SceneId studio, ObjectId place) {
    const auto happened = [&](const Step& step) {
        return step.kind == StepKind::Visit && step.studio == studio && (!step.place || step.place == place);
    };
    // This is reported several times a second, and is seldom news.
    const bool counted =
        m_record.travels.studios.contains(studio) || (project().map() && project().map()->id == studio);
    if (counted && std::ranges::none_of(project().tasks, [&](const Task& task) {
            return std::ranges::any_of(task.steps,
                                       [&](const Step& step) { return happened(step) && standing(task).isOpen(step); });
        }))
        return;
    (void)change(
        [&](Record& record) {
            if (!counted) record.travels.studios << studio;
        },
        happened);
}

void Learner::standsAt(SceneId studio, QVector3D position) {
    (void)change([&](Record& record) {
        record.travels.studio = studio;
        record.travels.position = position;
    });
}

void Learner::studiedPath() {
    (void)change([](Record& record) { ++record.travels.pathsStudied; });
}

void Learner::studied(int seconds) {
    constexpr int pause = 300;
    if (now() - std::exchange(m_lastStudied, now()) > pause + seconds) m_sitting = 0;
    m_sitting += seconds;
    (void)change([&](Record& record) {
        StudyDay& day = entryFor(record.days, QDateTime::fromSecsSinceEpoch(now()).date());
        day.seconds += seconds;
        day.longestSitting = std::max(day.longestSitting, m_sitting);
    });
}

Status Learner::answer(ExerciseId id, const Response& response) {
    const Exercise* exercise = project().exercise(id);
    const Question* question = exercise ? findById(exercise->questions, response.key) : nullptr;
    if (!question) return Error{{}, Tr::tr("The course no longer has this question.")};
    if (const Moment end = endOfAttempt(*exercise); end && now() > end) return Error{{}, Tr::tr("The time is up.")};
    // A draft completes nothing, so a keystroke need not go through the rules.
    Record record = m_record;
    entryFor(entryFor(record.works, id).draft, response.key) = completed(*question, response);
    return keep(record, {}, RecordStore::Urgency::Routine);
}

bool Learner::isOpenYet(const QDateTime& opens) const {
    return !opens.isValid() || now() >= opens.toSecsSinceEpoch();
}

Status Learner::startClock(ExerciseId id) {
    m_timeKeeper.start();
    return change(
        [&](Record& record) {
            entryFor(record.works, id).started = earlierOf(entryFor(record.works, id).started, now());
        },
        {}, RecordStore::Urgency::Vital);
}

Moment Learner::endOfAttempt(const Exercise& exercise) const {
    const Work* work = findByKey(m_record.works, exercise.id);
    if (exercise.minutes == 0 || !work || !work->started) return 0;
    return work->started + secondsAllowedFor(exercise, m_record.feedback.extensions);
}

void Learner::finishOverdue() {
    bool running = false;
    for (const Exercise& exercise : project().exercises) {
        if (const Moment end = endOfAttempt(exercise); end && now() >= end && finishAttempt(exercise.id))
            emit timeRanOut(exercise.id);
        running = running || endOfAttempt(exercise);
    }
    if (running)
        m_timeKeeper.start();
    else
        m_timeKeeper.stop();
}

Status Learner::finishAttempt(ExerciseId id) {
    const Exercise* exercise = project().exercise(id);
    if (!exercise || !mayAttempt(*exercise, findByKey(m_record.works, id), project().isAssessed(*exercise)))
        return Error{{}, Tr::tr("No attempts are left.")};
    return change(
        [&](Record& record) {
            Work& work = entryFor(record.works, id);
            Attempt attempt{.time = now(),
                            .occasion = project().isAssessed(*exercise) ? Occasion::Exam : Occasion::Practice};
            if (const Moment end = endOfAttempt(*exercise)) attempt.time = std::min(attempt.time, end);
            attempt.started = std::exchange(work.started, 0);
            for (const Question& question : drawQuestions(*exercise, seedFor(id))) {
                const Response* draft = findByKey(work.draft, question.id);
                if (!isAsked(question.type)) continue;
                // A draft from before an update keeps the wording that it was written to.
                attempt.responses << (draft ? *draft : completed(question, {}));
            }
            work.attempts << attempt;
            // What was written at length is the start of the next attempt.
            work.draft.removeIf([&](const Response& response) {
                const Question* question = findById(exercise->questions, response.key);
                return question && !isTeacherMarked(question->type);
            });
        },
        {}, RecordStore::Urgency::Vital);
}

quint64 Learner::seedFor(ExerciseId exercise) const {
    const Work* work = findByKey(m_record.works, exercise);
    return seedOfAttempt(profile().studentId, exercise, work ? work->attempts.size() : 0);
}

void Learner::putNote(Note note) {
    note.changed = now();
    note.text.truncate(maxAnswerLength);
    (void)change([&](Record& record) { entryFor(record.notes, note.key) = note; });
}

void Learner::removeNote(NoteId id) {
    (void)change([&](Record& record) { record.notes.removeIf([&](const Note& note) { return note.key == id; }); });
}

std::pair<qint64, qint64> Learner::workToSend() const {
    qint64 attempts = 0;
    for (const Work& work : m_record.works) attempts += work.attempts.size();
    return {attempts, measured(m_syllabus, m_record, Measure::TasksFinished)};
}

bool Learner::hasUnsentWork() const {
    const auto [attempts, tasks] = workToSend();
    return !isGuest() && (attempts > m_record.travels.attemptsSent || tasks > m_record.travels.tasksSent);
}

Status Learner::saveResult(const QString& path) {
    if (Status written = writeResult(path, result()); !written) return written;
    (void)change(
        [&](Record& record) { std::tie(record.travels.attemptsSent, record.travels.tasksSent) = workToSend(); });
    return {};
}

Status Learner::takeFeedback(const Feedback& feedback) {
    if (feedback.written < m_record.feedback.written)
        return Error{{}, Tr::tr("You have already opened newer feedback than this.")};
    return change([&](Record& record) { record.feedback = feedback; }, {}, RecordStore::Urgency::Vital);
}

HandIn Learner::result() const {
    HandIn result{project().courseId(),
                  project().name,
                  project().edition.version,
                  profile().name,
                  profile().studentId,
                  now(),
                  m_record};
    result.exam = project().edition.exam;
    result.record.notes.clear();
    result.record.travels = {};
    result.record.feedback = {};
    for (Work& work : result.record.works) work = {work.key, {}, work.attempts};
    for (Reading& reading : result.record.readings) reading.position = 0;
    return result;
}

} // namespace quad
