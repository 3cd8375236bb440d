#include "editor/ui/dialogs/ProjectDialogs.h"
#include "runtime/assets/Compression.h"
#include "runtime/assets/gltf/GlbWriter.h"
#include "runtime/assets/kit/Kit.h"
#include "runtime/media/PdfPane.h"
#include "runtime/media/VideoPane.h"
#include "runtime/model/ProjectJson.h"
#include "runtime/platform/System.h"
#include "runtime/player/screens/StudioScreen.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"
#include "tests/ui/Driver.h"

#include <QDoubleSpinBox>
#include <QLineEdit>

namespace quad {

/// The whole job, from New to an exported player, with mouse and keyboard. Each step goes on from the one before.
class MainJobTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QPointer<EditorWindow> m_window;

    QString at(const QString& name) const { return m_folder.filePath(name); }

    const Project& project() const { return m_window->document().project(); }

    const Object& selected() const { return *m_window->document().selected(); }

    SceneView& view() const { return m_window->view(); }

    void place(const QString& tool, QVector3D position) const {
        drive::press(tool);
        drive::clickAt(view(), position);
    }

    static void enter(const QString& field, const QString& text) {
        // A college's fields come before those of its anchor.
        QTest::qWait(1);
        const auto named = drive::find<QWidget>("inspector")->findChildren<QWidget*>(field);
        QWidget* editor = *std::ranges::find_if(named, &QWidget::isVisible);
        drive::type(editor, text);
        QTest::keyClick(editor, Qt::Key_Return);
    }

    void attach(const QString& name) const {
        drive::press("attach");
        drive::chooseFile(sourcePath("sample_projects/harbour/media/" + name));
        drive::settle(*m_window);
    }

    void makeAProjectAndImport() {
        Progress progress;
        writeFixture(at("land.glb"), writeGlb(kitShape("island")->model()));
        writeFixture(at("tower draco.glb"), compressModel(kitShape("college-tower")->model(), 6, progress)->glb);
        makeWelcome([this](const ProjectFile& file) { m_window = EditorWindow::open(file); })->show();
        drive::press("new");
        drive::type(drive::find<QLineEdit>("name"), "Law & Order");
        drive::type(drive::find<QLineEdit>("folder"), m_folder.path());
        drive::choose(drive::find<QComboBox>("template"), "Empty");
        drive::press("go");
        drive::waitUntil("the editor", [this] { return !m_window.isNull(); });
        drive::press("addMap");
        for (const QString name : {"tower draco", "land"}) {
            drive::press("importModels");
            drive::chooseFile(at(name + ".glb"));
            drive::press("import");
            drive::waitUntil("the import",
                             [&] { return !project().assets.isEmpty() && project().assets.last().name == name; });
        }
        drive::settle(*m_window);
        drive::clickAt(view(), {});
        drive::settle(*m_window);
        QCOMPARE(selected().name, "land");
    }

    void placeColleges() {
        for (const auto& [name, x] : {std::pair("Arts", 25.0F), std::pair("法学院 <b>Law</b>", -20.0F)}) {
            place("anchor", {x, 3, 5});
            QVERIFY((selected().position - QVector3D(x, 3, 5)).length() < 1);
            enter("name", name);
        }
        drive::choose(drive::find<QComboBox>("model"), "tower draco");
        enter("scale", "1.5");
        enter("rotation", "30");
        const College college = project().colleges.at(1);
        QVERIFY(college.name == "法学院 <b>Law</b>" && college.model.asset == project().assets[0].id &&
                college.scale == 1.5F && college.rotation == 30);
    }

