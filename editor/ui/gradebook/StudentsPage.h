#pragma once

#include "editor/ui/gradebook/StudentTable.h"

#include <QSortFilterProxyModel>
#include <QSplitter>
#include <QTreeWidget>

namespace quad {

/// The class, the chosen student's tasks and answers, and the chosen answer.
class StudentsPage : public QSplitter {
public:
    explicit StudentsPage(MarkingDesk& desk);

    /// After the gradebook is replaced. It stays with the same student and question.
    void refresh();

    int toMark() const { return m_table->toMark(); }

    std::function<void()> marked;
    std::function<void()> corrected; ///< Who is who has changed, so the results must be read again.

private:
    QWidget* makeClassList();
    QWidget* makeStudentView();
    void select(AnswerPlace place);
    void showStudent(qsizetype student);
    void listWork();
    void askForTrueIdentity();
    void showPoints();
    void showAnswer(const QTreeWidgetItem* item);
    /// Goes through the class one question at a time, in the table's order.
    void goToUnmarked();

    MarkingDesk& m_desk;
    AnswerPlace m_place;
    StudentKey m_key; ///< Of the chosen student.
    StudentTable* m_table;
    QSortFilterProxyModel* m_sorted = nullptr;
    QLineEdit* m_search = new QLineEdit;
    QTreeView* m_class = new QTreeView;
    QLabel *m_name, *m_origin, *m_notes;
    QPushButton *m_next, *m_join = nullptr, *m_correct = nullptr;
    QTreeWidget* m_work = new QTreeWidget;
    QMap<std::pair<qsizetype, qsizetype>, QTreeWidgetItem*> m_items; ///< By exercise and question; -1 for the exercise.
    AnswerPanel* m_answer;
};

} // namespace quad
