#pragma once

#include "editor/ui/scene/SceneView.h"

#include <QStackedWidget>
#include <QToolBar>

namespace quad {

/// The middle of the window: the scene with a bar above it, or the player in their place.
class SceneArea : public QStackedWidget {
public:
    explicit SceneArea(Workspace& workspace);

    SceneView& view() const { return *m_view; }

    QToolBar& bar() const { return *m_bar; }

private:
    SceneView* m_view;
    QToolBar* m_bar = new QToolBar;
};

} // namespace quad
