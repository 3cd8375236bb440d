#include "editor/ui/course/CourseWindow.h"

#include "editor/ui/course/Pages.h"
#include "editor/ui/dialogs/Dialogs.h"

#include <QScreen>

namespace quad {

namespace {

QWidget* makeAchievementsPage(Workspace& workspace) {
    const Lens<QList<Achievement>> lens = projectLens(workspace.document).member(&Project::achievements);
    auto* panel = new FormPanel(
        workspace, [] { return QStringList(); },
        [lens](Form& form) {
            form.addNote(
                Tr::tr("Achievements are counted from what students really do. They see them under their name."));
            addEditor({form, {.key = "achievements", .max = 100}}, lens);
            if (lens.find()->isEmpty())
                form.addRow(makeButton(Tr::tr("Add the standard nine"), "standardAchievements", &form, [lens] {
                    lens.modify(Tr::tr("Add the standard nine"),
                                [](QList<Achievement>& list) { list = standardAchievements(); });
                }));
        });
    auto* preview = new Preview(workspace.document, [](Learner& learner) {
        auto* page = new Page;
        listAchievements(*page, learner);
        return page;
    });
    return sideBySide({scrolling(panel), preview});
}

} // namespace

CourseWindow::CourseWindow(Workspace& workspace, const std::function<void(TaskId)>& play, QWidget* parent)
    : QDialog(parent), m_tabs(new QTabWidget), m_tasks(new TasksPage(workspace, play)),
      m_exercises(new ExercisesPage(workspace)) {
    setObjectName("courseWindow");
    setWindowTitle(Tr::tr("Course"));
    m_tabs->addTab(m_tasks, Tr::tr("Tasks"));
    m_tabs->addTab(m_exercises, Tr::tr("Exercises"));
    m_tabs->addTab(makeAchievementsPage(workspace), Tr::tr("Achievements"));
    m_tabs->addTab(makeProofPage(workspace,
                                 [this, &workspace](const Problem& problem) {
                                     if (problem.task || problem.exercise) return reveal(problem);
                                     workspace.document.select({problem.scene, problem.object});
                                     close();
                                 }),
                   Tr::tr("Proof"));
    QPushButton* done = makeButton(Tr::tr("Close"), "closeCourse", this, [this] { close(); });
    done->setProperty("role", "small");
    m_tabs->setCornerWidget(done);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 8);
    layout->addWidget(m_tabs);
    resize(QSize(1320, 780).boundedTo(screen()->availableSize() - QSize(40, 70)));
}

/// Enter ends what is being typed, and presses nothing.
void CourseWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) QDialog::keyPressEvent(event);
}

void CourseWindow::reveal(const Problem& problem) {
    m_tabs->setCurrentWidget(problem.task ? static_cast<QWidget*>(m_tasks) : m_exercises);
    if (problem.task)
        m_tasks->choose(problem.task);
    else
        m_exercises->choose(problem.exercise, problem.question);
}

void CourseWindow::prove() {
    m_tabs->setCurrentIndex(m_tabs->count() - 1);
    findChild<QPushButton*>("prove")->click();
}

} // namespace quad
