#pragma once

#include "editor/ui/gradebook/AnswerPanel.h"
#include "editor/ui/shell/BusyBar.h"

#include <QTreeWidget>

namespace quad {

/// Who has not handed in, whose id is not on the class list, and who has been given more time.
class ClassListPage : public QWidget {
public:
    ClassListPage(MarkingDesk& desk, BusyBar& busy);
    void refresh();

    int missing() const { return m_missing; }

    std::function<void()> changed; ///< The marks have changed so that the results must be read again.

private:
    void chooseList();
    void addStranger(QTreeWidgetItem* group, const Attendance::Stranger& stranger);
    void addExtension(QTreeWidgetItem* group, const GrantedExtension& granted);
    void askForExtension();

    MarkingDesk& m_desk;
    BusyBar& m_busy;
    QLabel* m_summary;
    QTreeWidget* m_rows = new QTreeWidget;
    int m_missing = 0;
};

} // namespace quad
