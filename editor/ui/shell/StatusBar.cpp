#include "editor/ui/shell/StatusBar.h"

#include "editor/ui/shell/EditorWindow.h"
#include "editor/ui/shell/Theme.h"

#include <QStatusBar>
#include <QToolButton>

namespace quad {

namespace {
void showProblemCount(QToolButton& button, const QList<Problem>& problems) {
    if (problems.isEmpty()) {
        button.setIcon(icon("done"));
        button.setText(Tr::tr("No problems"));
    } else {
        button.setIcon(icon(problems.first().severity == Severity::Error ? "error" : "warning"));
        button.setText(Tr::tr("%n problem(s)", nullptr, int(problems.size())));
    }
}
} // namespace

void fillStatusBar(EditorWindow& window, BusyBar& bakeBar) {
    QStatusBar* bar = window.statusBar();
    bar->setSizeGripEnabled(false);
    QLabel* hint = plainLabel({});
    hint->setObjectName("hint");
    hint->setContentsMargins(8, 3, 0, 3);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bar->addWidget(hint, 1);
    for (BusyBar* busy : {&bakeBar, window.workspace().busy.get()}) {
        bar->addPermanentWidget(busy);
        busy->hide();
    }
    auto* problems = new QToolButton;
    problems->setObjectName("problemCount");
    problems->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addPermanentWidget(problems);
    showProblemCount(*problems, {});

    QObject::connect(problems, &QToolButton::clicked, bar, [&window] { window.panels().showProblems(); });
    QObject::connect(&window.check(), &LiveCheck::checked, bar,
                     [&window, problems] { showProblemCount(*problems, window.check().result().problems); });
    QObject::connect(&window.keeper(), &ProjectKeeper::autosaveFailed, bar,
                     [bar](const QString& message) { bar->showMessage(message, 10000); });
    QObject::connect(&window, &EditorWindow::stateChanged, bar, [&window, hint, problems] {
        hint->setText(window.player() ? Tr::tr("This is what students see. Nothing you do here changes the project.")
                                      : window.view().hint());
        problems->setVisible(!window.player());
    });
}

} // namespace quad
