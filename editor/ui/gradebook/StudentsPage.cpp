#include "editor/ui/gradebook/StudentsPage.h"

#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/dialogs/WorkDialog.h"
#include "editor/ui/shell/Theme.h"
#include "runtime/learning/questions/QuestionTexts.h"
#include "runtime/learning/questions/TypedText.h"

#include <QDateTime>
#include <QHeaderView>

namespace quad {

namespace {

enum WorkColumn { WhatColumn, GivenColumn, PointsColumn };

class StudentFilter : public QSortFilterProxyModel {
public:
    StudentFilter(const QLineEdit* search, QObject* parent) : QSortFilterProxyModel(parent), m_search(search) {}

protected:
    bool filterAcceptsRow(int row, const QModelIndex&) const override {
        const QString wanted = foldedName(m_search->text());
        const auto holds = [&](int column) {
            return foldedName(sourceModel()->index(row, column).data().toString()).contains(wanted);
        };
        return wanted.isEmpty() || holds(StudentTable::IdColumn) || holds(StudentTable::NameColumn);
    }

private:
    const QLineEdit* m_search;
};

void showTaskGrade(QTreeWidgetItem& item, const TaskGrade& grade, Score score) {
    item.setText(GivenColumn, outcomeInWords(grade));
    item.setData(GivenColumn, Qt::UserRole, outcomeInWords(grade));
    item.setIcon(WhatColumn, icon(grade.late || grade.unproven           ? "warning"
                                  : grade.outcome == TaskOutcome::Passed ? "done"
                                                                         : "todo"));
    if (score.possible > 0) item.setText(PointsColumn, earnedOutOf(score.earned, score.possible));
}

QString handInTime(Moment time) {
    return QLocale().toString(QDateTime::fromSecsSinceEpoch(time), QLocale::ShortFormat);
}

} // namespace

StudentsPage::StudentsPage(MarkingDesk& desk)
    : m_desk(desk), m_table(new StudentTable(desk, this)), m_name(wrappedLabel({}, "heading")),
      m_origin(wrappedLabel({}, "note")), m_notes(wrappedLabel({}, "problem")),
      m_next(makeButton(Tr::tr("Next unmarked answer"), "nextUnmarked", this, [this] { goToUnmarked(); })),
      m_answer(new AnswerPanel(desk)) {
    addWidget(makeClassList());
    addWidget(makeStudentView());
    setChildrenCollapsible(false);
    setHandleWidth(12);
    setSizes({1100, 1000});
    m_next->setShortcut(Qt::Key_F8);
    m_next->setToolTip("F8");
    m_answer->finished = [this] { goToUnmarked(); };
    m_answer->markedMany = [this] {
        refresh();
        marked();
    };
    m_answer->marked = [this] {
        m_table->refresh(int(m_place.student));
        showPoints();
        marked();
    };
}

QWidget* StudentsPage::makeClassList() {
    m_search->setObjectName("studentSearch");
    m_search->setPlaceholderText(Tr::tr("Search by name or id"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_sorted = new StudentFilter(m_search, this);
    m_sorted->setSourceModel(m_table);
    m_sorted->setSortRole(Qt::UserRole);
    m_sorted->setSortLocaleAware(true);
    m_class->setObjectName("students");
    m_class->setAccessibleName(Tr::tr("Students"));
    m_class->setModel(m_sorted);
    m_class->setRootIsDecorated(false);
    m_class->setUniformRowHeights(true);
    m_class->header()->setDefaultSectionSize(130);
    m_class->header()->setTextElideMode(Qt::ElideRight);
    m_class->setSortingEnabled(true);
    m_class->sortByColumn(StudentTable::NameColumn, Qt::AscendingOrder);
    for (int column = 0; column < StudentTable::Columns; ++column) {
        const int heading = fontMetrics().horizontalAdvance(m_sorted->headerData(column, Qt::Horizontal).toString());
        const int digits = column == StudentTable::NameColumn ? 18 : column == StudentTable::IdColumn ? 11 : 6;
        m_class->setColumnWidth(column, std::max(heading + 20, digits * fontMetrics().horizontalAdvance('0')));
    }
    // The headings cannot be reached by keyboard, so the same is on offer in the table's menu.
    m_class->setContextMenuPolicy(Qt::ActionsContextMenu);
    for (int column = 0; column < StudentTable::Columns; ++column)
        m_class->addAction(
            Tr::tr("Sort by: %1").arg(m_sorted->headerData(column, Qt::Horizontal).toString()), this, [this, column] {
                const bool reverse = m_sorted->sortColumn() == column && m_sorted->sortOrder() == Qt::AscendingOrder;
                m_class->sortByColumn(column, reverse ? Qt::DescendingOrder : Qt::AscendingOrder);
            });
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        m_sorted->invalidate();
        if (!m_class->currentIndex().isValid()) m_class->setCurrentIndex(m_sorted->index(0, 0));
    });
    connect(m_class->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) { showStudent(m_sorted->mapToSource(current).row()); });
    auto* side = new QWidget;
    auto* top = new QHBoxLayout;
    top->addWidget(m_search, 1);
    top->addWidget(m_next);
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addLayout(top);
    layout->addWidget(m_class);
    return side;
}

