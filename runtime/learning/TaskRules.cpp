#include "runtime/learning/TaskRules.h"

#include "runtime/learning/Draws.h"

#include <QDateTime>

namespace quad {

namespace {
const Exercise* requiredExerciseOf(const Project& project, const Step& step) {
    return step.required && step.kind == StepKind::Practise ? project.exercise(step.exercise) : nullptr;
}
} // namespace

QList<const Exercise*> requiredExercises(const Project& project, const Task& task) {
    QList<const Exercise*> exercises;
    for (const Step& step : task.steps)
        if (const Exercise* exercise = requiredExerciseOf(project, step); exercise && !exercises.contains(exercise))
            exercises << exercise;
    return exercises;
}

Score bestScoreIn(const Project& project, const Task& task) {
    Score score;
    for (const Exercise* exercise : requiredExercises(project, task)) {
        Attempt attempt;
        for (const Question& question : exercise->questions) attempt.responses << bestResponse(question);
        score += scoreOf(*exercise, &attempt);
    }
    return score;
}

TaskStatus Standing::status() const {
    if (!m_run) return waitingFor().isEmpty() ? TaskStatus::Available : TaskStatus::Locked;
    const auto reopens = [this](const Step& step) { return step.required && wasOnlyPractised(step); };
    if (m_run->finished && std::ranges::none_of(m_task.steps, reopens)) return TaskStatus::Finished;
    return m_run->aside ? TaskStatus::Aside : TaskStatus::Active;
}

QList<const Task*> Standing::waitingFor() const {
    QList<const Task*> waiting;
    for (const TaskId id : m_task.prerequisites) {
        const TaskRun* run = findByKey(m_record.tasks, id);
        if (m_project.task(id) && !(run && run->finished)) waiting << m_project.task(id);
    }
    return waiting;
}

Moment Standing::doneAt(const Step& step) const {
    const auto* done = m_run ? findByKey(m_run->done, step.id) : nullptr;
    return done && !wasOnlyPractised(step) ? done->time : 0;
}

bool Standing::wasOnlyPractised(const Step& step) const {
    const Exercise* exercise = step.kind == StepKind::Practise ? m_project.exercise(step.exercise) : nullptr;
    if (!exercise || !m_project.isAssessed(*exercise)) return false;
    const Work* work = findByKey(m_record.works, exercise->id);
    return attemptsUsed(work, false) > 0 && attemptsUsed(work, true) == 0;
}

bool Standing::isOpen(const Step& step) const {
    if (!m_run || m_run->aside || doneAt(step)) return false;
    for (const Step& earlier : m_task.steps) {
        if (!m_task.ordered || earlier.id == step.id) break;
        if (earlier.required && !doneAt(earlier)) return false;
    }
    return true;
}

bool Standing::hasEvidence(const Step& step) const {
    if (const Work* work = step.kind == StepKind::Practise ? findByKey(m_record.works, step.exercise) : nullptr) {
        const Exercise* exercise = m_project.exercise(step.exercise);
        return attemptsUsed(work, exercise && m_project.isAssessed(*exercise)) > 0;
    }
    const Reading* reading = step.applies("book") ? findByKey(m_record.readings, step.book) : nullptr;
    return reading && reading->finished;
}

const Step* Standing::nextStep() const {
    for (const Step& step : m_task.steps)
        if (step.required && !doneAt(step)) return &step;
    if (passes()) return nullptr;
    const Step* weakest = nullptr;
    double mostToGain = 1e-9;
    for (const Step& step : m_task.steps) {
        const Exercise* exercise = requiredExerciseOf(m_project, step);
        const Work* work = findByKey(m_record.works, step.exercise);
        if (!exercise || !mayAttempt(*exercise, work, false)) continue;
        const Score best = scoreOf(*exercise, bestAttempt(*exercise, work, false));
        if (best.possible - best.earned <= mostToGain) continue;
        mostToGain = best.possible - best.earned;
        weakest = &step;
    }
    return weakest;
}

Score Standing::score() const {
    Score score;
    for (const Exercise* exercise : requiredExercises(m_project, m_task))
        if (!m_project.isAssessed(*exercise))
            score += scoreOf(*exercise, bestAttempt(*exercise, findByKey(m_record.works, exercise->id), false));
    return score;
}

bool Standing::markedByTeacher() const {
    return std::ranges::any_of(requiredExercises(m_project, m_task),
                               [this](const Exercise* exercise) { return m_project.isAssessed(*exercise); });
}

bool Standing::passes() const {
    return m_task.passMark == 0 || markedByTeacher() || score().reaches(m_task.passMark);
}

int Standing::stars() const {
    if (!passes()) return 0;
    const Score reached = score();
    if (markedByTeacher() || !reached.reaches(70)) return 1;
    return reached.reaches(90) ? 3 : 2;
}

bool Standing::late(Moment now) const {
    return isLate(dueTimeOf(m_task, m_run ? m_run->taken : 0, m_record.feedback.extensions),
                  m_run && m_run->finished ? m_run->finished : now);
}

int Standing::requiredSteps() const {
    return int(std::ranges::count(m_task.steps, true, &Step::required));
}

int Standing::requiredStepsDone() const {
    return int(std::ranges::count_if(m_task.steps, [this](const Step& step) { return step.required && doneAt(step); }));
}

qint64 measured(const Syllabus& syllabus, const Record& record, Measure measure) {
    const Project& project = syllabus.project();
    const auto total = [](const auto& list, const auto& amount) {
        return std::accumulate(list.begin(), list.end(), qint64(0),
                               [&](qint64 sum, const auto& item) { return sum + qint64(amount(item)); });
    };
    const auto isRecording = [&](const Reading& reading, bool wanted) {
        return syllabus.book(reading.key) && syllabus.isRecording(*syllabus.book(reading.key)) == wanted;
    };
    const auto written = [](const Note& note) { return !note.text.trimmed().isEmpty(); };
    switch (measure) {
    case Measure::TasksFinished: return total(record.tasks, [](const TaskRun& run) { return run.finished != 0; });
    case Measure::VideosWatched:
        return total(record.readings, [&](const Reading& r) { return r.finished && isRecording(r, true); });
    case Measure::PagesRead:
        return total(record.readings, [&](const Reading& r) { return isRecording(r, false) ? r.amountSeen() : 0; });
    case Measure::PerfectExercises:
        return total(record.works, [&](const Work& work) {
            const Exercise* exercise = project.exercise(work.key);
            if (!exercise || project.isAssessed(*exercise)) return false;
            const Score score = scoreOf(*exercise, bestAttempt(*exercise, &work, false));
            return score.possible > 0 && score.reaches(100);
        });
    case Measure::StudyMinutes: return total(record.days, [](const StudyDay& day) { return day.seconds; }) / 60;
    case Measure::LongestSitting:
        return record.days.isEmpty() ? 0
                                     : std::ranges::max(record.days, {}, &StudyDay::longestSitting).longestSitting / 60;
    case Measure::StudyDays: return total(record.days, [](const StudyDay& day) { return day.seconds >= 60; });
    case Measure::NotesWritten: return total(record.notes, written);
    case Measure::LinkedNotes: return total(record.notes, [&](const Note& note) { return note.book && written(note); });
    case Measure::OpenAnswers:
        return total(record.works, [&](const Work& work) {
            const Exercise* exercise = project.exercise(work.key);
            return total(exercise ? exercise->questions : QList<Question>(), [&](const Question& question) {
                return isTeacherMarked(question.type) &&
                       std::ranges::any_of(work.attempts, [&](const Attempt& attempt) {
                           return isAnswered(question, findByKey(attempt.responses, question.id));
                       });
            });
        });
    case Measure::PathsStudied: return record.travels.pathsStudied;
    case Measure::StudiosVisited: return record.travels.studios.size();
    case Measure::PeopleMet: break;
    }
    return record.travels.people.size();
}

Milestones settleRecord(const Syllabus& syllabus, Record& record, Moment now,
                        const std::function<bool(const Step&)>& happened) {
    const Project& project = syllabus.project();
    Milestones reached;
    for (const Task& task : project.tasks) {
        if (!findByKey(record.tasks, task.id)) continue;
        bool spent = false; // One talk ticks one step, even if the next step asks for the same.
        for (const Step& step : task.steps) {
            const Standing standing(project, record, task);
            if (!standing.isOpen(step)) continue;
            if (!standing.hasEvidence(step)) {
                if (spent || !happened || !happened(step)) continue;
                spent = step.kind == StepKind::Talk;
            }
            entryFor(record.tasks, task.id).done.append({step.id, now});
            reached.steps.append({task.id, step.id});
        }
        if (const Standing standing(project, record, task);
            standing.status() == TaskStatus::Active && !standing.nextStep()) {
            entryFor(record.tasks, task.id).finished = now;
            reached.tasks << task.id;
        }
    }
    for (const Achievement& achievement : project.achievements)
        if (!findByKey(record.earned, achievement.id) &&
            measured(syllabus, record, achievement.measure) >= achievement.target) {
            record.earned.append({achievement.id, now});
            reached.achievements << achievement.id;
        }
    return reached;
}

} // namespace quad
