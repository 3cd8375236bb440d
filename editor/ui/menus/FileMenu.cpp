#include "editor/ui/menus/FileMenu.h"

#include "editor/ui/courseimport/CourseImportDialog.h"
#include "editor/ui/dialogs/ExportDialog.h"
#include "editor/ui/dialogs/ProjectDialogs.h"
#include "editor/ui/maps/MapDialogs.h"

namespace quad {

FileActions fillFileMenu(EditorWindow& window, QMenu* menu, Checklist& checklist) {
    Commands& commands = window.commands();
    const ProjectOpened replace = [&window](const ProjectFile& file) { window.replaceWith(file); };
    const auto leaving = [&window](const std::function<void()>& proceed) {
        return [=, &window] {
            window.commitTyping();
            window.keeper().whenSaved(proceed);
        };
    };
    commands.add(menu, "new", Tr::tr("New project…"), QKeySequence::New,
                 leaving([=, &window] { askForNewProject(&window, replace); }));
    commands.add(menu, "newFrom", Tr::tr("New course from this one…"), {},
                 leaving([=, &window] { askForCourseFrom(&window, window.document().file(), replace); }));
    commands.add(menu, "newFromCourse", Tr::tr("New campus from a course…"), {},
                 leaving([=, &window] { askToImportCourse(&window, replace); }));
    commands.add(menu, "importMap", Tr::tr("New campus from OpenStreetMap…"), {},
                 leaving([=, &window] { askToImportMap(&window, replace); }));
    commands.add(menu, "open", Tr::tr("Open a project…"), QKeySequence::Open,
                 leaving([=, &window] { askToOpenProject(&window, replace); }));
    QMenu* recent = menu->addMenu(Tr::tr("Open recent"));
    commands.adopt(recent->menuAction());
    QObject::connect(recent, &QMenu::aboutToShow, &window, [=, &window] {
        recent->clear();
        for (const QString& path : recentProjects())
            recent->addAction(buttonText(QDir::toNativeSeparators(path)), &window,
                              leaving([=, &window] { deliverProject(&window, openProject(path), replace); }));
    });
    menu->addSeparator();
    QAction* save = commands.add(menu, "save", Tr::tr("Save"), QKeySequence::Save, [&window] {
        window.commitTyping();
        window.keeper().save();
    });
    commands.add(menu, "saveAs", Tr::tr("Save as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [&window] {
        window.commitTyping();
        window.keeper().saveAs();
    });
    QMenu* backups = menu->addMenu(Tr::tr("Restore a backup"));
    QObject::connect(backups, &QMenu::aboutToShow, &window, [=, &window] { window.keeper().listBackups(*backups); });
    commands.adopt(backups->menuAction());
    menu->addSeparator();
    commands.add(menu, "import", Tr::tr("Import models…"), Qt::CTRL | Qt::Key_I,
                 [&window] { window.panels().shelf().chooseFilesToImport(); });
    commands.add(
        menu, "importMapAgain", Tr::tr("Import the map again…"), {},
        [&window] { askToImportMapAgain(window.workspace(), &window); },
        [&window] { return window.document().project().origin.known(); });
    QAction* exportCourse = commands.add(
        menu, "export", Tr::tr("Export…"), Qt::CTRL | Qt::Key_E,
        [&window, &checklist] {
            window.commitTyping();
            askToExport(&window, window.workspace(), [&checklist] { checklist.tick(Checklist::Export); });
        },
        [&window] { return window.document().scene() != nullptr; });
    exportCourse->setIconText(Tr::tr("Export"));
    menu->addSeparator();
    menu->addAction(Tr::tr("Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close);
    return {save, exportCourse};
}

} // namespace quad
