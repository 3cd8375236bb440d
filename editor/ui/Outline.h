#pragma once

#include "editor/ui/Workspace.h"

#include <QListWidget>
#include <QPushButton>

namespace quad {

/// The project's scenes, and the objects of the one being edited.
class Outline : public QWidget {
public:
    explicit Outline(Document& document);

private:
    void sync();

    Document& m_document;
    QListWidget *m_scenes, *m_objects;
    QPushButton *m_addMap, *m_removeScene;
};

} // namespace quad
