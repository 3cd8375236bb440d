#include "editor/bake/ProjectBake.h"
#include "runtime/base/Languages.h"
#include "runtime/media/VideoPane.h"
#include "runtime/player/screens/CollegeScreen.h"
#include "runtime/player/screens/CorridorScreen.h"
#include "runtime/player/screens/MapScreen.h"
#include "runtime/player/screens/StudioScreen.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"
#include "tests/ui/Driver.h"

#include <QTemporaryDir>

namespace quad {

/// The student's world, with mouse and keyboard.
class WorldTest : public QObject {
    Q_OBJECT
    QTemporaryDir m_folder;
    ProjectFile m_sample;
    std::unique_ptr<Player> m_player;

    const Scene& studio(const QString& name) const {
        return *std::ranges::find(m_sample.project.scenes, name, &Scene::name);
    }

    void open(const ProjectFile& file, SceneId scene = {}, bool remembers = false) {
        m_player = std::make_unique<Player>(Course{.file = file, .remembers = remembers});
        m_player->setQuality(Quality::Low);
        m_player->resize(1280, 720);
        m_player->show();
        m_player->activateWindow();
        m_player->router().enter(scene);
        drive::arrive(*m_player);
    }

    template <class Kind>
    Kind& reach() {
        drive::waitUntil("another screen", [&] { return dynamic_cast<Kind*>(m_player->router().screen()) != nullptr; });
        drive::arrive(*m_player);
        return *static_cast<Kind*>(m_player->router().screen());
    }

    /// Lets the screen run faster than the clock.
    void pass(float seconds) const {
        for (int frame = 0; frame < int(seconds * 20) && m_player->router().screen(); ++frame)
            m_player->router().screen()->advance(0.05F);
    }

    QList<QPushButton*> callouts() const {
        QList<QPushButton*> all = m_player->findChildren<QPushButton*>();
        all.removeIf([](QPushButton* button) { return !button->isVisible() || button->property("role") != "callout"; });
        return all;
    }

    /// The places of the present studio are listed before others of the same name.
    static void pressFirst(const QString& name) {
        QTest::mouseClick(drive::find<QPushButton>(name)->window()->findChild<QPushButton*>(name), Qt::LeftButton);
    }

private slots:

    void initTestCase() { m_sample = sampleIn(m_folder.filePath("sample")); }

    void cleanup() { m_player.reset(); }

    void theMapTurnsAndItsCalloutsNeverOverlap() {
        open(m_sample);
        const float heading = m_player->camera().heading;
        pass(12);
        QVERIFY(m_player->camera().heading > heading + 5);
        for (int turn = 0; turn < 24; ++turn) {
            m_player->router().screen()->orbit({43, -6});
            pass(0.05F);
            m_player->renderNow();
            const QList<QPushButton*> shown = callouts();
            QCOMPARE(shown.size(), m_sample.project.colleges.size());
            for (const QPushButton* one : shown)
                for (const QPushButton* other : shown)
                    QVERIFY(one == other || !one->geometry().intersects(other->geometry()));
        }
    }

    void hoveringRaisesAFenceAndShowsACardOnTheOtherSide() {
        open(m_sample);
        m_player->setAnimating(false);
        const MapScreen& map = reach<MapScreen>();
        for (const int index : {2, 0}) {
            const College& college = m_sample.project.colleges[index];
            const QPoint pointer =
                drive::pixelOf(*m_player, m_sample.project.map()->find(college.anchor)->position + up * 5);
            const QImage before = m_player->renderNow();
            drive::movePointer(m_player.get(), pointer);
            float highest = 0;
            for (int frame = 0; frame < 12; ++frame, pass(0.05F))
                highest = std::max(highest, map.fence().value_or(Fence()).rise);
            QVERIFY(highest > 1.03F && highest < 1.2F && map.fence().value_or(Fence{.rise = 0}).rise == 1);
            const QImage after = m_player->renderNow().convertToFormat(QImage::Format_RGB32);
            int gold = 0;
            for (int y = 0; y < after.height(); ++y)
                for (int x = 0; x < after.width(); ++x)
                    gold += (after.pixel(x, y) & 0xFFFFFF) == 0xFFC43D && before.pixel(x, y) != after.pixel(x, y);
            QVERIFY2(gold > 50, qPrintable(QString::number(gold)));
            const QWidget* card = drive::labelSaying(college.location)->parentWidget();
            QCOMPARE(card->geometry().center().x() < 640, pointer.x() > 640);
        }
    }

