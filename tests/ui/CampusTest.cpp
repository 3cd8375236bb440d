#include "editor/ui/maps/AreaChooser.h"
#include "editor/ui/maps/MapDialogs.h"
#include "runtime/media/Pdf.h"
#include "runtime/player/screens/WalkScreen.h"
#include "runtime/player/shell/Player.h"
#include "tests/support/Fixtures.h"
#include "tests/support/OsmText.h"
#include "tests/support/Test.h"
#include "tests/ui/StarterWindow.h"

#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QPdfWriter>

namespace quad {

/// Buildings with storeys, imported maps and finding the way, with mouse and keyboard.
class CampusTest : public QObject, StarterWindow {
    Q_OBJECT

    void key(Qt::Key key) const { drive::shortcut(m_window.get(), key); }

    static void chooseBuildTool(const QString& text) {
        drive::press("build");
        drive::pick(text);
    }

    /// A page that stands for 20 × 14 m, with two rooms of 5.1 × 4.2 m side by side. Its middle is the point (0, 0).
    QString writePlan() const {
        QPdfWriter writer(at("plan.pdf"));
        writer.setPageSize(QPageSize(QSizeF(200, 140), QPageSize::Millimeter));
        writer.setPageMargins({});
        QPainter painter(&writer);
        painter.translate(writer.width() / 2.0, writer.height() / 2.0);
        painter.scale(writer.width() / 20.0, writer.width() / 20.0);
        painter.setPen(QPen(Qt::black, 0.05));
        for (const double west : {-7.1, -2.0}) painter.drawRect(QRectF(west, -4.9, 5.1, 4.2));
        return at("plan.pdf");
    }

    static WalkScreen* walkOf(Player& player) { return dynamic_cast<WalkScreen*>(player.router().screen()); }

    /// Without waiting for the clock. `each` is called before every step.
    static void playUntilArrived(Player& player, const std::function<void(WalkScreen&)>& each) {
        drive::waitUntil("the student to arrive", [&] {
            player.router().settle();
            for (int step = 0; step < 20 && walkOf(player) && !player.router().loading() && player.wayfinder().goal();
                 ++step) {
                each(*walkOf(player));
                emit player.advancing(1.0F / 30);
            }
            return !player.wayfinder().goal();
        });
    }

    static QString textOf(const QString& pdf) {
        const auto document = Pdf::open(pdf).orThrow();
        return document->select({}, {document->pageCount() - 1, {1000, 1000}}).text.simplified();
    }

    Player& playSample() {
        m_window = drive::openEditor(sampleIn(at("sample")));
        drive::clickItem("scenes", "Island");
        drive::press("play");
        Player& player = *drive::find<Player>();
        drive::arrive(player);
        return player;
    }

private slots:

    void init() { openStarter(); }

    void cleanup() { m_window.reset(); }

    void aBuildingIsTracedJoinedToTheMapAndFoundWithoutStairs() {
        drive::clickItem("scenes", "Map");
        drive::press("building");
        drive::drag(view(), {-34, 3, 14}, {-18, 3, 24});
        const ObjectId building = document().selection().object;
        auto* storeys = drive::find<QDoubleSpinBox>("storeys");
        drive::type(storeys, "2");
        QTest::keyClick(storeys, Qt::Key_Return);
        drive::press("character");
        drive::clickAt(view(), {-14, 3, 28});
        const ObjectId guard = document().selection().object;
        drive::press("presets");
        drive::pick("Guard");
        drive::press("route");
        for (const float x : {-18.0F, -28.0F}) drive::clickAt(view(), {x, 3, 33});
        key(Qt::Key_Escape);
        drive::clickItem("objects", "Building");
        drive::press("drawInside");
        const SceneId inside = document().scene()->id;
        QCOMPARE(document().project().map()->find(building)->as<Building>()->inside, inside);

        drive::choose(drive::find<QComboBox>("storey"), "Floor 1");
        const float level = document().scene()->levelOf(1);
        drive::command(m_window.get(), "lay a plan");
        drive::chooseFile(writePlan());
        drive::waitUntil("the plan", [&] { return document().scene()->first<FloorPlan>() != nullptr; });
        drive::settle(*m_window);
        // It is laid 40 m wide at first, which is twice too large.
        for (const float x : {-14.2F, 6.2F}) drive::clickAt(view(), {x, level, -1.4F});
        auto* metres = drive::find<QDoubleSpinBox>(
            {}, [](QDoubleSpinBox* box) { return box->window()->inherits("QInputDialog"); });
        drive::type(metres, "10.2");
        QTest::keyClick(metres, Qt::Key_Return);
        VERIFY_NEAR(document().scene()->first<FloorPlan>()->as<FloorPlan>()->width, 20, 0.1);
        drive::settle(*m_window);
        ObjectId room;
        for (const float west : {-7.1F, -2.0F}) {
            drive::press("room");
            drive::drag(view(), {west + 0.07F, level, -4.83F}, {west + 5.04F, level, -0.76F});
            room = document().selection().object;
            // Its north wall is so near the building's own that it joins it.
            VERIFY_NEAR(std::abs(planArea(document().selected()->outline())), 5.1 * 4.3, 0.1);
            key(Qt::Key_Escape);
        }
        drive::clickItem("objects", "Room 2");
        drive::type(drive::find<QLineEdit>("number"), "1.02");
        drive::press("door");
        for (const float x : {-4.5F, 0.5F}) drive::clickAt(view(), {x, level, -0.9F});
        QCOMPARE(document().scene()->find(room)->as<Room>()->openings.size(), 1);
        drive::settle(*m_window);
        drive::showTab("Problems");
        QVERIFY(std::ranges::any_of(m_window->check().result().problems, [](const Problem& problem) {
            return problem.message.contains("No stairs, ramp or lift");
        }));

        view().setFocus();
        key(Qt::Key_PageDown);
        chooseBuildTool("Stairs");
        for (const float z : {0.0F, -4.5F}) drive::clickAt(view(), {4.5F, 0, z});
        chooseBuildTool("Lift");
        for (const float x : {-7.0F, -5.0F}) drive::clickAt(view(), {x, 0, 3});
        key(Qt::Key_Escape);
        drive::press("No problems");

        drive::clickItem("scenes", "Map");
        drive::press("play");
        Player& player = *drive::find<Player>();
        drive::arrive(player);
        drive::press("places");
        drive::type(drive::find<QLineEdit>("findPlace"), "102");
        drive::press("avoidStairs");
        drive::press("Take me there");
        bool rode = false;
        float patrolled = 0;
        playUntilArrived(player, [&](WalkScreen& screen) {
            rode = rode || screen.simulation().student().riding;
            for (const Npc& npc : screen.simulation().characters())
                if (npc.id == guard) patrolled = (npc.body.position - QVector3D(-14, 3, 28)).length();
        });
        QVERIFY(rode && patrolled > 2);
        QCOMPARE(player.router().scene(), inside);
        QVERIFY(
            document().project().scene(inside)->find(room)->zoneHolds(walkOf(player)->simulation().student().position));
    }

