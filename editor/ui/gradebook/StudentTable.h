#pragma once

#include "editor/grades/Totals.h"
#include "editor/ui/gradebook/AnswerPanel.h"

#include <QAbstractTableModel>

namespace quad {

/// A row for each student of the gradebook, in its order. Qt::UserRole gives what to sort by.
class StudentTable : public QAbstractTableModel {
public:
    /// After these come one for each exercise, and one for each task.
    enum Column {
        IdColumn,
        NameColumn,
        AssessedColumn,
        PracticeColumn,
        TasksColumn,
        ToMarkColumn,
        NotesColumn,
        Columns
    };

    StudentTable(const MarkingDesk& desk, QObject* parent) : QAbstractTableModel(parent), m_desk(desk) {}

    void refresh();
    void refresh(int row);
    int toMark() const;

    const QStringList& notes(int row) const { return m_rows[row].notes; }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(m_rows.size()); }

    int columnCount(const QModelIndex&) const override {
        return Columns + int(m_project.exercises.size() + m_project.tasks.size());
    }

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation, int role) const override;

private:
    struct Row {
        StudentGrades student;
        Tally tally;
        QStringList notes;
        QList<TaskGrade> tasks;
        Totals totals;
    };

    Row rowFor(const StudentGrades& student) const;

    const MarkingDesk& m_desk;
    Project m_project; ///< As at the last refresh.
    std::optional<TermTotals> m_term;
    QList<Row> m_rows;
};

} // namespace quad
