#include "editor/import/maps/MapImport.h"
#include "editor/import/maps/OsmFile.h"
#include "editor/publish/Templates.h"
#include "editor/ui/shell/Theme.h"
#include "runtime/assets/kit/Kit.h"
#include "runtime/player/screens/CollegeScreen.h"
#include "runtime/player/shell/Startup.h"
#include "runtime/player/study/Reader.h"
#include "runtime/render/Viewport.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"
#include "tests/ui/Driver.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPainter>
#include <QTemporaryDir>
#include <QTreeWidget>

namespace quad {

// Takes the manual's screenshots from the real editor and player, working them as the UI tests do.
namespace {

QDir& pictureFolder() {
    static QDir folder;
    return folder;
}

void keep(const QString& name, const QImage& picture) {
    if (!picture.save(pictureFolder().filePath(name + ".jpg"), nullptr, 88))
        qFatal("%s cannot be written", qPrintable(name));
}

void shoot(const QString& name, QWidget& window, Viewport& view) {
    QTest::qWait(500);
    view.renderNow();
    keep(name, window.grab().toImage());
}

void drawKit() {
    constexpr int cell = 160, caption = 22, columns = 10;
    const auto pieces = kitPieces();
    QImage sheet(columns * cell, int(pieces.size() + columns - 1) / columns * (cell + caption), QImage::Format_RGB32);
    const Environment backdrop{
        .sky = QColor(0xDC, 0xE6, 0xEA), .horizon = QColor(0xDC, 0xE6, 0xEA), .hazeDistance = 1e5, .fillLight = 1};
    sheet.fill(backdrop.sky);
    QPainter painter(&sheet);
    Viewport view;
    view.resize(cell, cell);
    view.setQuality(Quality::High);
    view.setEnvironment(backdrop);
    for (int i = 0; i < int(pieces.size()); ++i) {
        const KitPiece& piece = pieces[size_t(i)];
        Camera camera{{}, 28, piece.isPerson() ? 10.0F : 24.0F, 1, 24};
        camera.frame(kitShape(piece.name)->bounds(), view.size());
        camera.distance *= 1.08F;
        view.setCamera(camera);
        view.setPlacements({{kitShape(piece.name), {}}});
        const QPoint corner(i % columns * cell, i / columns * (cell + caption));
        painter.drawImage(corner, view.renderNow());
        painter.drawText(QRect(corner + QPoint(0, cell - 4), QSize(cell, caption)), Qt::AlignCenter,
                         Tr::tr(piece.label));
    }
    keep("kit", sheet);
}

QString writeCourseFolder(const ProjectFile& sample) {
    const QDir folder(sample.folder().absolutePath() + "-material/Physics");
    for (const char* name : {"Syllabus.pdf", "Week 1 - Motion/Lecture.mp4", "Week 1 - Motion/Lecture.srt",
                             "Week 1 - Motion/Slides.pptx", "Week 1 - Motion/Solutions.pdf",
                             "Week 1 - Motion/Quiz.gift", "Week 2 - Forces/Podcast.mp3", "Week 2 - Forces/Reading.md"})
        writeFixture(folder.filePath(name), "Speed is a vector. {F}\n");
    return folder.path();
}

void showEditor(const ProjectFile& sample) {
    editorSettings().setValue("checklist", 15);
    const auto window = drive::openEditor(sample);
    SceneView& view = window->view();
    drive::clickItem("scenes", "Pathfinding Lab");
    drive::clickItem("objects", "Sofa");
    QTest::qWait(2500); // for the thumbnails
    shoot("editor", *window, view);
    drive::press("paths");
    drive::clickAt(view, {-6.5F, 0, -4.2F});
    drive::clickAt(view, {6, 0, 3.4F});
    drive::settle(*window);
    shoot("path-lab", *window, view);
    drive::press("bake");
    drive::clickItem("scenes", "Patrol Workshop");
    drive::clickItem("objects", "Officer Vega");
    drive::press("simulate");
    QTest::qWait(4000);
    shoot("characters", *window, view);
    drive::press("simulate");
    drive::clickItem("scenes", "Student Centre");
    drive::press("editInside");
    drive::choose(drive::find<QComboBox>("storey"), "Floor 1");
    drive::settle(*window);
    shoot("storey", *window, view);

    drive::press("course");
    drive::showTab("Exercises");
    drive::clickItem("exerciseList", "1. ");
    QTest::qWait(300);
    keep("course", drive::find<QDialog>("courseWindow")->grab().toImage());
    drive::press("closeCourse");
    drive::command(window.get(), "import a course");
    drive::press("chooseFolder");
    drive::chooseFile(writeCourseFolder(sample));
    drive::find<QTreeWidget>("outline", [](QTreeWidget* tree) { return tree->topLevelItemCount() > 0; });
    drive::find<QLineEdit>("source")->setText("Physics");
    QTest::qWait(300);
    QWidget* dialog = drive::find<QTreeWidget>("outline")->window();
    keep("import-course", dialog->grab().toImage());
    dialog->close();
    setEditorTheme(Theme::Light);
    drive::showTab("Library");
    drive::clickItem("scenes", "Hill Observatory");
    QTest::qWait(1000);
    shoot("island", *window, view);
}

void showPlayer(const ProjectFile& sample) {
    Player player({sample});
    player.preferenceStore().change([](Preferences& preferences) { preferences.knowsKeys = true; });
    player.setQuality(Quality::High);
    player.resize(1280, 720);
    player.show();
    const auto pass = [&](float seconds) {
        drive::arrive(player);
        for (int frame = 0; frame < int(seconds * 20); ++frame) player.router().screen()->advance(0.05F);
    };
    const College& college = sample.project.colleges.first();
    player.router().enter();
    pass(0);
    drive::movePointer(&player, drive::pixelOf(player, sample.project.map()->find(college.anchor)->position + up * 4));
    pass(1);
    shoot("player-map", player, player);
    player.router().enterCollege(college.id);
    pass(1);
    shoot("player-college", player, player);
    player.router().visit(college.id, 1);
    pass(0);
    drive::clickAt(player, {9.4F, 0, 2});
    pass(4);
    shoot("player-corridor", player, player);
    const Scene& gallery = *std::ranges::find(sample.project.scenes, "Mezzanine Gallery", &Scene::name);
    player.router().enter(gallery.id);
    pass(0);
    player.wayfinder().start({{gallery.first<Bookshelf>()->id.value}});
    drive::waitUntil("the route", [&] { return bool(player.wayfinder().route()); });
    pass(0.7F);
    shoot("player-studio", player, player);

    player.wayfinder().stop();
    player.router().walk();
    pass(0);
    player.wayfinder().start({player.wayfinder().routes()->search("Careers Advice").at(0)->id, Guidance::Lead});
    drive::waitUntil("the route", [&] { return bool(player.wayfinder().route()); });
    pass(1);
    shoot("player-route", player, player);
    player.wayfinder().stop();

    Learner& learner = player.learner();
    const Task& first = learner.project().tasks.first();
    learner.take(first.id);
    learner.saw(first.steps.first().book, {0, 1}, 1);
    const Scene& library = *std::ranges::find(learner.project().scenes, "Reading Room", &Scene::name);
    player.router().goTo({&library, library.first<Bookshelf>()});
    pass(10);
    QTest::qWait(3500); // for the toast to go
    shoot("player-shelf", player, player);
    player.router().enter(learner.project().scenes[1].id);
    pass(0);
    drive::press("openTasks");
    shoot("player-tasks", player, player);
    openExercise(player, learner.project().exercises.first().id);
    drive::choose(drive::find<QComboBox>("beside"), "Finding the way");
    QTest::qWait(700);
    shoot("player-exercise", player, player);
    player.preferenceStore().change([](Preferences& preferences) { preferences.listView = true; });
    pass(0);
    shoot("player-list", player, player);
}

/// The picture that is there stays if the map is not at hand.
void showImportedMap(const QString& folder) {
    const QString path = testData("maps/chengdu-swjtu.osm.gz");
    if (path.isEmpty()) return;
    Progress progress;
    ImportedMap imported = importMap(path, surveyMap(path, progress).orThrow().proposed, progress).orThrow();
    makeColleges(imported.project, imported.likelyColleges);
    Player player({createProject(folder, imported.project, progress).orThrow()});
    player.setQuality(Quality::High);
    player.resize(1280, 720);
    player.show();
    player.router().enter();
    drive::arrive(player);
    player.router().screen()->zoom(0.5F);
    for (int frame = 0; frame < 40; ++frame) player.router().screen()->advance(0.05F);
    shoot("imported-campus", player, player);
}

} // namespace

} // namespace quad

int main(int argc, char** argv) {
    using namespace quad;
    const QTemporaryDir home;
    for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"}) qputenv(variable, QFile::encodeName(home.path()));
    prepareWindowedProgram();
    const QApplication application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    dressApplication();
    applyEditorTheme();
    pictureFolder().setPath(QCoreApplication::arguments().value(1, "."));
    const ProjectFile sample = sampleIn(home.filePath("sample"));
    drawKit();
    showPlayer(sample);
    showImportedMap(home.filePath("campus"));
    showEditor(sample);
}