QWidget* StudentsPage::makeStudentView() {
    m_work->setObjectName("studentWork");
    m_work->setAccessibleName(Tr::tr("Tasks and answers"));
    m_work->setHeaderLabels({Tr::tr("Question"), Tr::tr("Answer"), Tr::tr("Points")});
    m_work->setUniformRowHeights(true);
    m_work->setIndentation(14);
    m_work->header()->setStretchLastSection(false);
    m_work->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_work->header()->setSectionResizeMode(PointsColumn, QHeaderView::ResizeToContents);
    connect(m_work, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) { showAnswer(item); });
    auto* parts = new QSplitter(Qt::Vertical);
    parts->addWidget(m_work);
    parts->addWidget(m_answer);
    parts->setChildrenCollapsible(false);
    parts->setSizes({950, 1050});
    auto* side = new QWidget;
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins({});
    m_correct = makeButton(Tr::tr("Correct the id or name…"), "correctStudent", this, [this] { askForTrueIdentity(); });
    m_join = makeButton(Tr::tr("These are one student"), "joinStudents", this, [this] {
        joinResultsWithId(m_desk.book, m_desk.book.students.at(m_place.student).sender.id, m_desk.marks);
        corrected();
    });
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_name, 1);
    heading->addWidget(m_join);
    heading->addWidget(m_correct);
    layout->addLayout(heading);
    layout->addWidget(m_origin);
    layout->addWidget(m_notes);
    layout->addWidget(parts, 1);
    return side;
}

void StudentsPage::askForTrueIdentity() {
    const Sender sender = m_desk.book.students.at(m_place.student).sender;
    auto* dialog = new WorkDialog(this, Tr::tr("Correct the id or name…"), Tr::tr("Save"));
    auto *id = new QLineEdit(sender.id), *name = new QLineEdit(sender.name);
    id->setObjectName("trueId");
    name->setObjectName("trueName");
    dialog->form->addRow(Tr::tr("Student id"), id);
    dialog->form->addRow(Tr::tr("Name", "of a student"), name);
    dialog->form->addRow(wrappedLabel(
        Tr::tr("The student's files stay as they are. Results with the same id and name are merged."), "note"));
    dialog->action = [=, this] {
        if (foldedName(id->text() + name->text()).isEmpty()) return id->setFocus();
        correctSender(sender, id->text(), name->text(), m_desk.marks);
        m_key = studentKeyOf(id->text(), name->text());
        dialog->accept();
        corrected();
    };
    dialog->open();
}

