#include "editor/generate/SectionTask.h"

#include "runtime/richtext/Escaping.h"

namespace quad {

SectionTask::SectionTask(TaskId id, const DraftSection& section, ObjectId giver)
    : m_task{id, section.name, escapedText(plainText(section.summary), Syntax::Typed), giver, false} {}

StepId SectionTask::idOfStep(quint64 subject) const {
    return {idValueOf(m_task.id.toString().toLatin1() + QByteArray::number(subject))};
}

void SectionTask::add(BookId book, BookKind kind) {
    // Students may be offline, or lack the program for a file.
    const bool inPlayer = kind != BookKind::Link && kind != BookKind::File;
    m_task.steps.append({.id = idOfStep(book.value),
                         .kind = isRecording(kind) ? StepKind::Watch : StepKind::Read,
                         .book = book,
                         .required = inPlayer});
}

void SectionTask::add(const Exercise& exercise, int passMark) {
    m_task.steps.append({.id = idOfStep(exercise.id.value), .kind = StepKind::Practise, .exercise = exercise.id});
    for (const Question& question : exercise.questions) {
        const double points = isAutoMarked(question.type) ? question.points : 0;
        m_points += points;
        m_pointsToPass += points * passMark / 100;
    }
    m_allDue = m_allDue && exercise.due.isValid();
    if (!m_task.due.isValid() || exercise.due > m_task.due) m_task.due = exercise.due;
}

Task SectionTask::task() const {
    Task task = m_task;
    if (m_points > 0) task.passMark = int(std::lround(100 * m_pointsToPass / m_points));
    if (!m_allDue) task.due = {};
    if (std::ranges::none_of(task.steps, &Step::required))
        for (Step& step : task.steps) step.required = true;
    return task;
}

} // namespace quad
