#include "editor/ui/gradebook/GradebookWindow.h"

#include "editor/grades/Spreadsheet.h"
#include "editor/identity/CourseVault.h"
#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/gradebook/ClassListPage.h"
#include "editor/ui/gradebook/FeedbackDialog.h"
#include "editor/ui/gradebook/GradeCharts.h"
#include "editor/ui/gradebook/LrsDialog.h"
#include "editor/ui/gradebook/StudentsPage.h"
#include "editor/ui/shell/Theme.h"
#include "runtime/widgets/Rows.h"

#include <QListWidget>
#include <QMenu>
#include <QScreen>
#include <QTabWidget>

namespace quad {

namespace {

class GradebookWindow : public QDialog {
public:
    GradebookWindow(Workspace& workspace, QWidget* parent) : QDialog(parent), m_document(workspace.document) {
        setObjectName("gradebookWindow");
        setWindowTitle(Tr::tr("Gradebook"));
        m_skipped->setObjectName("skippedFiles");
        m_skipped->setAccessibleName(Tr::tr("Files left out"));
        m_skipped->setWordWrap(true);
        m_tabs->addTab(m_students, Tr::tr("Students"));
        m_tabs->addTab(m_charts, Tr::tr("Charts"));
        m_tabs->addTab(m_skipped, {});
        m_tabs->addTab(m_classList, Tr::tr("Class list"));
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(makeBar());
        layout->addWidget(m_status);
        layout->addWidget(m_trouble);
        layout->addWidget(m_hint);
        layout->addWidget(m_tabs, 1);
        resize(QSize(1280, 780).boundedTo(screen()->availableSize() - QSize(40, 70)));

        for (QTimer* timer : {&m_saving, &m_following}) timer->setSingleShot(true);
        connect(&m_saving, &QTimer::timeout, this, [this] { saveMarks(); });
        connect(&m_following, &QTimer::timeout, this, [this] { load(m_paths); });
        connect(&m_document, &Document::changed, this, [this](const Project& before) {
            const Project& now = m_document.project();
            if (isVisible() &&
                (now.exercises != before.exercises || now.tasks != before.tasks || now.edition != before.edition))
                m_following.start(1000);
        });
        connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
            if (m_tabs->currentWidget() == m_charts) m_charts->present(m_desk.book, m_desk.marks);
        });
        m_students->marked = [this] {
            if (!m_saving.isActive()) m_saving.start(300);
            summarise();
        };
        m_students->corrected = [this] { load(m_paths); };
        m_classList->changed = [this] {
            saveMarks();
            m_classList->refresh();
            load(m_paths);
        };
        present();
    }

    ~GradebookWindow() override { (void)m_desk.marks.save(); }
    Q_DISABLE_COPY_MOVE(GradebookWindow)

    void loadRemembered() {
        m_desk.file = m_document.file();
        if (saveMarks()) openMarks();
        present();
        load(editorSettings().value(settingsKey()).toStringList());
    }

    void reject() override {
        if (saveMarks()) return QDialog::reject();
        QMessageBox* box = showMessage(this, windowTitle(), m_trouble->text());
        box->setStandardButtons(QMessageBox::Close | QMessageBox::Cancel);
        connect(box->button(QMessageBox::Close), &QAbstractButton::clicked, this, &QWidget::hide);
    }

private:
    QString settingsKey() const { return "results/" + m_document.project().courseId().toString(); }

