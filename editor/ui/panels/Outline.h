#pragma once

#include "editor/ui/panels/ObjectRows.h"

#include <QListView>

namespace quad {

/// The objects of the scene being edited, to be searched, picked, renamed, hidden and locked.
class Outline : public QWidget {
public:
    explicit Outline(Document& document);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void sync();
    void showSelection();

    Document& m_document;
    ObjectRows m_rows;
    QListView* m_list;
    bool m_syncing = false;
};

} // namespace quad