    void furnishAStudio() {
        drive::press("addStudio");
        drive::pick("Empty studio");
        drive::choose(drive::find<QComboBox>("college"), "法学院");
        drive::clickItem("models", "Room, 14");
        drive::clickAt(view(), {});
        drive::clickItem("models", "Partition");
        drive::clickAt(view(), {2, 0, 2});
        drive::drag(view(), selected().position, {0, 0, 0});
        QVERIFY(selected().position.length() < 0.1F);
        drive::clickItem("models", "Chair");
        drive::clickAt(view(), {4, 0, 3});
        drive::clickAt(view(), {-4, 0, 3});
        QCOMPARE(selected().name, "Room");
        drive::clickAt(view(), {4, 0.49F, 3});
        QCOMPARE(selected().name, "Chair");
        drive::shortcut(m_window, Qt::Key_Delete);
        QCOMPARE(m_window->document().scene()->objects.size(), 2);
        place("spawn", {0, 0, 3});
        place("bookshelf", {-3, 0, -4.4F});
        attach("the-funnel.mp4");
        place("practice-table", {3, 0, -3});
        attach("finding-the-way.pdf");
        QCOMPARE(selected().station()->books.at(0).title, "Finding the way");
    }

    void bakeAndFindAPath() {
        drive::press("bake");
        drive::settle(*m_window);
        VERIFY_CONTAINS(drive::find<QLabel>("navSummary")->text(), "can be walked on");
        const QColor floor = view().renderNow().pixelColor(drive::pixelOf(view(), {-4.2F, 0, 2.1F}));
        QVERIFY(floor.blue() > floor.red());
        place("paths", {0.3F, 0, 3.5F});
        drive::clickAt(view(), {0.3F, 0, -3});
        const auto* lab = drive::find<PathLab>();
        drive::waitUntil("the paths", [&] { return lab->study() != nullptr; });
        QVERIFY(lab->study()->runs.at(0).corridor.polygons.size() >= 2);
        VERIFY_NEAR(lab->study()->paths[FunnelPath].length, 7, 0.4);
    }

    void addCharacters() {
        place("character", {-5, 0, 0});
        drive::press("zone");
        drive::drag(view(), {-6, 0, -4}, {-2, 0, 4});
        QCOMPARE(selected().as<Character>()->zone.size(), 4);
        place("character", {5, 0, 0});
        place("route", {5, 0, 3});
        drive::clickAt(view(), {3, 0, 0});
        drive::shortcut(m_window, Qt::Key_Escape);
        QCOMPARE(selected().as<Character>()->points.size(), 2);
    }

