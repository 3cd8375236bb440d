#include "editor/ui/menus/MenuBar.h"

#include "editor/ui/course/CourseWindow.h"
#include "editor/ui/course/KeyDialogs.h"
#include "editor/ui/courseimport/CourseImportDialog.h"
#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/gradebook/GradebookWindow.h"
#include "editor/ui/maps/GuessesDialog.h"
#include "editor/ui/menus/ArrangeMenu.h"
#include "editor/ui/menus/EditMenu.h"
#include "editor/ui/menus/FileMenu.h"
#include "editor/ui/menus/StoreyMenu.h"
#include "editor/ui/menus/ToolMenu.h"
#include "editor/ui/menus/ViewMenu.h"
#include "editor/ui/reports/AccessReport.h"
#include "editor/ui/shell/Theme.h"
#include "runtime/assets/kit/Kit.h"
#include "runtime/render/Graphics.h"
#include "runtime/widgets/Manual.h"

#include <QMenuBar>

namespace quad {

namespace {

/// Returns the action that opens the course window.
QAction* fillCourseMenu(EditorWindow& window, QMenu* menu) {
    Commands& commands = window.commands();
    QAction* course = commands.add(menu, "course", Tr::tr("Tasks and exercises…"), Qt::CTRL | Qt::Key_T,
                                   [&window] { window.showCourse(); });
    course->setIconText(Tr::tr("Course"));
    const auto bake = [&window] { window.keeper().storeBakes(); };
    commands.add(menu, "importCourse", Tr::tr("Import a course, or import it again…"), {},
                 [=, &window] { askToImportCourseInto(window.workspace(), &window, bake); });
    commands.add(menu, "addSection", Tr::tr("Add a section from a folder…"), {},
                 [=, &window] { askToAddSection(window.workspace(), &window, bake); });
    commands.add(menu, "proof", Tr::tr("Send a simulated student"), {}, [&window] { window.showCourse().prove(); });
    commands.add(menu, "gradebook", Tr::tr("Gradebook…"), {},
                 [&window] { showGradebook(window.workspace(), &window); });
    commands.add(
        menu, "guesses", Tr::tr("Guesses to confirm…"), {},
        [&window] { showGuesses(window.document(), window.view()); },
        [&window] { return window.document().project().origin.known(); });
    commands.add(menu, "accessReport", Tr::tr("Save an access report…"), {},
                 [&window] { askToSaveAccessReport(window.workspace(), &window); });
    menu->addSeparator();
    commands.add(menu, "saveKey", Tr::tr("Save the signing key…"), {},
                 [&window] { askToSaveKey(&window, window.document()); });
    commands.add(menu, "addKey", Tr::tr("Take in a signing key…"), {},
                 [&window] { askToAddKey(&window, window.document().file()); });
    return course;
}

/// Returns Play.
QAction* addPlayActions(EditorWindow& window, QMenu* menu) {
    menu->addSeparator();
    QAction* play = menu->addAction(Tr::tr("Play"), Qt::Key_F5, &window, [&window] {
        if (window.player())
            window.play().stop();
        else
            window.play().start();
    });
    play->setObjectName("play");
    play->setIcon(icon("play"));
    play->setCheckable(true);
    play->setToolTip(Tr::tr("See the campus as a student does (F5)"));
    QObject::connect(&window, &EditorWindow::stateChanged, play, [&window, play, wasPlaying = false]() mutable {
        const bool playing = window.player() != nullptr;
        play->setEnabled(!window.document().project().scenes.isEmpty());
        play->setChecked(playing);
        if (std::exchange(wasPlaying, playing) == playing) return;
        play->setText(playing ? Tr::tr("Stop") : Tr::tr("Play"));
        play->setIcon(icon(playing ? "stop" : "play"));
    });
    const auto playHere = [&window] {
        SceneView& view = window.view();
        window.play().start(view.toolContext().surfaceAt(view.rayAt(view.rect().center())).value_or(QVector3D()));
    };
    window.commands().add(menu, "playHere", Tr::tr("Play from here"), Qt::SHIFT | Qt::Key_F5, playHere,
                          [&document = window.document()] { return document.scene() != nullptr; });
    return play;
}

void showPalette(EditorWindow& window, QAction* play) {
    std::vector<PaletteEntry> entries = window.commands().paletteEntries();
    entries.push_back({play->text(), play->shortcut().toString(QKeySequence::NativeText), [play] { play->trigger(); }});
    for (const Scene& scene : window.document().project().scenes)
        entries.push_back({scene.name, Tr::tr("Go to"), [&window, id = scene.id] {
                               window.document().select({id, {}});
                           }});
    for (const KitPiece& piece : kitPieces())
        entries.push_back({Tr::tr(piece.label), Tr::tr("Place", "a piece in the scene"),
                           [&window, &piece] { window.panels().shelf().choose(kitModel(piece.name)); }});
    showCommandPalette(&window, entries);
}

const char* manualPageFor(EditorWindow& window) {
    if (window.player()) return "students.md";
    return window.courseIsActive() ? "teaching.md" : "tutorial.md";
}

/// Returns Manual.
QAction* fillHelpMenu(EditorWindow& window, QMenu* menu, QAction* play, Checklist& checklist) {
    Commands& commands = window.commands();
    QAction* manual = menu->addAction(Tr::tr("Manual"), Qt::Key_F1, &window,
                                      [&window] { showManual(&window, manualPageFor(window)); });
    manual->setObjectName("manual");
    QAction* palette =
        commands.add(menu, "palette", Tr::tr("Find a command…"), {}, [&window, play] { showPalette(window, play); });
    palette->setShortcuts({Qt::CTRL | Qt::Key_K, Qt::CTRL | Qt::SHIFT | Qt::Key_P});
    commands.add(menu, "firstSteps", Tr::tr("Show the first steps"), {}, [&checklist] { checklist.restart(); });
    menu->addAction(Tr::tr("About Quadrangle"), &window, [&window] {
        const auto& renderer = graphicsRenderer();
        showMessage(&window, Tr::tr("About Quadrangle"),
                    Tr::tr("Quadrangle %1, under the MIT licence.\nGraphics: %2")
                        .arg(QUADRANGLE_VERSION, renderer ? *renderer : renderer.error().cause),
                    QMessageBox::NoIcon);
    });
    return manual;
}

void showSceneMenu(EditorWindow& window, QPointF pixel, const QList<QAction*>& actions) {
    SceneView& view = window.view();
    const Document& document = window.document();
    if (!view.tool().selects()) return view.setTool(nullptr);
    if (!document.scene()) return;
    const Ray ray = view.rayAt(pixel);
    const auto hit = view.toolContext().raycast(ray);
    if (!hit || !document.selection().objects().contains(hit->object)) view.tool().click({ray, pixel});
    auto* menu = new QMenu(&window);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (hit)
        menu->addAction(icon("play"), Tr::tr("Play from here"), &window,
                        [&window, here = hit->position] { window.play().start(here); });
    for (QAction* action : actions)
        if (action->isEnabled()) menu->addAction(action);
    menu->popup(view.mapToGlobal(pixel.toPoint()));
}

} // namespace

MenuBarActions fillMenuBar(EditorWindow& window, Checklist& checklist) {
    QMenuBar* menus = window.menuBar();
    QToolBar* bar = window.addToolBar(Tr::tr("Tools"));
    bar->setObjectName("tools");
    bar->setMovable(false);
    bar->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    bar->setIconSize({20, 20});

    const FileActions file = fillFileMenu(window, menus->addMenu(Tr::tr("&File")), checklist);
    const EditActions edit = fillEditMenu(window, menus->addMenu(Tr::tr("&Edit")));
    const ArrangeActions arrange = fillArrangeMenu(window, menus->addMenu(Tr::tr("&Arrange")));
    const ViewActions view = fillViewMenu(window, menus->addMenu(Tr::tr("&View")));
    bar->addActions({file.save, edit.undo, edit.redo});
    bar->addSeparator();
    QMenu* toolMenu = menus->addMenu(Tr::tr("&Tools"));
    const ToolActions tools = fillToolMenu(window, toolMenu, bar, view.barGap);
    addStoreyMenu(window, toolMenu, view.barGap);
    QAction* play = addPlayActions(window, toolMenu);
    QAction* course = fillCourseMenu(window, menus->addMenu(Tr::tr("&Course")));
    QAction* manual = fillHelpMenu(window, menus->addMenu(Tr::tr("&Help")), play, checklist);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    bar->addActions({course, tools.simulate, play, file.exportCourse});

    const QList<QAction*> inScene{view.frame,    edit.duplicate,  edit.copy,    edit.paste,   arrange.turnRight,
                                  arrange.group, arrange.ungroup, arrange.lock, arrange.hide, edit.remove};
    QObject::connect(
        &window.view().input(), &SceneInput::menuWanted, &window.commands(),
        [&window, inScene](QPointF pixel) { showSceneMenu(window, pixel, inScene); }, Qt::QueuedConnection);
    return {edit.undo, edit.redo, file.save, manual, tools.bake, play, file.exportCourse};
}

} // namespace quad