    void theSeaMovesAndFollowsItsSettings() {
        const auto picture = [&](const std::function<void(Environment&)>& change) {
            ProjectFile file = m_sample;
            change(file.project.scenes[0].environment);
            open(file);
            return m_player->renderNow();
        };
        const QImage first = picture([](Environment& e) { e.clouds = 0; });
        const QRect water(0, 150, 100, 60);
        drive::waitUntil("the waves to move", [&] { return m_player->renderNow().copy(water) != first.copy(water); });
        const QColor red = picture([](Environment&e) { e.seaColour = Qt::red; }).pixelColor(10, 200),
                     flooded = picture([](Environment&e) { e.seaLevel = 9; }).pixelColor(416, 340);
        QVERIFY2(red.red() > red.blue() + 40 && flooded.blue() > flooded.red() + 40,
                 qPrintable(red.name() + flooded.name()));
        QVERIFY(first.pixelColor(416, 340).blue() < first.pixelColor(416, 340).red());
    }

    void theKeyboardGoesFromTheMapToAStudioAndBack() {
        open(m_sample);
        drive::shortcut(m_player.get(), Qt::Key_Right);
        drive::labelSaying("Studios visited: 0 of 2");
        drive::shortcut(m_player.get(), Qt::Key_Return);
        CollegeScreen& college = reach<CollegeScreen>();
        drive::shortcut(m_player.get(), Qt::Key_1);
        pass(1);
        m_player->renderNow();
        QVERIFY(college.lifted(0) == 0 && college.lifted(1) == 1 && callouts().size() == 1);
        const Box resting = college.volumeOf(studio("Pathfinding Lab").id);
        drive::movePointer(m_player.get(), drive::pixelOf(*m_player, resting.centre()));
        pass(0.3F);
        QVERIFY(college.volumeOf(studio("Pathfinding Lab").id).low.y() > resting.low.y() + 0.5F);
        drive::clickAt(*m_player, resting.centre());
        reach<StudioScreen>();
        drive::shortcut(m_player.get(), Qt::Key_Backspace);
        reach<CorridorScreen>();
        drive::press("Harbour Campus  ›");
        reach<MapScreen>();
        drive::shortcut(m_player.get(), Qt::Key_Right);
        drive::labelSaying("Studios visited: 1 of 2");
    }

    void arrowKeysGoTheirWayFromTheHoveredCollege() {
        open(m_sample);
        m_player->setAnimating(false);
        const auto active = [&] {
            for (const QPushButton* callout : callouts())
                if (callout->property("active").toBool()) return callout->text();
            return QString();
        };
        drive::movePointer(
            m_player.get(),
            drive::pixelOf(*m_player,
                           m_sample.project.map()->find(m_sample.project.colleges[1].anchor)->position + up * 5));
        QCOMPARE(active(), "Founders’ Hall");
        for (const auto& [key, name] :
             {std::pair(Qt::Key_Left, "Hill Observatory"), std::pair(Qt::Key_Left, "Harbour Library"),
              std::pair(Qt::Key_Left, "Harbour Library"), std::pair(Qt::Key_Right, "Hill Observatory")}) {
            drive::shortcut(m_player.get(), key);
            QCOMPARE(active(), name);
        }
    }