    QWidget* makeBar() {
        const auto opening = [this](Wanted wanted, const QString& filter) {
            return [=, this] {
                choosePaths(this, Tr::tr("Open results"), wanted, filter,
                            [this](const QStringList& paths) { load(paths); });
            };
        };
        QPushButton* folder =
            makeButton(Tr::tr("Open a folder…"), "openResultFolder", this, opening(Wanted::Folder, {}));
        folder->setProperty("role", "primary");
        QPushButton* files =
            makeButton(Tr::tr("Open files or a zip…"), "openResultFiles", this,
                       opening(Wanted::Files, Tr::tr("Results") + " (*.qresult *.zip);;" + Tr::tr("All files (*)")));
        m_reload = makeButton(Tr::tr("Read again"), "reloadResults", this, [this] { load(m_paths); });
        m_export = makeButton(Tr::tr("Export grades"), "exportGrades", this, [] {});
        auto* formats = new QMenu(m_export);
        formats->addAction(Tr::tr("Excel workbook…"), this, [this] { exportAs(SheetFormat::Xlsx); });
        formats->addAction(Tr::tr("CSV for Moodle and Excel…"), this, [this] { exportAs(SheetFormat::Csv); });
        formats->addAction(Tr::tr("CSV with semicolons and decimal commas…"), this,
                           [this] { exportAs(SheetFormat::SemicolonCsv); });
        m_export->setMenu(formats);
        m_send = makeButton(Tr::tr("Send to a record store…"), "sendGrades", this,
                            [this] { showLrsDialog(this, m_desk.file, m_desk.book, m_desk.marks); });
        m_return = makeButton(Tr::tr("Return feedback…"), "returnFeedback", this, [this] {
            askToReturnFeedback(this, m_desk, m_paths.isEmpty() ? QDir::home() : QFileInfo(m_paths.first()).dir());
        });
        QPushButton* marks = makeButton(Tr::tr("Your marks"), "marksMenu", this, [] {});
        marks->setMenu(new QMenu(marks));
        marks->menu()->addAction(Tr::tr("Save a copy of your marks…"), this, [this] { saveCopyOfMarks(); });
        marks->menu()->addAction(Tr::tr("Take in marks…"), this, [this] { addCopyOfMarks(); });
        QWidget* bar = inARow({folder, files, m_reload, m_busy, nullptr, marks, m_return, m_export, m_send,
                               makeButton(Tr::tr("Close"), "closeGradebook", this, [this] { close(); })});
        m_busy->hide();
        return bar;
    }

    void load(const QStringList& paths) {
        if (paths.isEmpty()) return;
        if (saveMarks()) openMarks();
        m_busy->run(
            windowTitle(),
            [file = m_document.file(), paths, marks = m_desk.marks](Progress& progress) {
                return loadGradebook(file, paths, marks.corrections(), progress, marks.extensions());
            },
            [this, paths](const Result<Gradebook>& book) {
                if (!book) return showError(this, windowTitle(), book.error());
                editorSettings().setValue(settingsKey(), m_paths = paths);
                m_desk.book = *book;
                m_desk.file = m_document.file();
                present();
            });
    }

    void openMarks() {
        const auto marks = TeacherMarks::openFor(m_document.file());
        m_desk.marks = marks ? *marks : TeacherMarks();
        m_desk.canMark = bool(marks);
        if (!marks)
            for (QPushButton* button : {m_export, m_send}) button->setEnabled(false);
        complain(marks ? QString()
                       : marks.error().message() + ' ' +
                             Tr::tr("Marking and export are off, and the file is left alone. To go on from its backup, "
                                    "move it away and choose Read again."));
    }

    void saveCopyOfMarks() {
        const auto save = [this](const QStringList& paths) {
            const Status saved = guarded({}, [&] {
                CourseVault(m_document.file()).checkOutsideProject(paths.first()).orThrow();
                (m_desk.marks.unsaved() ? m_desk.marks : TeacherMarks::openFor(m_document.file()).orThrow())
                    .saveCopy(paths.first())
                    .orThrow();
            });
            if (!saved) return showError(this, windowTitle(), saved.error());
            m_status->setText(Tr::tr("Made %1").arg(QDir::toNativeSeparators(paths.first())));
        };
        choosePaths(this, Tr::tr("Save a copy of your marks…"), Wanted::NewName, Tr::tr("Marks (*.qmarks)"), save,
                    QDir::home().filePath(safeFileName(m_document.project().name) + ".qmarks"));
    }

    void addCopyOfMarks() {
        choosePaths(this, Tr::tr("Take in marks…"), Wanted::File,
                    Tr::tr("Marks (*.qmarks)") + ";;" + Tr::tr("All files (*)"), [this](const QStringList& paths) {
                        const Status added = guarded({}, [&] {
                            m_desk.marks.save().orThrow();
                            TeacherMarks::openFor(m_document.file()).orThrow().addCopy(paths.first()).orThrow();
                        });
                        if (!added) return showError(this, windowTitle(), added.error());
                        m_status->setText(Tr::tr("The marks have been added."));
                        load(m_paths);
                    });
    }

    bool saveMarks() {
        if (!m_desk.marks.unsaved()) return true;
        const Status saved = m_desk.marks.save();
        complain(saved ? QString() : Tr::tr("Your latest marks are not saved. %1").arg(saved.error().message()));
        if (!saved) m_saving.start(3000);
        return bool(saved);
    }

    void complain(const QString& text) {
        m_trouble->setText(text);
        m_trouble->setHidden(text.isEmpty());
    }