void StudentsPage::refresh() {
    const QList<StudentGrades>& students = m_desk.book.students;
    const auto same =
        std::ranges::find_if(students, [this](const StudentGrades& student) { return student.sender.key == m_key; });
    showStudent(-1);
    m_table->refresh();

    m_next->setEnabled(toMark() > 0 && m_desk.canMark);
    if (same != students.end()) return select({same - students.begin(), m_place.exercise, m_place.question});
    m_class->setCurrentIndex(m_sorted->index(0, 0));
}

void StudentsPage::select(AnswerPlace place) {
    const QModelIndex source = m_table->index(int(place.student), 0);
    if (!m_sorted->mapFromSource(source).isValid()) m_search->clear();
    m_class->setCurrentIndex(m_sorted->mapFromSource(source));
    if (QTreeWidgetItem* item = m_items.value({place.exercise, place.question})) m_work->setCurrentItem(item);
}

void StudentsPage::showStudent(qsizetype student) {
    m_place.student = student;
    m_items.clear();
    {
        const QSignalBlocker quiet(m_work);
        m_work->clear();
    }
    m_answer->presentText({});
    for (QLabel* label : {m_name, m_origin, m_notes}) label->clear();
    m_correct->setVisible(student >= 0 && m_desk.canMark);
    m_join->setVisible(student >= 0 && m_desk.canMark && !m_desk.book.students.at(student).sender.rivals.isEmpty());
    if (student < 0) return;
    const Sender& sender = m_desk.book.students.at(student).sender;
    m_key = sender.key;
    m_name->setText(sender.id.isEmpty() ? sender.name : sender.name + "  ·  " + sender.id);
    m_origin->setText(Tr::tr("Handed in: %1. Course version: %2. Files merged: %3.")
                          .arg(handInTime(sender.time))
                          .arg(sender.version)
                          .arg(sender.files.size()));
    listWork();
    showPoints();
    if (QTreeWidgetItem* item = m_items.value({m_place.exercise, m_place.question})) m_work->setCurrentItem(item);
}

void StudentsPage::listWork() {
    const Project& project = m_desk.book.project;
    const StudentGrades& student = m_desk.book.students.at(m_place.student);
    const auto group = [this](const QStringList& texts) {
        auto* item = new QTreeWidgetItem(m_work, texts);
        QFont bold;
        bold.setBold(true);
        item->setFont(WhatColumn, bold);
        item->setExpanded(true);
        return item;
    };
    const auto row = [](QTreeWidgetItem* parent, const QString& what, const QString& given) {
        auto* item = new QTreeWidgetItem(parent, {what, given.left(200).simplified()});
        item->setData(GivenColumn, Qt::UserRole, given);
        return item;
    };
    QTreeWidgetItem* tasks = project.tasks.isEmpty() ? nullptr : group({Tr::tr("Tasks")});
    for (const Task& task : project.tasks) row(tasks, task.title, {});
    for (qsizetype e = 0; e < project.exercises.size(); ++e) {
        const Exercise& exercise = project.exercises[e];
        const ExerciseGrade& grade = student.exercises[e];
        QTreeWidgetItem* parent = m_items[{e, -1}] =
            group({exercise.title,
                   grade.attempts > 0 ? Tr::tr("Attempts counted: %1").arg(grade.attempts) : Tr::tr("Not handed in")});
        for (qsizetype q = 0; q < exercise.questions.size() && grade.attempts > 0; ++q) {
            if (!isAsked(exercise.questions[q].type) || !grade.answers[q].asked) continue;
            const GradedAnswer& answer = grade.answers[q];
            QTreeWidgetItem* item = m_items[{e, q}] =
                row(parent, questionInBrief(exercise.questions[q]),
                    answer.answered ? answerInBrief(exercise.questions[q], answerInWords(exercise.questions[q], answer))
                                    : Tr::tr("No answer"));
            if (answer.changed) item->setIcon(WhatColumn, icon("warning"));
        }
    }
    QTreeWidgetItem* deleted = student.deleted.isEmpty() ? nullptr : group({Tr::tr("Answers to deleted questions")});
    for (const Response& response : student.deleted)
        row(deleted, Tr::tr("Deleted question"), response.text.left(maxAnswerLength));
    QTreeWidgetItem* files = group({Tr::tr("Files")});
    for (const QString& file : student.sender.files)
        row(files, QFileInfo(file).fileName(), QDir::toNativeSeparators(file));
}

