#include "editor/ui/ProjectDialogs.h"

#include "editor/document/Safekeeping.h"
#include "editor/publish/Export.h"
#include "editor/publish/Templates.h"
#include "editor/ui/Dialogs.h"
#include "runtime/player/Hud.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QStandardPaths>

namespace quad {

namespace {
/// A form with a place for problems, a progress bar, and Cancel and Go buttons.
struct TaskDialog : QDialog {
    TaskDialog(QWidget* parent, const QString& title, const QString& verb)
        : QDialog(parent), go(makeButton(verb, "go", this, [this] { action(); })) {
        setWindowTitle(title);
        setAttribute(Qt::WA_DeleteOnClose);
        setMinimumWidth(560);
        go->setDefault(true);
        message->setObjectName("message");
        message->setTextInteractionFlags(Qt::TextSelectableByMouse);
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(busy, 1);
        buttons->addStretch();
        buttons->addWidget(close);
        buttons->addWidget(go);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(20, 20, 20, 16);
        layout->setSpacing(12);
        layout->addLayout(form);
        layout->addWidget(message);
        layout->addStretch();
        layout->addLayout(buttons);
        connect(this, &QDialog::rejected, busy, &BusyBar::abandon);
    }

    QLineEdit* addFolder(const QString& label, const QString& path, const QString& subfolder = {}) {
        auto* edit = new QLineEdit(QDir::toNativeSeparators(path));
        edit->setObjectName("folder");
        auto* row = new QHBoxLayout;
        row->addWidget(edit, 1);
        row->addWidget(makeButton(Tr::tr("Browse…"), "browse", this, [=, this] {
            choosePaths(this, windowTitle(), Wanted::Folder, {}, [=](const QStringList& paths) {
                const QDir chosen(paths.first());
                edit->setText(
                    QDir::toNativeSeparators(subfolder.isEmpty() || chosen.isEmpty() || chosen.dirName() == subfolder
                                                 ? chosen.path()
                                                 : chosen.filePath(subfolder)));
            });
        }));
        form->addRow(label, row);
        return edit;
    }

    void say(const QString& text) {
        message->setText(text);
        resize(width(), std::max(height(), layout()->totalHeightForWidth(width())));
    }

    template <class Work, class Done>
    void perform(Work work, Done done) {
        go->setEnabled(false);
        message->clear();
        busy->run(windowTitle(), work, [=, this](const auto& result) {
            go->setEnabled(true);
            if (result)
                done(*result);
            else
                say(result.error().cancelled ? result.error().cause : result.error().message());
        });
    }

    std::function<void()> action;
    QFormLayout* form = new QFormLayout;
    QLabel* message = wrappedLabel({});
    BusyBar* busy = new BusyBar;
    QPushButton* close = makeButton(Tr::tr("Cancel"), "close", this, [this] { reject(); });
    QPushButton* go;
};

/// What was typed as a folder, with "~" and relative paths taken from the home folder.
QString typedFolder(const QLineEdit* edit) {
    const QString text = QDir::fromNativeSeparators(edit->text().trimmed());
    return QDir::home().filePath(text == "~" || text.startsWith("~/") ? text.mid(2) : text);
}

/// Adds the rows for a project's name and place, and returns how to ask for its folder.
std::function<QString()> addDestination(TaskDialog& dialog, const QString& suggestion, const QString& placeLabel) {
    auto* name = new QLineEdit(suggestion);
    name->setObjectName("name");
    name->selectAll();
    dialog.form->addRow(Tr::tr("Name"), name);
    const QLineEdit* folder =
        dialog.addFolder(placeLabel, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    name->setFocus();
    return [=] { return QDir(typedFolder(folder)).filePath(safeFileName(name->text())); };
}

} // namespace

void deliverProject(QWidget* parent, const Result<ProjectFile>& file, const ProjectOpened& opened) {
    if (file)
        opened(*file);
    else
        showError(parent, Tr::tr("The project cannot be opened"), file.error());
}

void askToSaveAs(QWidget* parent, const ProjectFile& file, const ProjectOpened& saved) {
    auto* dialog = new TaskDialog(parent, Tr::tr("Save as"), Tr::tr("Save"));
    const auto destination =
        addDestination(*dialog, isUntitled(file.path) ? Tr::tr("My campus") : Tr::tr("%1 copy").arg(file.project.name),
                       Tr::tr("Save in"));
    dialog->action = [=] {
        ProjectFile named = file;
        if (isUntitled(file.path) && file.project.name == file.folder().dirName())
            named.project.name = QDir(destination()).dirName();
        dialog->perform(
            [named, path = destination()](Progress& progress) {
                return guarded({}, [&] { return openProject(copyProject(named, path, progress).orThrow()).orThrow(); });
            },
            [=](const ProjectFile& copy) {
                dialog->accept();
                saved(copy);
            });
    };
    dialog->open();
}

void askForNewProject(QWidget* parent, const ProjectOpened& opened) {
    auto* dialog = new TaskDialog(parent, Tr::tr("New project"), Tr::tr("Create"));
    const auto destination = addDestination(*dialog, Tr::tr("My campus"), Tr::tr("Create in"));
    auto* kind = new QComboBox;
    kind->setObjectName("template");
    for (const Choice& choice : choices(Template())) kind->addItem(Tr::tr(choice.label));
    dialog->form->addRow(Tr::tr("Start from"), kind);
    dialog->action = [=] {
        dialog->perform([path = destination(), chosen = Template(kind->currentIndex())](
                            Progress& progress) { return createProject(path, chosen, progress); },
                        [=](const ProjectFile& file) {
                            dialog->accept();
                            opened(file);
                        });
    };
    dialog->open();
}

void askToOpenProject(QWidget* parent, const ProjectOpened& opened) {
    choosePaths(parent, Tr::tr("Open a project"), Wanted::File, Tr::tr("Quadrangle projects (*.quadrangle)"),
                [=](const QStringList& paths) { deliverProject(parent, openProject(paths.first()), opened); });
}

void askToExport(QWidget* parent, const ProjectFile& file, const std::function<void()>& exported) {
    auto* dialog = new TaskDialog(parent, Tr::tr("Export"), Tr::tr("Export"));
    dialog->form->addRow(wrappedLabel(Tr::tr("Makes a folder with your campus and a player. Students on Linux start it "
                                             "with “play”; they need to install nothing."),
                                      "note"));
    const QString name = Tr::tr("%1 player").arg(safeFileName(file.project.name));
    QLineEdit* folder = dialog->addFolder(Tr::tr("Folder"),
                                          isUntitled(file.path) ? QDir::home().filePath(name)
                                                                : QDir::cleanPath(file.folder().filePath("../" + name)),
                                          name);
    dialog->action = [=] {
        dialog->perform(
            [file, path = typedFolder(folder)](Progress& progress) { return exportPlayer(file, path, progress); },
            [=](const Exported& result) {
                QStringList lines = describeExport(result);
                if (exported) exported();
                for (const QString& warning : result.warnings.mid(0, 10)) lines << Tr::tr("Warning: %1").arg(warning);
                dialog->say(lines.join('\n'));
                dialog->close->setText(Tr::tr("Close"));
                dialog->close->setDefault(true);
            });
    };
    dialog->open();
}

Result<ProjectFile> openSample() {
    const QString folder =
        QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/quadrangle/Harbour Campus";
    Progress unwatched;
    return QDir(folder).isEmpty() ? createProject(folder, Template::Sample, unwatched) : openProject(folder);
}

} // namespace quad
