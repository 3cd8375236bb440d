#include "editor/ui/gradebook/StudentTable.h"

#include "editor/ui/shell/Theme.h"

namespace quad {

StudentTable::Row StudentTable::rowFor(const StudentGrades& student) const {
    const Tally tally = tallyOf(m_desk.book.project, student, m_desk.marks);
    return {student, tally, notesOn(m_desk.book.project, student, tally),
            tasksPassedBy(m_desk.book.project, student, m_desk.marks)};
}

void StudentTable::refresh() {
    beginResetModel();
    m_rows.clear();
    for (const StudentGrades& student : m_desk.book.students) m_rows << rowFor(student);
    endResetModel();
}

void StudentTable::refresh(int row) {
    m_rows[row] = rowFor(m_desk.book.students[row]);
    emit dataChanged(index(row, TotalColumn), index(row, NotesColumn));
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
    const auto percent = [&](Score score) {
        return either(score.percent(), QLocale().toString(score.percent(), 'f', 1));
    };
    const auto count = [&](qsizetype n) { return either(double(n), n ? QString::number(n) : QString()); };
    switch (index.column()) {
    // Padding sorts 9 before 10.
    case IdColumn: return role == Qt::UserRole ? row.student.sender.id.rightJustified(24, '0') : row.student.sender.id;
    case NameColumn: return row.student.sender.name;
    case AutomaticColumn: return percent(row.student.score);
    case TotalColumn: return percent(row.tally.total);
    case ToMarkColumn: return count(row.tally.toMark);
    case NotesColumn: return count(row.notes.size());
    default: break;
    }
    return either(row.tasksPassed, earnedOutOf(row.tasksPassed, double(row.student.tasks.size())));
}

QVariant StudentTable::headerData(int section, Qt::Orientation, int role) const {
    if (role == Qt::TextAlignmentRole) return int(Qt::AlignVCenter | Qt::AlignLeft);
    if (role != Qt::DisplayRole) return {};
    return QStringList{Tr::tr("ID number"),     Tr::tr("Name", "of a student"),
                       Tr::tr("Automatic (%)"), Tr::tr("Total (%)"),
                       Tr::tr("Tasks"),         Tr::tr("To mark"),
                       Tr::tr("To check")}
        .value(section);
}

} // namespace quad