    void panelsKeepOffOneAnotherAtEveryTextSize() {
        const College& college = m_sample.project.colleges.first();
        // Russian has the longest words.
        applyLanguage("ru");
        const auto english = qScopeGuard([] { applyLanguage("en"); });
        const auto hintIsWhole = [this] {
            for (const QLabel* hint : m_player->findChildren<QLabel*>(Qt::FindDirectChildrenOnly))
                if (hint->property("role") == "hint" && hint->isVisible())
                    return m_player->rect().contains(hint->geometry()) &&
                           (hint->wordWrap() ? hint->height() >= hint->heightForWidth(hint->width())
                                             : hint->width() >= hint->sizeHint().width()) &&
                           std::ranges::none_of(m_player->findChildren<Minimap*>(), [&](const Minimap* map) {
                               return map->geometry().intersects(hint->geometry());
                           });
            return false;
        };
        for (const int scale : {100, 150, 200}) {
            open(m_sample);
            m_player->preferenceStore().change([&](Preferences& chosen) { chosen.textScale = scale; });
            pass(1);
            QTest::qWait(100);
            const QRect menu = drive::find<QWidget>("settings")->geometry(),
                        tracker = drive::find<QWidget>("tracker")->geometry();
            drive::movePointer(
                m_player.get(),
                drive::pixelOf(*m_player, m_sample.project.map()->find(college.anchor)->position + up * 4));
            const QRect card = drive::labelSaying(college.location)->parentWidget()->geometry();
            QVERIFY(card.top() > menu.bottom() && card.left() == tracker.left());
            QVERIFY(!card.intersects(tracker) || (scale > 100 && card.contains(tracker)));
            QVERIFY(hintIsWhole());
            m_player->router().enterCollege(college.id);
            reach<CollegeScreen>();
            QVERIFY(drive::find<QWidget>("directory")->y() > menu.bottom());
            const auto* visit = drive::find<QPushButton>("visit");
            QVERIFY(visit->width() >= visit->sizeHint().width());
            m_player->preferenceStore().change([](Preferences& chosen) { chosen.knowsKeys = true; });
            m_player->router().enter(studio("Pathfinding Lab").id);
            reach<StudioScreen>();
            pass(0.1F);
            QVERIFY(hintIsWhole());
        }
    }

    void aCalloutStandsForItsOwnCollegeWhateverIsBehindIt() {
        open(m_sample);
        m_player->setAnimating(false);
        const College &behind = m_sample.project.colleges[0], &named = m_sample.project.colleges[1];
        const auto all = callouts();
        QPushButton* callout = *std::ranges::find(all, named.name, &QPushButton::text);
        callout->move(drive::pixelOf(*m_player, m_sample.project.map()->find(behind.anchor)->position + up * 4) -
                      callout->rect().center());
        callout->setFocus();
        drive::movePointer(callout, callout->rect().center());
        QVERIFY(callout->property("active").toBool());
    }

    void calloutsMakeWayForTheHoverCard() {
        open(m_sample);
        m_player->setAnimating(false);
        m_player->router().screen()->zoom(0.7F);
        pass(0.05F);
        m_player->renderNow();
        const auto shown = callouts();
        QList<QRect> before;
        for (const QPushButton* callout : shown) before << callout->geometry();
        const College& college = m_sample.project.colleges[0];
        drive::movePointer(m_player.get(),
                           drive::pixelOf(*m_player, m_sample.project.map()->find(college.anchor)->position + up * 18));
        m_player->renderNow();
        const QRect card = drive::labelSaying(college.location)->parentWidget()->geometry();
        QVERIFY(std::ranges::any_of(before, [&](const QRect& place) { return place.intersects(card); }));
        for (const QPushButton* callout : shown) QVERIFY(callout->isVisible() && !callout->geometry().intersects(card));
    }