    void undoAndRedoEverything() {
        const Project built = project();
        const int steps = m_window->document().history().count();
        QVERIFY(steps > 20);
        for (int i = 0; i < steps; ++i) drive::shortcut(m_window, Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(project() == Project{"Law & Order"});
        for (int i = 0; i < steps; ++i) drive::press("redo");
        QVERIFY(project() == built);
    }

    void play() {
        const Project before = project();
        drive::press("play");
        auto* player = drive::find<Player>({}, [](Player* candidate) { return candidate->screen() != nullptr; });
        QVERIFY(!view().isVisible() && player->router().problems().isEmpty());
        drive::arrive(*player);
        drive::clickAt(*player, {-20, 8, 5});
        drive::press("·  Studio");
        drive::waitUntil("the studio",
                         [&] { return dynamic_cast<StudioScreen*>(player->router().screen()) != nullptr; });
        drive::arrive(*player);
        drive::press("Got it");
        const Simulation& simulation = static_cast<StudioScreen*>(player->router().screen())->simulation();
        const QVector3D start = simulation.student().position;
        QTest::keyPress(player, Qt::Key_W);
        drive::waitUntil("the student to walk", [&] { return (simulation.student().position - start).length() > 1; });
        QTest::keyRelease(player, Qt::Key_W);
        for (const Simulation::Npc& npc : simulation.characters())
            drive::waitUntil("a patrol", [&] {
                return (npc.body.position - before.scenes[1].find(npc.id)->position).length() > 0.8F;
            });

        drive::press("Practice table");
        drive::press("Finding the way");
        drive::find<PdfView>({}, [](PdfView* pdf) { return pdf->pageReady(0); });
        QVERIFY((simulation.student().position - QVector3D(3, 0, -3)).length() < 1.8F);
        drive::press("Close");
        drive::press("leaveStation");
        drive::waitUntil("the room", [&] { return player->router().roaming(); });
        QTest::mouseClick(player, Qt::LeftButton, {}, drive::pixelOf(*player, {0, 0, -3.5F}));
        drive::press("Bookshelf");
        drive::press("The funnel");
        QCOMPARE(drive::find<VideoView>(
                     {}, [](VideoView* video) { return video->position() > 300 && !video->frame().isNull(); })
                     ->frame()
                     .size(),
                 QSize(960, 540));
        drive::press("Stop");
        QVERIFY(view().isVisible() && !m_window->player() && project() == before);
    }

    void saveAndReopen() {
        const Project saved = project();
        const QString path = m_window->document().file().path;
        drive::shortcut(m_window, Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!m_window->isWindowModified());
        QVERIFY(contentsOf(path).startsWith("{\n  \"format\": 2,\n  \"name\": \"Law & Order\",\n"));
        drive::shortcut(m_window, Qt::Key_O, Qt::ControlModifier);
        drive::chooseFile(path);
        m_window = drive::find<EditorWindow>({}, [this](EditorWindow* window) { return window != m_window; });
        QVERIFY(project() == saved && m_window->document().history().count() == 0);
    }

    void exportAndRun() {
        drive::press("export");
        drive::type(drive::find<QLineEdit>("folder"), at("out"));
        drive::press("go");
        VERIFY_CONTAINS(drive::find<QLabel>("message", [](QLabel* label) { return !label->text().isEmpty(); })->text(),
                        "Exported to");
        drive::press("close");
        if (thisSystem == System::Windows)
            runOnWindows();
        else
            runWithoutQt();
    }

    static void verifySelfTest(const Ran& ran) {
        const QJsonObject report = ran.json();
        QVERIFY2(ran.status == 0 && report["ok"] == true && report["scenes"] == 4 && report["pdfs"] == 1 &&
                     report["videos"] == 1,
                 qUtf8Printable(ran.out));
    }

    void runOnWindows() {
        delete m_window;
        QVERIFY(QDir().rename(at("out"), at("给学生 的 course")) && QDir(at("Law & Order/media")).removeRecursively());
        verifySelfTest(runProgram(at("给学生 的 course/play.exe"), {"--self-test"}));
    }

    void runWithoutQt() {
        QVERIFY(QDir().rename(at("out"), at("给学生 的: course")) && QDir(at("Law & Order")).removeRecursively());
        const QString play = at("给学生 的: course/play"), hider = sourcePath("tests/ui/without-qt");

        // The control: with Qt hidden, the player that was not exported must fail to start.
        const int control =
            runProgram(hider, {QCoreApplication::applicationDirPath() + "/quadrangle-player", "--version"}).status;
        QVERIFY(control != 0);
        QProcessEnvironment traced = QProcessEnvironment::systemEnvironment();
        traced.insert("LD_DEBUG", "libs");
        const Ran ran = control == 77 ? runProgram(play, {"--self-test"}, traced)
                                      : runProgram(hider, {play, "--self-test"}, traced);
        // Where mounts cannot be made, the loader's trace still shows that nothing came from the system.
        const QStringList loaded =
            ran.err.split('\n').filter(QRegularExpression("calling init: .*(libQt6|libgst|qt6/)"));
        QVERIFY2(loaded.size() > 15, qUtf8Printable(ran.err.right(2000)));
        QCOMPARE(loaded.filter(QRegularExpression("calling init: /(usr|lib)")), QStringList());
        verifySelfTest(ran);
        if (control == 77) qWarning("Qt could not be hidden here, so only the loader's trace was checked.");
    }

private slots:

    void fromNewToAnExportedPlayer() {
        using T = MainJobTest;
        for (const auto step :
             {&T::makeAProjectAndImport, &T::placeColleges, &T::furnishAStudio, &T::bakeAndFindAPath, &T::addCharacters,
              &T::undoAndRedoEverything, &T::play, &T::saveAndReopen, &T::exportAndRun})
            if (!QTest::currentTestFailed()) (this->*step)();
    }

    void cleanup() { delete m_window; }
};

QUAD_TEST(MainJobTest)

} // namespace quad

#include "MainJobTest.moc"
