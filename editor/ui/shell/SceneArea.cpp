#include "editor/ui/shell/SceneArea.h"

namespace quad {

SceneArea::SceneArea(Workspace& workspace) : m_view(new SceneView(workspace)) {
    m_bar->setObjectName("viewBar");
    m_bar->setIconSize({16, 16});
    m_bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* editing = new QVBoxLayout(widget(addWidget(new QWidget)));
    editing->setContentsMargins({});
    editing->setSpacing(0);
    editing->addWidget(m_bar);
    editing->addWidget(m_view, 1);
}

} // namespace quad
