#pragma once

#include "editor/document/Document.h"

#include <QPushButton>
#include <QTreeWidget>

namespace quad {

/// The map, its colleges, their floors and their studios. A studio can be dragged to another floor or college.
class CampusTree : public QWidget {
public:
    explicit CampusTree(Document& document);

private:
    class Tree;
    void sync();
    void rebuild();

    Document& m_document;
    Tree* m_tree;
    QPushButton *m_addMap, *m_remove;
    QStringList m_shown;
};

} // namespace quad
