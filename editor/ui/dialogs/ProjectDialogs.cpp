#include "editor/ui/dialogs/ProjectDialogs.h"

#include "editor/document/Autosave.h"
#include "editor/document/Edits.h"
#include "editor/document/ProjectCopy.h"
#include "editor/publish/Templates.h"
#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/dialogs/WorkDialog.h"
#include "editor/ui/shell/Theme.h"
#include "runtime/platform/UserFolders.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QStandardPaths>

namespace quad {

std::function<QString()> addDestination(WorkDialog& dialog, const QString& suggestion, const QString& placeLabel) {
    auto* name = new QLineEdit(suggestion);
    name->setObjectName("name");
    name->selectAll();
    dialog.form->addRow(Tr::tr("Name"), name);
    const QString last = editorSettings().value("projectsFolder").toString();
    const QLineEdit* folder =
        dialog.addFolder(placeLabel, !last.isEmpty() && QFileInfo(last).isDir()
                                         ? last
                                         : QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    QObject::connect(&dialog, &QDialog::accepted, folder,
                     [folder] { editorSettings().setValue("projectsFolder", typedPath(folder)); });
    name->setFocus();
    return [=] {
        const QDir place(typedPath(folder));
        const QString wanted = safeFileName(name->text());
        const bool suggested = !name->isModified();
        return place.filePath(suggested ? unusedName(wanted, place.entryList()) : wanted);
    };
}

void deliverProject(QWidget* parent, const Result<ProjectFile>& file, const ProjectOpened& opened) {
    if (file)
        opened(*file);
    else
        showError(parent, Tr::tr("The project cannot be opened"), file.error());
}

void askToSaveAs(QWidget* parent, const ProjectFile& file, const ProjectOpened& saved) {
    auto* dialog = new WorkDialog(parent, Tr::tr("Save as"), Tr::tr("Save"));
    const auto destination =
        addDestination(*dialog,
                       !isUntitled(file.path)                         ? Tr::tr("%1 copy").arg(file.project.name)
                       : file.project.name == file.folder().dirName() ? Tr::tr("My campus")
                                                                      : safeFileName(file.project.name),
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

void askForCourseFrom(QWidget* parent, const ProjectFile& file, const ProjectOpened& opened) {
    auto* dialog = new WorkDialog(parent, Tr::tr("New course from this one"), Tr::tr("Create"));
    const auto destination = addDestination(*dialog, Tr::tr("%1 copy").arg(file.project.name), Tr::tr("Create in"));
    dialog->form->addRow(wrappedLabel(Tr::tr("The copy is a course of its own, such as for next year's class. Students "
                                             "start afresh in it, and it has no marks and no update address."),
                                      "note"));
    dialog->action = [=] {
        dialog->perform(
            [file, path = destination()](Progress& progress) { return createCourseFrom(file, path, progress); },
            [=](const ProjectFile& copy) {
                dialog->accept();
                opened(copy);
            });
    };
    dialog->open();
}

void askForNewProject(QWidget* parent, const ProjectOpened& opened) {
    auto* dialog = new WorkDialog(parent, Tr::tr("New project"), Tr::tr("Create"));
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

Result<ProjectFile> openSample() {
    const QString folder = userDataFolder() + "/quadrangle/Harbour Campus";
    Progress unwatched;
    return QDir(folder).isEmpty() ? createProject(folder, Template::Sample, unwatched) : openProject(folder);
}

} // namespace quad
