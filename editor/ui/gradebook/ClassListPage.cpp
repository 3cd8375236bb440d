#include "editor/ui/gradebook/ClassListPage.h"

#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/dialogs/WorkDialog.h"
#include "runtime/learning/Schedule.h"
#include "runtime/learning/questions/TypedText.h"
#include "runtime/widgets/Rows.h"

#include <QHeaderView>
#include <QSpinBox>

namespace quad {

ClassListPage::ClassListPage(MarkingDesk& desk, BusyBar& busy)
    : m_desk(desk), m_busy(busy), m_summary(wrappedLabel({}, "note")) {
    m_rows->setObjectName("classList");
    m_rows->setAccessibleName(Tr::tr("Class list"));
    m_rows->setHeaderLabels({Tr::tr("ID number"), Tr::tr("Name", "of a student"), {}});
    m_rows->setColumnWidth(0, 200);
    m_rows->setColumnWidth(1, 300);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addWidget(
        inARow({makeButton(Tr::tr("Open a class list…"), "openClassList", this, [this] { chooseList(); }),
                makeButton(Tr::tr("Give a student more time…"), "giveMoreTime", this, [this] { askForExtension(); }),
                nullptr}));
    layout->addWidget(m_summary);
    layout->addWidget(m_rows, 1);
}

void ClassListPage::chooseList() {
    const auto take = [this](const Result<QList<Enrolled>>& list) {
        if (!list) return showError(this, Tr::tr("Class list"), list.error());
        m_desk.marks.setClassList(*list);
        changed();
    };
    choosePaths(this, Tr::tr("Open a class list…"), Wanted::File,
                Tr::tr("Tables (*.csv *.xlsx *.tsv *.txt)") + ";;" + Tr::tr("All files (*)"),
                [=, this](const QStringList& paths) {
                    m_busy.run(
                        Tr::tr("Class list"),
                        [paths](Progress& progress) { return readClassList(paths.first(), progress); }, take);
                });
}

void ClassListPage::refresh() {
    setEnabled(m_desk.canMark);
    const QList<Enrolled>& list = m_desk.marks.classList();
    const Attendance attendance = attendanceOf(m_desk.book, list);
    m_missing = int(attendance.missing.size());
    m_summary->setText(
        list.isEmpty()
            ? Tr::tr("With a class list in CSV or XLSX, you see here who has not handed in, and whose id is mistyped.")
            : Tr::tr("On the list: %1. Not handed in: %2. Not on the list: %3.")
                  .arg(list.size())
                  .arg(m_missing)
                  .arg(attendance.unknown.size()));
    m_rows->clear();
    const auto group = [this](const QString& title, bool empty) {
        auto* item = new QTreeWidgetItem(m_rows, {title});
        QFont bold;
        bold.setBold(true);
        item->setFont(0, bold);
        item->setFirstColumnSpanned(true);
        item->setExpanded(true);
        item->setHidden(empty);
        return item;
    };
    QTreeWidgetItem* unknown = group(Tr::tr("Not on the list"), attendance.unknown.isEmpty());
    for (const Attendance::Stranger& stranger : attendance.unknown) addStranger(unknown, stranger);
    QList<GrantedExtension> granted = m_desk.marks.extensions();
    granted.removeIf([](const GrantedExtension& one) { return one.extension.days == 0 && one.extension.minutes == 0; });
    QTreeWidgetItem* extended = group(Tr::tr("More time"), granted.isEmpty());
    for (const GrantedExtension& one : std::as_const(granted)) addExtension(extended, one);
    QTreeWidgetItem* missing = group(Tr::tr("Not handed in"), attendance.missing.isEmpty());
    for (const Enrolled& student : attendance.missing) new QTreeWidgetItem(missing, {student.studentId, student.name});
}

void ClassListPage::addStranger(QTreeWidgetItem* group, const Attendance::Stranger& stranger) {
    const Sender sender = m_desk.book.students[stranger.student].sender;
    auto* item = new QTreeWidgetItem(group, {sender.id, sender.name});
    if (!stranger.suggestion) return;
    const Enrolled meant = *stranger.suggestion;
    QPushButton* accept = makeButton(
        buttonText(Tr::tr("This is %1, %2").arg(meant.name, meant.studentId)), "acceptSuggestion", this, [=, this] {
            correctSender(sender, meant.studentId, meant.name.isEmpty() ? sender.name : meant.name, m_desk.marks);
            QTimer::singleShot(0, this, changed);
        });
    accept->setProperty("role", "small");
    m_rows->setItemWidget(item, 2, inARow({accept, nullptr}));
}

void ClassListPage::addExtension(QTreeWidgetItem* group, const GrantedExtension& granted) {
    auto* item = new QTreeWidgetItem(group, {granted.student, granted.name});
    QPushButton* remove = makeButton(Tr::tr("Remove"), "removeExtension", this, [=, this] {
        m_desk.marks.grant({granted.student, granted.name, {granted.extension.exercise, granted.extension.task}});
        QTimer::singleShot(0, this, changed);
    });
    remove->setProperty("role", "small");
    m_rows->setItemWidget(
        item, 2, inARow({plainLabel(extensionInWords(m_desk.file.project, granted.extension)), remove, nullptr}));
}

void ClassListPage::askForExtension() {
    QList<Enrolled> students = m_desk.marks.classList();
    for (const StudentGrades& student :
         m_desk.marks.classList().isEmpty() ? m_desk.book.students : QList<StudentGrades>())
        students.append({student.sender.id, student.sender.name});
    if (students.isEmpty())
        return void(showMessage(this, Tr::tr("Class list"), Tr::tr("Open a class list or some results first.")));

    auto* dialog = new WorkDialog(this, Tr::tr("Give a student more time…"), Tr::tr("Save"));
    auto *who = new QComboBox, *what = new QComboBox;
    for (const Enrolled& student : std::as_const(students)) who->addItem(student.name + "  ·  " + student.studentId);
    QList<Extension> subjects{{}};
    what->addItem(Tr::tr("Everything"));
    for (const Task& task : std::as_const(m_desk.file.project.tasks)) {
        subjects.append({.task = task.id});
        what->addItem(Tr::tr("Task: %1").arg(task.title));
    }
    for (const Exercise& exercise : std::as_const(m_desk.file.project.exercises)) {
        subjects.append({.exercise = exercise.id});
        what->addItem(Tr::tr("Exercise: %1").arg(exercise.title));
    }
    auto *days = new QSpinBox, *minutes = new QSpinBox;
    days->setRange(0, 3650);
    minutes->setRange(0, 100000);
    for (const auto& [label, name, field] : {std::tuple<QString, const char*, QWidget*>(Tr::tr("Student"), "who", who),
                                             {Tr::tr("For"), "what", what},
                                             {Tr::tr("Days added to the due time"), "days", days},
                                             {Tr::tr("Minutes added to the time limit"), "minutes", minutes}}) {
        field->setObjectName(name);
        dialog->form->addRow(label, field);
    }
    dialog->form->addRow(wrappedLabel(Tr::tr("It counts here at once. The student's player learns of it from their "
                                             "feedback file, which nobody else gets."),
                                      "note"));
    dialog->action = [=, this] {
        Extension extension = subjects[what->currentIndex()];
        extension.days = days->value();
        extension.minutes = minutes->value();
        m_desk.marks.grant(
            {foldedName(students[who->currentIndex()].studentId), students[who->currentIndex()].name, extension});
        dialog->accept();
        changed();
    };
    dialog->open();
}

} // namespace quad
