#pragma once

#include "runtime/model/world/Object.h"

#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace quad {

/// Below a bookshelf or a table: its name, a search, its pages and the way back.
class StationBar : public QFrame {
    Q_OBJECT
public:
    StationBar(const Object& station, int searchWidth);

    QString searched() const { return m_search->text(); }

    /// `page` counts from 0. `empty` says that it has no books.
    void showPage(int page, int pages, bool empty);

signals:
    void searchChanged();
    void pageTurned(int by);
    void leaving();

private:
    bool m_table;
    QLineEdit* m_search = new QLineEdit;
    QLabel* m_pageLabel;
    QPushButton *m_earlier, *m_later;
};

} // namespace quad