    void theLiftGoesToAnotherFloorAndOneFloorNeedsNoButtons() {
        open(m_sample, {m_sample.project.colleges[2].id.value});
        QVERIFY(!m_player->findChild<QPushButton*>("floor1"));
        m_player->router().visit(m_sample.project.colleges[0].id, 2);
        reach<CorridorScreen>();
        const SceneId upper = m_player->router().screen()->whereabouts().value_or(Whereabouts()).scene;
        drive::clickAt(*m_player, {2.2F, 1, 0.1F});
        pass(6);
        drive::press("Floor 1");
        const SceneId lower = reach<CorridorScreen>().whereabouts().value_or(Whereabouts()).scene;
        QVERIFY(m_player->wayfinder().campus().corridor(upper)->floor == 2 &&
                m_player->wayfinder().campus().corridor(lower)->floor == 1);
    }

    void theCorridorHasATrailerAndDoorsThatSwing() {
        open(m_sample, {m_sample.project.colleges[0].id.value});
        drive::press("visit");
        CorridorScreen& corridor = reach<CorridorScreen>();
        QCOMPARE(corridor.openness(0), 0.0F);
        const FloorCorridor& plan =
            *m_player->wayfinder().campus().corridor(corridor.whereabouts().value_or(Whereabouts()).scene);
        drive::clickAt(*m_player, plan.scene.find(plan.doors.front().screen)->position + up * 0.3F);
        pass(8);
        drive::find<VideoView>({}, [](VideoView* video) { return !video->frame().isNull(); });
        drive::press("Close");
        drive::clickAt(*m_player, plan.scene.find(plan.doors.front().doorway)->position + QVector3D(0, 0, 2));
        pass(4);
        QCOMPARE(corridor.openness(0), 1.0F);
        drive::labelSaying(studio("Pathfinding Lab").description);
        QTest::keyPress(m_player.get(), Qt::Key_W);
        reach<StudioScreen>();
        QCOMPARE(m_player->router().scene(), studio("Pathfinding Lab").id);
    }

    void theWayIsShownAndWalkedUpTheStairs() {
        open(m_sample, studio("Mezzanine Gallery").id);
        const StudioScreen& screen = reach<StudioScreen>();
        drive::press("Got it");
        drive::press("Where to?");
        pressFirst("show Bookshelf");
        drive::waitUntil("the route", [&] { return bool(m_player->wayfinder().route()); });
        pass(0.1F);
        QVERIFY(screen.way().size() > 2 && screen.way().back().y() > 1.3F && screen.simulation().student().speed == 0);
        auto* minimap = drive::find<Minimap>();
        QTest::mouseClick(minimap, Qt::LeftButton, {}, minimap->pixelOf({4, 0, -4.5F}).toPoint());
        pass(12);
        QVERIFY((screen.simulation().student().position - QVector3D(4, 1.44F, -4.5F)).length() < 0.3F);
        drive::press("Where to?");
        pressFirst("take Bookshelf");
        drive::waitUntil("the route", [&] { return bool(m_player->wayfinder().route()); });
        pass(8);
        drive::find<QPushButton>("book",
                                 [](QPushButton* book) { return book->accessibleName() == "The funnel algorithm"; });
    }

    void theDoorLeadsBackToTheCorridor() {
        open(m_sample, studio("Pathfinding Lab").id);
        drive::press("Got it");
        QTest::keyPress(m_player.get(), Qt::Key_S);
        pass(2);
        QTest::keyRelease(m_player.get(), Qt::Key_S);
        drive::labelSaying("Press E to leave.");
        drive::shortcut(m_player.get(), Qt::Key_E);
        reach<CorridorScreen>();
        QVERIFY(!m_player->router().scene());
    }

    void aConversationBranchesOnTheReply() {
        ProjectFile withoutTasks = m_sample;
        withoutTasks.project.tasks.clear();
        open(withoutTasks, studio("Pathfinding Lab").id);
        drive::press("Got it");
        drive::clickAt(*m_player, {-4.05F, 1.5F, 3.3F});
        pass(5);
        drive::labelSaying("Mira  ·  Receptionist");
        drive::press("reply2");
        drive::labelSaying("on the practice table");
        pass(8);
        drive::shortcut(m_player.get(), Qt::Key_E);
        drive::labelSaying("What are you looking for");
        drive::shortcut(m_player.get(), Qt::Key_1);
        drive::labelSaying("short film");
    }

