#include "editor/ui/gradebook/StudentTable.h"

#include "editor/ui/shell/Theme.h"

namespace quad {

StudentTable::Row StudentTable::rowFor(const StudentGrades& student) const {
    const Tally tally = tallyOf(m_desk.book.project, student, m_desk.marks);
    return {student, tally, notesOn(m_desk.book.project, student, tally),
            taskGradesOf(m_desk.book.project, student, m_desk.marks), m_term->of(student, m_desk.marks)};
}

void StudentTable::refresh() {
    beginResetModel();
    m_project = m_desk.book.project;
    m_term.emplace(m_desk.book);
    m_rows.clear();
    for (const StudentGrades& student : m_desk.book.students) m_rows << rowFor(student);
    endResetModel();
}

void StudentTable::refresh(int row) {
    m_rows[row] = rowFor(m_desk.book.students[row]);
    emit dataChanged(index(row, AssessedColumn), index(row, columnCount({}) - 1));
}

int StudentTable::toMark() const {
    return std::accumulate(m_rows.begin(), m_rows.end(), 0,
                           [](int sum, const Row& row) { return sum + row.tally.toMark; });
}

QVariant StudentTable::data(const QModelIndex& index, int role) const {
    const Row& row = m_rows[index.row()];
    if (role == Qt::DecorationRole && index.column() == NameColumn && !row.notes.isEmpty()) return icon("warning");
    if (role != Qt::DisplayRole && role != Qt::UserRole) return {};
    const auto either = [role](double value, const QString& text) {
        return role == Qt::UserRole ? QVariant(value) : QVariant(text);
    };
    const auto percent = [&](std::optional<double> share) {
        return either(share.value_or(-1), share ? QLocale().toString(*share, 'f', 1) : QString());
    };
    const auto count = [&](qsizetype n) { return either(double(n), n ? QString::number(n) : QString()); };
    switch (index.column()) {
    // Padding sorts 9 before 10.
    case IdColumn: return role == Qt::UserRole ? row.student.sender.id.rightJustified(24, '0') : row.student.sender.id;
    case NameColumn: return row.student.sender.name;
    case AssessedColumn: return percent(row.totals.assessed);
    case PracticeColumn: return percent(row.totals.practice);
    case ToMarkColumn: return count(row.tally.toMark);
    case NotesColumn: return count(row.notes.size());
    case TasksColumn: {
        const auto passed = double(std::ranges::count(row.tasks, TaskOutcome::Passed, &TaskGrade::outcome));
        return either(passed, earnedOutOf(passed, double(row.tasks.size())));
    }
    default: break;
    }
    const qsizetype exercise = index.column() - Columns, task = exercise - m_project.exercises.size();
    if (task >= 0)
        return either(double(row.tasks[task].outcome),
                      row.tasks[task].outcome == TaskOutcome::NotStarted ? QString() : outcomeInWords(row.tasks[task]));
    if (row.student.exercises[exercise].attempts == 0) return either(-1, {});
    const Score score = tallyOf(m_project, row.student, m_desk.marks, exercise).total;
    return either(score.earned, earnedOutOf(score.earned, score.possible));
}

QVariant StudentTable::headerData(int section, Qt::Orientation, int role) const {
    if (role == Qt::TextAlignmentRole) return int(Qt::AlignVCenter | Qt::AlignLeft);
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole) return {};
    QString title = QStringList{Tr::tr("ID number"),
                                Tr::tr("Name", "of a student"),
                                Tr::tr("Assessed so far (%)"),
                                Tr::tr("Practice so far (%)"),
                                Tr::tr("Tasks"),
                                Tr::tr("To mark"),
                                Tr::tr("To check")}
                        .value(section);
    if (const qsizetype task = section - Columns - m_project.exercises.size(); task >= 0) {
        title = Tr::tr("Task: %1").arg(m_project.tasks.value(task).title);
    } else if (section >= Columns) {
        const Exercise& exercise = m_project.exercises[section - Columns];
        title = m_project.isAssessed(exercise) ? Tr::tr("%1 (assessed)").arg(exercise.title) : exercise.title;
        if (exercise.weight > 0) title += QString(" ×%L1").arg(double(exercise.weight));
    }
    return role == Qt::DisplayRole ? title : "<p>" + title.toHtmlEscaped() + "</p>";
}

} // namespace quad
