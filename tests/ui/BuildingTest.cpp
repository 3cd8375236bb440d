#include "editor/document/Autosave.h"
#include "editor/publish/Templates.h"
#include "editor/ui/dialogs/ProjectDialogs.h"
#include "editor/ui/panels/ObjectRows.h"
#include "editor/ui/panels/SimulatePanel.h"
#include "editor/ui/shell/Checklist.h"
#include "editor/ui/shell/Theme.h"
#include "runtime/assets/Textures.h"
#include "runtime/model/ProjectJson.h"
#include "runtime/player/screens/StudioScreen.h"
#include "tests/support/RandomEdits.h"
#include "tests/support/Test.h"
#include "tests/ui/StarterWindow.h"

#include <QDockWidget>
#include <QDoubleSpinBox>
#include <QMessageBox>
#include <QTemporaryDir>
#include <QToolBar>
#include <QTreeWidget>

namespace quad {

/// Building a campus with the kit and the builders, with mouse and keyboard.
class BuildingTest : public QObject, StarterWindow {
    Q_OBJECT

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        drive::shortcut(m_window.get(), key, modifiers);
    }

    void place(const QString& piece, QVector3D position) const {
        drive::clickItem("models", piece);
        drive::clickAt(view(), position);
    }

private slots:

    void init() { openStarter(); }

    void cleanup() { m_window.reset(); }

    void aStudioIsDrawnFurnishedAndPlayedFromHere() {
        drive::press("addStudio");
        drive::pick("Empty studio");
        drive::press("room");
        drive::drag(view(), {-5, 0, -4}, {5, 0, 4});
        QVERIFY(document().selected()->as<Room>()->corners.contains(QVector3D(5, 0, 4)));
        drive::press("window");
        drive::clickAt(view(), {2, 2, -4});
        key(Qt::Key_Escape);
        QCOMPARE(document().scene()->first<Room>()->as<Room>()->openings.size(), 1);
        place("Bookshelf", {-2, 1.5F, -4});

        drive::type(drive::find<QLineEdit>("findModels"), "sofa");
        auto* shelf = drive::find<QListWidget>("models", [](QListWidget* list) { return list->count() == 1; });
        const QPoint target = shelf->viewport()->mapFromGlobal(view().mapToGlobal(drive::pixelOf(view(), {3, 0, 0})));
        QTest::mousePress(shelf->viewport(), Qt::LeftButton, {}, shelf->visualItemRect(shelf->item(0)).center());
        drive::movePointer(shelf->viewport(), target, Qt::LeftButton);
        key(Qt::Key_R);
        QTest::mouseRelease(shelf->viewport(), Qt::LeftButton, {}, target);
        QVERIFY(document().selected()->name == "Sofa" && document().selected()->rotation.y() == -45);

        drive::settle(*m_window);
        drive::press("1 problem");
        drive::press("Add one");
        drive::press("No problems");
        QTest::mouseClick(&view(), Qt::RightButton, {}, drive::pixelOf(view(), {-3, 0, 2}));
        drive::pick("Play from here");
        Player& player = *drive::find<Player>();
        drive::arrive(player);
        QVERIFY((static_cast<StudioScreen*>(player.router().screen())->simulation().student().position -
                 QVector3D(-3, 0, 2))
                    .length() < 0.2F);
        QCOMPARE(editorSettings().value("checklist").toInt(), 1 << Checklist::Place | 1 << Checklist::Play);
    }

    void theIslandIsSculptedAndItsCollegeRestyled() {
        drive::clickItem("scenes", "Map");
        drive::press("ground");
        drive::pick("Raise");
        drive::drag(view(), {-30, 3, 15}, {-20, 3, 15});
        QVERIFY(view().toolContext().surfaceAt({{-25, 99, 15}, -up}).value_or(QVector3D()).y() > 3.5F);
        drive::clickItem("scenes", "College");
        const auto height = [&] { return view().toolContext().selectedEntries().at(0)->bounds.size().y(); };
        const float before = height();
        auto* storeys = drive::find<QDoubleSpinBox>("storeys");
        drive::type(storeys, "4");
        QTest::keyClick(storeys, Qt::Key_Return);
        VERIFY_NEAR(height() - before, 6.8, 0.01);
    }

