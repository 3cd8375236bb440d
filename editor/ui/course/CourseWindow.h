#pragma once

#include "editor/check/Problems.h"
#include "editor/ui/shell/Workspace.h"

#include <QDialog>
#include <QTabWidget>

namespace quad {

class ExercisesPage;
class TasksPage;

/// Where tasks, exercises and achievements are written, each beside a preview of what students get.
class CourseWindow : public QDialog {
public:
    /// `play` starts the player at a task.
    CourseWindow(Workspace& workspace, const std::function<void(TaskId)>& play, QWidget* parent);

    /// Goes to the task or the question.
    void reveal(const Problem& problem);
    /// Sends the simulated student through the course.
    void prove();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QTabWidget* m_tabs;
    TasksPage* m_tasks;
    ExercisesPage* m_exercises;
};

} // namespace quad