void StudentsPage::showPoints() {
    const Project& project = m_desk.book.project;
    const StudentGrades& student = m_desk.book.students.at(m_place.student);
    const QStringList& notes = m_table->notes(int(m_place.student));
    m_notes->setText(notes.join(' ').left(600));
    m_notes->setHidden(notes.isEmpty());
    m_next->setEnabled(toMark() > 0 && m_desk.canMark);
    const QList<TaskGrade> grades = taskGradesOf(project, student, m_desk.marks);
    for (int i = 0; i < grades.size(); ++i)
        showTaskGrade(*m_work->topLevelItem(0)->child(i), grades[i],
                      scoreInTask(project, project.tasks[i], student, m_desk.marks));
    for (auto item = m_items.cbegin(); item != m_items.cend(); ++item) {
        const auto [e, q] = item.key();
        if (q < 0) {
            const Score total = tallyOf(project, student, m_desk.marks, e).total;
            (*item)->setText(PointsColumn, earnedOutOf(total.earned, total.possible));
            continue;
        }
        const Question& question = project.exercises[e].questions[q];
        const GradedAnswer& answer = student.exercises[e].answers[q];
        const TeacherMark mark = markFor(m_desk.marks, student, question, answer);
        QString points = earnedOutOf(pointsFor(question, answer, mark), question.points);
        if (waitsForTeacher(question, answer, mark))
            points = markStateOf(answer, mark) == MarkState::Stale ? Tr::tr("Mark again") : Tr::tr("To mark");
        (*item)->setText(PointsColumn, points);
    }
}

void StudentsPage::showAnswer(const QTreeWidgetItem* item) {
    std::tie(m_place.exercise, m_place.question) = std::pair<qsizetype, qsizetype>(-1, -1);
    for (auto entry = m_items.cbegin(); entry != m_items.cend(); ++entry)
        if (*entry == item) std::tie(m_place.exercise, m_place.question) = entry.key();
    if (m_place.question >= 0) return m_answer->present(m_place);
    m_answer->presentText(item ? item->data(GivenColumn, Qt::UserRole).toString() : QString());
}

void StudentsPage::goToUnmarked() {
    const Gradebook& book = m_desk.book;
    m_search->clear();
    const auto rank = [this](AnswerPlace place) {
        return std::tuple(place.exercise, place.question,
                          m_sorted->mapFromSource(m_table->index(int(place.student), 0)).row());
    };
    QList<AnswerPlace> waiting;
    for (qsizetype e = 0; e < book.project.exercises.size(); ++e)
        for (qsizetype q = 0; q < book.project.exercises[e].questions.size(); ++q) {
            const Question& question = book.project.exercises[e].questions[q];
            for (int row = 0; row < m_sorted->rowCount(); ++row) {
                const int index = m_sorted->mapToSource(m_sorted->index(row, 0)).row();
                const StudentGrades& student = book.students[index];
                const GradedAnswer& answer = student.exercises[e].answers[q];
                if (!isTeacherMarked(question.type) && answer.doubt == Doubt::None) continue;
                if (waitsForTeacher(question, answer, markFor(m_desk.marks, student, question, answer)))
                    waiting.append({index, e, q});
            }
        }
    if (waiting.isEmpty()) return;
    const auto next = std::ranges::find_if(waiting, [&](AnswerPlace place) { return rank(place) > rank(m_place); });
    select(next == waiting.end() ? waiting.first() : *next);
    m_answer->focusPoints();
}

} // namespace quad
