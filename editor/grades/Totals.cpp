#include "editor/grades/Totals.h"

#include "runtime/learning/TaskRules.h"

namespace quad {

TermTotals::TermTotals(const Gradebook& book, Moment now)
    : m_project(book.project), m_now(now), m_tasks(book.project.exercises.size()) {
    for (qsizetype i = 0; i < m_project.exercises.size(); ++i)
        m_begun << std::ranges::any_of(book.students,
                                       [i](const StudentGrades& student) { return student.exercises[i].attempts > 0; });
    for (const Task& task : m_project.tasks)
        for (const Exercise* exercise : requiredExercises(m_project, task))
            if (task.due.isValid()) m_tasks[exercise - m_project.exercises.constData()] << &task;
}

bool TermTotals::hasFallenDue(qsizetype exercise, const StudentGrades& student) const {
    if (const QDateTime due = dueTimeOf(m_project.exercises[exercise], student.extensions); due.isValid())
        return isLate(due, m_now);
    if (m_tasks[exercise].isEmpty()) return m_begun[exercise];
    return std::ranges::any_of(
        m_tasks[exercise], [&](const Task* task) { return isLate(dueTimeOf(*task, 0, student.extensions), m_now); });
}

Totals TermTotals::of(const StudentGrades& student, const TeacherMarks& marks) const {
    Score assessed, practice;
    for (qsizetype i = 0; i < m_project.exercises.size(); ++i) {
        if (student.exercises[i].attempts == 0 && !hasFallenDue(i, student)) continue;
        const Exercise& exercise = m_project.exercises[i];
        const Score score = tallyOf(m_project, student, marks, i).total;
        if (score.possible <= 0) continue;
        const double weight = exercise.weight > 0 ? exercise.weight : score.possible;
        (m_project.isAssessed(exercise) || student.sender.exam ? assessed : practice) +=
            {weight * score.earned / score.possible, weight};
    }
    const auto percentOf = [](Score score) {
        return score.possible > 0 ? std::optional(score.percent()) : std::nullopt;
    };
    return {percentOf(assessed), percentOf(practice)};
}

Score scoreInTask(const Project& project, const Task& task, const StudentGrades& student, const TeacherMarks& marks) {
    Score score;
    for (const Exercise* exercise : requiredExercises(project, task))
        score += tallyOf(project, student, marks, exercise - project.exercises.constData()).total;
    return score;
}

} // namespace quad
