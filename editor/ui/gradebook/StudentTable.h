#pragma once

#include "editor/ui/gradebook/AnswerPanel.h"

#include <QAbstractTableModel>

namespace quad {

/// A row for each student of the gradebook, in its order. Qt::UserRole gives what to sort by.
class StudentTable : public QAbstractTableModel {
public:
    enum Column { IdColumn, NameColumn, AutomaticColumn, TotalColumn, TasksColumn, ToMarkColumn, NotesColumn, Columns };

    StudentTable(const MarkingDesk& desk, QObject* parent) : QAbstractTableModel(parent), m_desk(desk) {}

    void refresh();
    void refresh(int row);
    int toMark() const;

    const QStringList& notes(int row) const { return m_rows[row].notes; }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(m_rows.size()); }

    int columnCount(const QModelIndex&) const override { return Columns; }

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation, int role) const override;

private:
    struct Row {
        StudentGrades student;
        Tally tally;
        QStringList notes;
        int tasksPassed = 0;
    };

    Row rowFor(const StudentGrades& student) const;

    const MarkingDesk& m_desk;
    QList<Row> m_rows;
};

} // namespace quad
