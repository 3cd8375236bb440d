#include "editor/ui/courseimport/CourseImportDialog.h"

#include "editor/generate/CourseImport.h"
#include "editor/ui/courseimport/OutlineTree.h"
#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/dialogs/WorkDialog.h"
#include "editor/ui/shell/Theme.h"
#include "runtime/base/Files.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMimeData>
#include <QTabWidget>

namespace quad {
namespace {

/// Where a project's course came from is kept in the editor's settings, as the path means nothing to co-teachers.
QString sourceSettingOf(const ProjectFile& file) {
    return "courseSources/" + file.project.courseId().toString();
}

void tellOfCourse(QWidget* parent, const QString& summary, const QList<LeftOut>& leftOut) {
    QStringList lines;
    for (const LeftOut& item : leftOut) lines << item.name + ": " + item.cause;
    const QString rest = Tr::tr("Left out, wholly or in part: %1. The details say why.").arg(leftOut.size());
    showMessage(parent, Tr::tr("Import a course"), leftOut.isEmpty() ? summary : summary + "\n\n" + rest,
                QMessageBox::Information, lines.join('\n'));
}

/// Reads a source and shows its outline. What Import does is up to its maker.
class CourseImportDialog : public WorkDialog {
public:
    using Reader = Result<CourseDraft> (*)(const QString&, Progress&);

    CourseImportDialog(QWidget* parent, const Document* document, Reader reader)
        : WorkDialog(parent, Tr::tr("Import a course"), Tr::tr("Import")), m_document(document), m_reader(reader) {
        setAcceptDrops(true);
        form->addRow(wrappedLabel(
            Tr::tr("Choose the folder with your material, a zip of it, a Moodle backup (.mbz) or a Common "
                   "Cartridge (.imscc). Your own files are not changed, and nothing is fetched from the network."),
            "note"));
        auto* source = new QHBoxLayout;
        m_source->setObjectName("source");
        m_source->setAccessibleName(Tr::tr("Course"));
        source->addWidget(m_source, 1);
        source->addWidget(
            makeButton(Tr::tr("Choose a folder…"), "chooseFolder", this, [this] { choose(Wanted::Folder); }));
        if (reader == readCourse)
            source->addWidget(
                makeButton(Tr::tr("Choose a file…"), "chooseFile", this, [this] { choose(Wanted::File); }));
        form->addRow(Tr::tr("Course"), source);
        connect(m_source, &QLineEdit::editingFinished, this, [this] {
            if (!m_source->text().isEmpty() && typedPath(m_source) != m_path) load(typedPath(m_source));
        });
        m_leftOut->setObjectName("leftOut");
        m_leftOut->setHeaderHidden(true);
        m_tabs->addTab(makeOutlinePage(), Tr::tr("Outline"));
        m_tabs->addTab(m_leftOut, Tr::tr("Left out: %1").arg(0));
        m_tabs->setMinimumSize(720, 340);
        form->addRow(m_tabs);
        action = [this] {
            if (busy->busy()) return;
            if (m_outline->topLevelItemCount() == 0) return say(Tr::tr("Choose a course first."));
            import(m_outline->draft());
        };
    }

    void choose(Wanted wanted) {
        const QString filter = Tr::tr("Courses (*.mbz *.imscc *.zip *.tgz *.gz)") + ";;" + Tr::tr("All files (*)");
        choosePaths(this, windowTitle(), wanted, wanted == Wanted::File ? filter : QString(),
                    [this](const QStringList& paths) { load(paths.first()); });
    }

    void load(const QString& path) {
        m_path = path;
        m_source->setText(QDir::toNativeSeparators(path));
        showDraft({});
        busy->abandon();
        perform([path, read = m_reader](Progress& progress) { return read(path, progress); },
                [this](const CourseDraft& draft) { showDraft(draft); });
    }

    const QString& source() const { return m_path; }

    std::function<void(const CourseDraft&)> import;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override {
        if (event->mimeData()->urls().value(0).isLocalFile()) event->acceptProposedAction();
    }

    void dropEvent(QDropEvent* event) override { load(event->mimeData()->urls().value(0).toLocalFile()); }

private:
    QWidget* makeOutlinePage() {
        auto* page = new QWidget;
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(
            plainLabel(Tr::tr("Each section becomes a studio with a task. Untick what students should not get."),
                       "note"),
            1);
        buttons->addWidget(makeButton(Tr::tr("Rename"), "rename", this, [this] {
            if (m_outline->currentItem()) m_outline->editItem(m_outline->currentItem());
        }));
        buttons->addWidget(makeButton(Tr::tr("Move up"), "up", this, [this] { m_outline->moveCurrent(-1); }));
        buttons->addWidget(makeButton(Tr::tr("Move down"), "down", this, [this] { m_outline->moveCurrent(1); }));
        auto* layout = new QVBoxLayout(page);
        layout->setContentsMargins(0, 4, 0, 0);
        layout->addWidget(m_outline);
        layout->addLayout(buttons);
        return page;
    }

