#pragma once

#include "runtime/learning/Attempts.h"
#include "runtime/learning/Schedule.h"
#include "runtime/learning/Syllabus.h"

namespace quad {

enum class TaskStatus { Locked, Available, Active, Aside, Finished };

/// How a student stands with one task.
class Standing {
public:
    Standing(const Project& project, const Record& record, const Task& task)
        : m_project(project), m_record(record), m_task(task), m_run(findByKey(record.tasks, task.id)) {}

    /// Null until the task is taken.
    const TaskRun* run() const { return m_run; }

    TaskStatus status() const;
    /// The prerequisites that are not finished.
    QList<const Task*> waitingFor() const;
    /// 0 if it is not done.
    Moment doneAt(const Step& step) const;
    /// Whether doing it now would count.
    bool isOpen(const Step& step) const;
    /// Whether the book has been seen or the exercise handed in, with or without the task.
    bool hasEvidence(const Step& step) const;
    /// What to do next: a step not yet done, or an exercise to do better in. Null when nothing is left to do.
    const Step* nextStep() const;
    /// Over its required practice exercises, each by its best attempt.
    Score score() const;
    /// Whether one of its required exercises is assessed, so that only the teacher can tell the outcome.
    bool markedByTeacher() const;
    /// Where the teacher marks, handing in is enough.
    bool passes() const;
    /// From 0, for a task that was not passed, to 3.
    int stars() const;
    bool late(Moment now) const;
    int requiredSteps() const;
    int requiredStepsDone() const;

private:
    /// The exercise has become assessed since, so it must be done again.
    bool wasOnlyPractised(const Step& step) const;

    const Project& m_project;
    const Record& m_record;
    const Task& m_task;
    const TaskRun* m_run;
};

/// Those whose points make up its score, each once.
QList<const Exercise*> requiredExercises(const Project& project, const Task& task);
/// What the best answers earn in those, assessed or not.
Score bestScoreIn(const Project& project, const Task& task);
qint64 measured(const Syllabus& syllabus, const Record& record, Measure measure);

/// What a change to a record has completed.
struct Milestones {
    QList<std::pair<TaskId, StepId>> steps;
    QList<TaskId> tasks;
    QList<AchievementId> achievements;
};

/// Ticks off what the record now proves, and the open steps that `happened` just now. A task whose pass mark is
/// out of reach for lack of attempts finishes without a pass, so that nobody is stuck.
Milestones settleRecord(const Syllabus& syllabus, Record& record, Moment now,
                        const std::function<bool(const Step&)>& happened = {});

} // namespace quad