    void theCameraNeverLosesTheAvatarAndObeysItsZones() {
        ModelLibrary library;
        SeededRandom random(2);
        for (const char* name : {"Mezzanine Gallery", "Patrol Workshop", "Reading Room"}) {
            const Scene& scene = studio(name);
            Progress progress;
            Simulation simulation(scene, loadOrBake(library, m_sample, scene, progress).orThrow().mesh, 1);
            SceneIndex index;
            index.of(library, m_sample, scene);
            FollowCamera camera(scene, simulation.student(), {});
            for (int frame = 0; frame < 3000; ++frame) {
                simulation.step({.run = true,
                                 .walkTo = frame % 150 ? std::nullopt
                                                       : std::optional(simulation.approach(
                                                             {random.between(-9, 9), 0, random.between(-7, 7)})),
                                 .busy = true});
                camera.orbit({4, 8 * std::sin(frame / 40.0)});
                const QVector3D head = simulation.student().position + up * 1.5F,
                                eye = camera.advance(simulation.student().position, index, Simulation::tick).eye();
                const auto between = index.raycast({eye, unit(head - eye)},
                                                   [](const SceneIndex::Entry& entry) { return entry.shown.solid; });
                QVERIFY2(!between || between->distance > (head - eye).length() - 0.45F ||
                             camera.peephole().radius > 0.1F,
                         qPrintable(QString("%1, frame %2").arg(name).arg(frame)));
            }
        }
        FollowCamera camera(
            {.objects = {Object{.id = {1}, .position = {9, 0, 0}, .data = CameraZone{{2, 2, 2}, 90, 50, 6}}}}, {}, {});
        const Camera usual = camera.advance({}, {}, 9), turned = camera.advance({9, 0, 0}, {}, 9);
        QCOMPARE(camera.heading(), usual.heading);
        QVERIFY(turned.eye().x() < 6 && turned.pitch == 50 &&
                std::abs(turnBetween(camera.advance({}, {}, 9).heading, usual.heading)) < 0.01F);
    }

    void settingsAndTheAvatarAreRemembered() {
        open(m_sample, studio("Star Room").id, true);
        drive::press("guest");
        drive::press("person-librarian");
        drive::press("Got it");
        drive::press("Settings");
        QTest::mouseClick(
            drive::find<QPushButton>(
                {}, [](QPushButton* button) { return button->accessibleName() == "Show the frame rate: On"; }),
            Qt::LeftButton);
        drive::press("Close");
        drive::labelSaying(" a second");
        open(m_sample, studio("Star Room").id, true);
        QVERIFY(m_player->preferences().avatar == "person-librarian" && m_player->preferences().showFrameRate &&
                !m_player->findChild<QFrame*>("keys"));
        QCOMPARE(Player({m_sample}).preferences().avatar, Preferences().avatar);
    }

    void soundsAreDistinctAndFadeWithDistance() {
        QSet<QByteArray> heard;
        for (const Effect effect : {Effect::Click, Effect::Door, Effect::Book, Effect::Chime}) {
            const QByteArray bytes = *heard.insert(synthesise(effect));
            const std::span samples(reinterpret_cast<const qint16*>(bytes.constData()), size_t(bytes.size() / 2));
            QVERIFY(std::ranges::max(samples) > 3000 && std::ranges::max(samples) < 30000 && samples.front() == 0 &&
                    std::abs(samples.back()) < 100);
        }
        QCOMPARE(heard.size(), 4);
        QVERIFY(loudnessAt(1) == 1 && loudnessAt(4) < 0.6F && loudnessAt(8) < loudnessAt(4) && loudnessAt(12) == 0);
    }
};

QUAD_TEST(WorldTest)

} // namespace quad

#include "WorldTest.moc"