    void present() {
        const Gradebook& book = m_desk.book;
        const bool anyone = !book.students.isEmpty();
        m_students->refresh();
        m_charts->present(book, m_desk.marks);
        m_skipped->clear();
        const QDir root(m_paths.size() == 1 && QFileInfo(m_paths[0]).isDir() ? m_paths[0]
                                                                             : QFileInfo(m_paths.value(0)).path());
        for (const QList<Error>* errors : {&book.unreadable, &book.ignored})
            for (const Error& error : *errors)
                new QListWidgetItem(icon(errors == &book.unreadable ? "warning" : "eye-off"),
                                    QDir::toNativeSeparators(root.relativeFilePath(error.file)) + ": " + error.cause,
                                    m_skipped);
        m_tabs->setTabText(2, Tr::tr("Files left out (%1)").arg(m_skipped->count()));
        m_tabs->setTabVisible(2, m_skipped->count() > 0);
        m_classList->refresh();
        for (const int tab : {0, 1}) m_tabs->setTabVisible(tab, anyone);
        if (!anyone) m_tabs->setCurrentWidget(m_skipped->count() > 0 ? static_cast<QWidget*>(m_skipped) : m_classList);
        m_return->setEnabled(m_desk.canMark && (anyone || !m_desk.marks.extensions().isEmpty()));
        if (anyone && !m_export->isEnabled()) m_tabs->setCurrentWidget(m_students);
        m_hint->setVisible(m_paths.isEmpty());
        complain(m_trouble->text());
        m_reload->setEnabled(!m_paths.isEmpty());
        for (QPushButton* button : {m_export, m_send}) button->setEnabled(anyone && m_desk.canMark);
        summarise();
    }

    void summarise() {
        const Gradebook& book = m_desk.book;
        m_status->setText(m_paths.isEmpty()         ? QString()
                          : book.students.isEmpty() ? Tr::tr("No results of this course were found.")
                                                    : Tr::tr("Students: %1. Answers to mark: %2. Unreadable files: %3.")
                                                          .arg(book.students.size())
                                                          .arg(m_students->toMark())
                                                          .arg(book.unreadable.size()));
        if (m_classList->missing() > 0 && !m_paths.isEmpty())
            m_status->setText(m_status->text() + ' ' + Tr::tr("Not handed in: %1.").arg(m_classList->missing()));
    }

    void exportAs(SheetFormat format) {
        const QString suffix = format == SheetFormat::Xlsx ? ".xlsx" : ".csv";
        const auto write = [this, format](const QStringList& paths) {
            m_busy->run(
                Tr::tr("Export grades"),
                [book = m_desk.book, marks = m_desk.marks, paths, format](Progress& progress) {
                    return exportGrades(book, marks, paths.first(), format, progress);
                },
                [this, paths](const Status& written) {
                    if (!written) return showError(this, Tr::tr("Export grades"), written.error());
                    m_status->setText(Tr::tr("Made %1").arg(QDir::toNativeSeparators(paths.first())));
                });
        };
        choosePaths(this, Tr::tr("Export grades"), Wanted::NewName, '*' + suffix, write,
                    QFileInfo(m_paths.value(0)).dir().filePath(safeFileName(m_desk.book.project.name) + suffix));
    }

    Document& m_document;
    MarkingDesk m_desk;
    QStringList m_paths;
    QTimer m_saving, m_following;
    BusyBar* m_busy = new BusyBar;
    QLabel* m_status = wrappedLabel({}, "note");
    QLabel* m_trouble = wrappedLabel({}, "problem");
    QLabel* m_hint = wrappedLabel(Tr::tr("Open the folder with the .qresult files that students handed in, or the zip "
                                         "that Moodle or Canvas makes of all submissions."),
                                  "note");
    QTabWidget* m_tabs = new QTabWidget;
    StudentsPage* m_students = new StudentsPage(m_desk);
    GradeCharts* m_charts = new GradeCharts;
    QListWidget* m_skipped = new QListWidget;
    ClassListPage* m_classList = new ClassListPage(m_desk, *m_busy);
    QPushButton *m_reload = nullptr, *m_export = nullptr, *m_send = nullptr, *m_return = nullptr;
};

} // namespace

void showGradebook(Workspace& workspace, QWidget* editor) {
    auto* window = dynamic_cast<GradebookWindow*>(editor->findChild<QDialog*>("gradebookWindow"));
    if (!window) window = new GradebookWindow(workspace, editor);
    if (!window->isVisible()) window->loadRemembered();
    window->show();
    window->activateWindow();
}

} // namespace quad
