#pragma once

#include "editor/grades/Summary.h"

namespace quad {

/// Per cent, by the exercises' weights, of what has been due so far. None where nothing has.
struct Totals {
    std::optional<double> assessed, practice;
};

/// An exercise counts for a student once they have finished it or it has fallen due. Without a due time of its own it
/// has that of its task; and with neither, it counts once anyone in the class has finished it.
class TermTotals {
public:
    explicit TermTotals(const Gradebook& book, Moment now = QDateTime::currentSecsSinceEpoch());
    Totals of(const StudentGrades& student, const TeacherMarks& marks) const;

private:
    bool hasFallenDue(qsizetype exercise, const StudentGrades& student) const;

    const Project& m_project;
    Moment m_now;
    QList<bool> m_begun;
    QList<QList<const Task*>> m_tasks; ///< For each exercise, those with a due time that require it.
};

/// Of the exercises that a task requires, with the teacher's marks.
Score scoreInTask(const Project& project, const Task& task, const StudentGrades& student, const TeacherMarks& marks);

} // namespace quad
