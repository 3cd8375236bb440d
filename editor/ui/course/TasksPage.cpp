#include "editor/document/CourseEdits.h"
#include "editor/ui/course/Pages.h"
#include "editor/ui/dialogs/Dialogs.h"
#include "runtime/player/study/TaskCards.h"

namespace quad {

TasksPage::TasksPage(Workspace& workspace, std::function<void(TaskId)> play)
    : ListPage(workspace), m_play(std::move(play)) {
    QPushButton* add = makeButton(Tr::tr("Add a task"), "addTask", this, [this] {
        if (project().tasks.size() < maxTasks)
            edit(Tr::tr("Add a task"), [](Project& changed) { return addTask(changed).value; });
    });
    add->setProperty("role", "primary");
    assemble("taskList", {add});
}

QList<ListPage::Row> TasksPage::rows() const {
    QList<Row> listed;
    for (const Task& task : project().tasks) listed.append({task.id.value, task.title});
    return listed;
}

void TasksPage::fill(Form& form) {
    const TaskId id{m_chosen};
    if (!id)
        return form.addNote(Tr::tr("A task is a list of steps: watch, read, practise, talk to someone, visit a place. "
                                   "Students take tasks from a receptionist."));
    const Lens<Task> lens =
        projectLens(m_workspace.document).into([id](auto* whole) { return findById(whole->tasks, id); });
    const auto isLast = [](const Field& field) { return field.key == QLatin1String("after"); };
    form.dependOn([this] { return QString::number(hasReceptionist(project())); });
    if (!hasReceptionist(project())) {
        form.addRow(
            wrappedLabel(Tr::tr("Students take tasks from a receptionist, and the campus has none yet."), "problem"));
        form.addRow(makeButton(Tr::tr("Add a receptionist"), "addReceptionist", &form, [this] {
            edit(Tr::tr("Add a receptionist"), [this](Project& changed) {
                addReceptionist(changed, m_workspace.document.selection().scene);
                return m_chosen;
            });
        }));
    }
    form.addHeading(Tr::tr("Task"));
    addFields(form, lens, {}, [&](const Field& field) { return isBasicField(field) && !isLast(field); });
    addFields(form, lens, {}, isLast);
    form.addRow(makeButton(Tr::tr("Play from this task"), "playTask", &form, [this, id] { m_play(id); }));
}

QWidget* TasksPage::preview(Learner& learner) {
    auto* page = new Page;
    if (const Task* task = learner.project().task({m_chosen}))
        describeTask(*page, m_workspace.document.file(), learner, *task);
    return page;
}

quint64 TasksPage::duplicate(Project& changed) const {
    return changed.tasks.size() < maxTasks ? duplicateTask(changed, {m_chosen}).value : m_chosen;
}

void TasksPage::remove(Project& changed) const {
    removeTask(changed, {m_chosen});
}

void TasksPage::shift(Project& changed, int by) const {
    shiftIn(changed.tasks, TaskId{m_chosen}, by);
}

} // namespace quad