    void showDraft(const CourseDraft& draft) {
        m_outline->show(draft, m_document ? &m_document->project() : nullptr);
        QList<LeftOut> all = draft.leftOut;
        for (const DraftSection& section : draft.sections)
            for (const DraftItem& item : section.items)
                for (const LeftOut& part : item.lacks) all.append({item.title + " ▸ " + part.name, part.cause});
        m_leftOut->clear();
        QHash<QString, QTreeWidgetItem*> causes;
        for (const LeftOut& item : std::as_const(all)) {
            QTreeWidgetItem*& cause = causes[item.cause];
            if (!cause) cause = new QTreeWidgetItem(m_leftOut);
            new QTreeWidgetItem(cause, {item.name});
            cause->setText(0, QString("%1 (%2)").arg(item.cause).arg(cause->childCount()));
        }
        if (all.size() < 30) m_leftOut->expandAll();
        m_tabs->setTabText(1, Tr::tr("Left out: %1").arg(all.size()));
        if (auto* name = findChild<QLineEdit*>("name"); name && !name->isModified() && !draft.name.isEmpty())
            name->setText(safeFileName(draft.name));
    }

    const Document* m_document;
    Reader m_reader;
    QString m_path;
    QLineEdit* m_source = new QLineEdit;
    QTabWidget* m_tabs = new QTabWidget;
    OutlineTree* m_outline = new OutlineTree;
    QTreeWidget* m_leftOut = new QTreeWidget;
};

CourseImportDialog* openImportInto(Workspace& workspace, QWidget* parent, const std::function<void()>& imported,
                                   CourseImportDialog::Reader reader) {
    auto* dialog = new CourseImportDialog(parent, &workspace.document, reader);
    dialog->import = [=, &document = workspace.document](const CourseDraft& draft) {
        dialog->perform(
            [draft, file = document.file()](Progress& progress) { return gatherMaterial(draft, file, progress); },
            [=, &document](const CourseMaterial& material) {
                ImportedCourse course;
                document.edit(Tr::tr("Import a course"), [&](Project& project, Selection& selection) {
                    course = mergeCourse(project, material);
                    if (!project.scene(selection.scene)) selection = {project.scenes.value(0).id};
                });
                if (reader == readCourse) editorSettings().setValue(sourceSettingOf(document.file()), dialog->source());
                dialog->accept();
                imported();
                const QString removed =
                    course.removed.isEmpty()
                        ? QString()
                        : '\n' + Tr::tr("No longer in the course: %1").arg(course.removed.mid(0, 20).join(", "));
                tellOfCourse(parent, course.changes.inWords() + removed, course.leftOut);
            });
    };
    dialog->open();
    return dialog;
}

} // namespace

void askToImportCourse(QWidget* parent, const ProjectOpened& opened, const QString& path) {
    auto* dialog = new CourseImportDialog(parent, nullptr, readCourse);
    dialog->import = [=, destination =
                             addDestination(*dialog, Tr::tr("My course"), Tr::tr("Create in"))](CourseDraft draft) {
        if (const auto* name = dialog->findChild<QLineEdit*>("name"); name->isModified())
            draft.newName = name->text().trimmed();
        dialog->perform(
            [draft, folder = destination()](Progress& progress) {
                return createCourseProject(folder, draft, progress);
            },
            [=](const CreatedCourse& made) {
                editorSettings().setValue(sourceSettingOf(made.file), dialog->source());
                dialog->accept();
                opened(made.file);
                tellOfCourse(nullptr,
                             Tr::tr("Your campus is ready. Studios: %1. Questions: %2. Press Play to walk through it.")
                                 .arg(made.course.sections.size())
                                 .arg(made.course.questions),
                             made.course.leftOut);
            });
    };
    dialog->open();
    if (!path.isEmpty()) dialog->load(path);
}

void askToImportCourseInto(Workspace& workspace, QWidget* parent, const std::function<void()>& imported,
                           const QString& path) {
    CourseImportDialog* dialog = openImportInto(workspace, parent, imported, readCourse);
    const QString last = editorSettings().value(sourceSettingOf(workspace.document.file())).toString();
    if (!path.isEmpty() || QFileInfo::exists(last)) dialog->load(path.isEmpty() ? last : path);
}

void askToAddSection(Workspace& workspace, QWidget* parent, const std::function<void()>& imported) {
    openImportInto(workspace, parent, imported, readSectionFolder)->choose(Wanted::Folder);
}

} // namespace quad