    void studentsLeaveByTheDoorThatTheyCameInBy() {
        Player& player = playSample();
        drive::press("walk");
        drive::arrive(player);
        const SceneId island = player.router().scene();
        QVector3D outside;
        const auto goTo = [&](const QString& typed) {
            drive::press("places");
            drive::type(drive::find<QLineEdit>("findPlace"), typed);
            QTest::keyClick(drive::find<QLineEdit>("findPlace"), Qt::Key_Return);
        };
        goTo("carers advice");
        playUntilArrived(player, [&](WalkScreen& screen) {
            if (player.router().scene() == island) outside = screen.simulation().student().position;
        });
        VERIFY_NEAR(walkOf(player)->simulation().student().position.y(), 3.5, 0.1);
        goTo("harbour steps");
        std::optional<QVector3D> again;
        playUntilArrived(player, [&](WalkScreen& screen) {
            if (player.router().scene() == island && !again) again = screen.simulation().student().position;
        });
        QVERIFY((again.value_or(QVector3D()) - outside).length() < 1);
    }

    void theListViewGivesTheSameDirections() {
        Player& player = playSample();
        player.preferenceStore().change([](Preferences& chosen) { chosen.listView = chosen.avoidStairs = true; });
        drive::press("places");
        drive::type(drive::find<QLineEdit>("findPlace"), "2.05");
        drive::press("Directions");
        const RouteFinder& routes = *player.wayfinder().routes();
        const Itinerary route = routes.route(routes.start(), *routes.search("2.05").at(0), Profile::StepFree);
        QCOMPARE(route.directions.filter("lift").size(), 1);
        for (const QString& direction : route.directions) drive::labelSaying(direction);
    }

    void theAccessReportIsSavedAsAPdf() {
        m_window = drive::openEditor(sampleIn(at("sample")));
        drive::command(m_window.get(), "access report");
        drive::chooseFile(at("access.pdf"));
        drive::waitUntil("the report", [&] { return QFileInfo::exists(at("access.pdf")); });
        VERIFY_CONTAINS(textOf(at("access.pdf")), "Quiet Room");
    }

    void aMapIsImportedWithAnAreaAndColleges() {
        OsmText map = smallUniversity();
        map.box(12, -10, 30, 10, 45, "building=yes|name=Shed");
        askToImportMap(
            m_window.get(), [this](const ProjectFile& file) { m_imported = file; },
            writeFixture(at("map.osm"), map.bytes()));
        auto* list = drive::find<QListWidget>("colleges", [](QListWidget* widget) { return widget->count() == 3; });
        drive::clickItem("colleges", "Shed");
        QTest::keyClick(list, Qt::Key_Space);
        auto* chooser = drive::find<AreaChooser>();
        const QPoint corner(chooser->width() * 55 / 100, chooser->height() - 2);
        QTest::mousePress(chooser, Qt::LeftButton, {}, {2, 2});
        drive::movePointer(chooser, corner, Qt::LeftButton);
        QTest::mouseRelease(chooser, Qt::LeftButton, {}, corner);
        QCOMPARE(list->count(), 2);
        drive::type(drive::find<QLineEdit>("folder"), at({}));
        drive::press("go");
        VERIFY_CONTAINS(drive::readMessage(), "Buildings: 2.");
        QStringList colleges;
        for (const College& college : std::as_const(m_imported.project.colleges)) colleges << college.name;
        colleges.sort();
        QCOMPARE(colleges, (QStringList{"Library", "Shed"}));
        m_window = drive::openEditor(m_imported);
        drive::command(m_window.get(), "Guesses to confirm");
        drive::type(drive::find<QLineEdit>("guessSearch"), "shed");
        drive::labelSaying("Guesses: 2");
        drive::clickItem("guesses", "Shed");
        drive::press("guessYes");
        drive::labelSaying("Guesses: 1");
        drive::find<QLineEdit>("guessSearch")->window()->close();
        drive::press("play");
        drive::arrive(*drive::find<Player>());
        drive::labelSaying("OpenStreetMap");
    }

private:
    ProjectFile m_imported;
};

QUAD_TEST(CampusTest)

} // namespace quad

#include "CampusTest.moc"
