#pragma once

#include "editor/ui/shell/LiveBake.h"

#include <QFormLayout>

namespace quad {

/// What the bake found, how it is shown, and the scene's bake settings.
class NavPanel : public QWidget {
public:
    NavPanel(Workspace& workspace, LiveBake& bake);

private:
    QWidget* makeViewOptions();
    QWidget* makeSettings();
    void showState();
    void exportObj();

    Workspace& m_workspace;
    LiveBake& m_bake;
    QLabel *m_summary, *m_problems, *m_legend;
    QPushButton* m_export;
};

} // namespace quad
