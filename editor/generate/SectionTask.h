#pragma once

#include "editor/import/courses/CourseDraft.h"

namespace quad {

/// Makes the task of a section, with a step for each of its books and exercises.
class SectionTask {
public:
    SectionTask(TaskId id, const DraftSection& section, ObjectId giver);

    void add(BookId book, BookKind kind);
    void add(const Exercise& exercise, int passMark);
    Task task() const;

private:
    StepId idOfStep(quint64 subject) const;

    Task m_task;
    double m_points = 0, m_pointsToPass = 0;
    bool m_allDue = true;
};

} // namespace quad