    void severalObjectsAreEditedCopiedAndHidden() {
        place("Chair", {0, 0, 0});
        place("Stool", {2, 0, 1});
        drive::clickItem("objects", "Chair", Qt::ControlModifier);
        auto* depth =
            drive::find<QDoubleSpinBox>({}, [](QDoubleSpinBox* box) { return box->accessibleName() == "Position Z"; });
        QCOMPARE(depth->text(), "…");
        drive::type(depth, "-1");
        QTest::keyClick(depth, Qt::Key_Return);
        const QList<ObjectPtr> both = document().selectedObjects();
        QVERIFY(both.size() == 2 && both[0]->position.z() == -1 && both[1]->position.z() == -1 &&
                both[1]->position.x() > both[0]->position.x() + 1.5F);
        view().setFocus();
        key(Qt::Key_G, Qt::ControlModifier);
        key(Qt::Key_C, Qt::ControlModifier);
        drive::command(m_window.get(), "map go");
        key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(document().scene()->isMap() && document().selectedObjects().size() == 2 &&
                document().selected()->group == "Group");
        drive::type(drive::find<QLineEdit>("findObjects"), "stoo");
        auto* list = drive::find<QListView>("objects");
        QCOMPARE(list->model()->rowCount(), 2);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, {list->viewport()->width() - 33, 10});
        QVERIFY(
            std::ranges::all_of(document().selectedObjects(), [](const ObjectPtr& object) { return object->hidden; }));
        drive::showTab("History");
        drive::clickItem("history", "As opened");
        QVERIFY(!document().modified());
    }

    void searchesFindRolesAndSayWhenNothingMatches() {
        drive::type(drive::find<QLineEdit>("findModels"), "zebra");
        drive::labelSaying("Nothing matches “zebra”");
        drive::type(drive::find<QLineEdit>("findModels"), "guide");
        place("Guide", {0, 0, 0});
        QCOMPARE(document().selected()->as<Character>()->title, "Guide");
        drive::command(m_window.get(), "xylophone");
        drive::labelSaying("Nothing matches “xylophone”");
    }

    void collegesAreSwappedFromThePalette() {
        drive::clickItem("scenes", "Map");
        place("Glass tower", {25, 3, 20});
        const QList<College> before = document().project().colleges;
        drive::command(m_window.get(), "swap");
        drive::pick("Swap with College");
        QVERIFY(document().project().colleges[0].anchor == before[1].anchor &&
                document().project().colleges[1].anchor == before[0].anchor);
    }

    void theToolbarFitsASmallScreenWithRoomToSpare() {
        m_window->resize(1366, 768);
        drive::press("character");
        drive::clickAt(view(), {0, 0, 0});
        drive::settle(*m_window);
        QVERIFY(drive::find<QToolBar>("tools")->sizeHint().width() < 1366 - 60);
        drive::press("route");
        QVERIFY(!view().tool().selects());
    }

    void anEmptyStudioIsNoError() {
        drive::press("addStudio");
        drive::pick("Empty studio");
        drive::settle(*m_window);
        const QList<Problem>& problems = m_window->check().result().problems;
        QVERIFY(problems.size() == 1 && problems[0].severity == Severity::Warning &&
                problems[0].message.contains("Choose Room"));

        drive::showTab("Problems");
        const auto* list = drive::find<QTreeWidget>("problems");
        const auto rowHeight = [&] { return list->visualItemRect(list->topLevelItem(0)).height(); };
        const int oneLine = rowHeight();
        document().edit("rename", [](Project& project, Selection& at) {
            project.scene(at.scene)->name = QString("A long name ").repeated(20);
        });
        drive::waitUntil("the message to wrap", [&] { return rowHeight() > oneLine * 3 / 2; });
    }

    void aGroupIsHiddenOnlyWhenAllOfItIs() {
        place("Chair", {0, 0, 0});
        const ObjectId chair = document().selection().object;
        place("Stool", {2, 0, 1});
        drive::clickItem("objects", "Chair", Qt::ControlModifier);
        const auto* ungroup = m_window->findChild<QAction*>("ungroup");
        QVERIFY(!ungroup->isEnabled());
        view().setFocus();
        key(Qt::Key_G, Qt::ControlModifier);
        QVERIFY(ungroup->isEnabled());
        document().select(chair);
        key(Qt::Key_H);
        drive::type(drive::find<QLineEdit>("findObjects"), "Group");
        const QAbstractItemModel* rows = drive::find<QListView>("objects")->model();
        QVERIFY(!rows->index(0, 0).data(ObjectRows::Hidden).toBool() &&
                rows->index(1, 0).data(ObjectRows::Hidden).toBool());
    }

    void aSignTakesTextAndAPicture() {
        place("Wall sign", {0, 2, -5});
        QImage picture(3000, 2000, QImage::Format_RGB32);
        picture.fill(Qt::magenta);
        drive::choose(drive::find<QComboBox>("picture"), "Choose a file");
        drive::chooseFile(writeFixture(at("徽标.PNG"), encodePng(picture)));
        drive::settle(*m_window);
        const QImage face =
            QImage::fromData(view().toolContext().selectedEntries().at(0)->shape->model().images.at(0).bytes);
        QCOMPARE(face.pixelColor(face.height() / 2, face.height() / 2), QColor(Qt::magenta));
        int lettering = 0;
        for (int x = face.height(); x < face.width(); ++x) lettering += qGray(face.pixel(x, face.height() / 2)) > 220;
        QVERIFY(lettering > 30);
    }

    void aProblemLeadsToItsObject() {
        drive::clickItem("objects", "Bookshelf");
        const ObjectId shelf = document().selection().object;
        drive::drag(view(), document().selected()->position, {-3, 0, -7});
        drive::clickItem("scenes", "Map");
        drive::press("1 problem");
        drive::clickItem("problems", "Students cannot walk to “Bookshelf”");
        QCOMPARE(document().selection().object, shelf);
    }

    void theViewIsSteeredByKeysAndTwoFingers() {
        key(Qt::Key_T);
        VERIFY_NEAR((drive::pixelOf(view(), {6, 0, 4}) - drive::pixelOf(view(), {6, 3, 4})).manhattanLength(), 0, 12);
        key(Qt::Key_P);
        const Camera before = view().camera();
        QWheelEvent swipe({200, 200}, {}, {40, 0}, {120, 0}, Qt::NoButton, Qt::ShiftModifier, Qt::ScrollUpdate, false);
        QCoreApplication::sendEvent(&view(), &swipe);
        QVERIFY(dot(view().camera().target - before.target, before.right()) < 0 &&
                view().camera().distance == before.distance);
        QTest::keyPress(&view(), Qt::Key_E);
        drive::waitUntil("the camera to rise", [&] { return view().camera().target.y() > before.target.y() + 1; });
        QTest::keyRelease(&view(), Qt::Key_E);
    }

    void aGuardIsSetUpAndSimulated() {
        drive::press("character");
        drive::clickAt(view(), {-4, 0, -1});
        drive::press("presets");
        drive::pick("Guard");
        drive::press("route");
        for (const float z : {-3.0F, 1.0F}) drive::clickAt(view(), {-5, 0, z});
        key(Qt::Key_Escape);
        drive::press("add-reactions");
        drive::choose(drive::find<QComboBox>("when"), "It starts following");
        drive::type(drive::find<QWidget>("inspector")->findChildren<QWidget*>("text").last(), "Halt!");
        drive::press("simulate");
        const auto logged = [](const QString& text) {
            drive::find<QListWidget>(
                "eventLog", [&](QListWidget* log) { return !log->findItems(text, Qt::MatchContains).isEmpty(); });
        };
        logged("It reaches a patrol point  ·  point 1");
        drive::press("pauseItem");
        Simulation& simulation = *drive::find<SimulatePanel>()->simulation();
        const double paused = simulation.time();
        drive::drag(view(), simulation.student().position + up * 0.2F, {-3, 0, -2});
        QTest::qWait(100);
        QCOMPARE(simulation.time(), paused);
        drive::press("forwardItem");
        VERIFY_NEAR(simulation.time() - paused, 0.1, 0.02);
        logged("A line is spoken  ·  Halt!");
        drive::type(drive::find<QLineEdit>("eventFilter"), "following");
        QCOMPARE(drive::find<QListWidget>("eventLog")->count(), 1);
        drive::press("simulate");
        QVERIFY(!drive::find<SimulatePanel>()->simulation());
    }

    void afterAnyEditsTheSceneLooksAsAFreshOneDoes() {
        view().setQuality(Quality::Low);
        const QByteArray original = projectToJson(document().project());
        const auto looksFresh = [&] {
            view().catchUp();
            for (const int layer : {GridLayer, GizmoLayer, SelectionLayer}) view().setOverlay(layer, {});
            Viewport fresh;
            ModelLibrary library;
            fresh.resize(view().size());
            fresh.setQuality(Quality::Low);
            fresh.setCamera(view().camera());
            SceneMirror(fresh, library).show(document().file(), *document().scene(), SceneMirror::Mode::Editing);
            const QImage expected = fresh.renderNow(), shown = view().renderNow();
            // Surfaces in one plane may win in either order.
            int different = 0;
            for (int y = 0; y < shown.height(); ++y)
                for (int x = 0; x < shown.width(); ++x) different += shown.pixel(x, y) != expected.pixel(x, y);
            return different < 40;
        };
        SeededRandom random(4);
        for (int edit = 1; edit <= 90; ++edit) {
            document().edit("edit",
                            [&](Project& project, Selection& selection) { randomEdit(random, project, selection); });
            view().catchUp();
            if (edit % 15 == 0) QVERIFY2(looksFresh(), qPrintable(QString::number(edit)));
        }
        document().history().setIndex(0);
        QVERIFY(projectToJson(document().project()) == original && looksFresh());
    }

    void anUntitledProjectIsRecoveredAndThenNamed() {
        m_window.reset();
        makeWelcome([this](const ProjectFile& file) { m_window = drive::openEditor(file); })->show();
        drive::press("seminar");
        const QString untitled = document().file().path;
        drive::press("ground");
        drive::pick("Island");
        const Project unsaved = document().project();
        drive::waitUntil("the autosave", [&] { return readAutosave(untitled) == unsaved; });
        m_window.reset(); // without closing, as in a crash
        QPointer<EditorWindow> reopened;
        makeWelcome([&](const ProjectFile& file) { reopened = EditorWindow::open(file); })->show();
        drive::clickItem("recent", "Untitled");
        m_window.reset(reopened);
        m_window->setAttribute(Qt::WA_DeleteOnClose, false);
        drive::press("Recover");
        QVERIFY(document().project() == unsaved && document().modified());
        drive::press("save");
        drive::type(drive::find<QLineEdit>("folder"), at({}));
        drive::press("go");
        drive::waitUntil("the save", [&] { return !document().modified(); });
        QVERIFY(openProject(at("My campus")).orThrow().project.scenes == unsaved.scenes &&
                !QFileInfo::exists(untitled) && !projectsToRecover().contains(untitled));
    }

    void aSecondEditorAndAChangedFileAreNoticed() {
        std::unique_ptr<EditorWindow> second(EditorWindow::open(document().file()));
        VERIFY_CONTAINS(drive::readMessage(), "open in another editor");
        second.reset();
        ProjectFile theirs = document().file();
        theirs.project.name = "Theirs";
        QVERIFY(saveProject(theirs));
        drive::press("Load it");
        QCOMPARE(document().project().name, "Theirs");
    }

    void theThemeAndTheLayoutAreRemembered() {
        drive::command(m_window.get(), "light theme");
        QVERIFY(m_window->grab().toImage().pixelColor(700, 5).lightness() > 200 && editorTheme() == Theme::Light);
        drive::command(m_window.get(), "light theme");
        drive::command(m_window.get(), "objects panels");
        const ProjectFile file = document().file();
        m_window->close();
        m_window = drive::openEditor(file);
        QVERIFY(m_window->findChild<QDockWidget*>("objectsDock")->isHidden() &&
                m_window->findChild<QDockWidget*>("campusDock")->isVisible());
    }
};

QUAD_TEST(BuildingTest)

} // namespace quad

#include "BuildingTest.moc"
