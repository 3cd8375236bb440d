#include "editor/bake/Diagnosis.h"
#include "runtime/nav/NavFile.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"
#include "tests/support/Worlds.h"

#include <QRegularExpression>

namespace quad {

class BakerTest : public QObject {
    Q_OBJECT

    Progress m_progress;

private slots:

    void sameBytesForAnyThreadCountAndOrder() {
        World world = campusWorld(100);
        const QByteArray one = navToBytes(world.tryBake(1)->mesh->data());
        for (const int threads : {2, 7}) QCOMPARE(navToBytes(world.tryBake(threads)->mesh->data()), one);
        std::ranges::reverse(world.input.models);
        QCOMPARE(navToBytes(world.bake()->data()), one);
    }

    void editsRebuildOnlyTheirTilesAndEqualAFullBake() {
        World world = campusWorld(100);
        Baker baker;
        QVERIFY(baker.bake(world.input, m_progress)->tilesBuilt >= 36);
        QCOMPARE(baker.bake(world.input, m_progress)->tilesBuilt, 0);
        SeededRandom random(1);
        for (int edit = 0; edit < 12; ++edit) {
            auto& models = world.input.models;
            const auto prop = models.end() - 1 - random.below(40);
            if (edit % 4 == 0)
                models.erase(prop);
            else if (edit % 4 == 1)
                world.volume({random.between(10, 90), 0, random.between(10, 90)}, {5, 2, 3}, NavArea{2});
            else
                prop->transform.translate(QVector3D{random.between(-4, 4), 0, random.between(-4, 4)});
            const auto baked = baker.bake(world.input, m_progress);
            QVERIFY(baked->tilesBuilt >= 1 && baked->tilesBuilt <= 8);
            QCOMPARE(navToBytes(baked->mesh->data()), navToBytes(world.bake()->data()));
        }
    }

    void aCancelledBakeStopsAndSpoilsNothing() {
        const World world = campusWorld(200);
        Baker baker;
        Progress progress;
        std::thread canceller([&] {
            while (progress.state().fraction == 0) std::this_thread::yield();
            progress.cancel();
        });
        const auto cancelled = baker.bake(world.input, progress, 1);
        canceller.join();
        QVERIFY(!cancelled && cancelled.error().cancelled);
        QCOMPARE(navToBytes(baker.bake(world.input, m_progress)->mesh->data()), navToBytes(world.bake()->data()));
    }

    void aDoorOnATileCornerOrSeamStaysOpen() {
        SeededRandom random(3);
        for (int i = 0; i < 400; ++i) {
            World world(i % 4 ? random.between(0, 180) : 45,
                        i % 8 < 2
                            ? QVector3D()
                            : QVector3D{random.between(-0.25F, 0.25F), 0, random.between(-0.25F, i % 2 ? 0.25F : 1)});
            world.input.settings.tileSize = 32;
            world.input.settings.partition = Partition(i % 3);
            world.floor(4, 4);
            world.wallWithDoor(4, 0.9F, 2.1F);
            QVERIFY2(world.path(*world.bake(), {-1.3F, 0, 0}, {1.3F, 0, 0}).status == PathStatus::Complete,
                     qPrintable(QString::number(i)));
        }
    }

    void anEmptyBakeSaysWhy() {
        World nothing, upsideDown, wall, tiny, blocked;
        upsideDown.add(quadModel({}, 9), Trs{{}, QQuaternion::fromAxisAndAngle(1, 0, 0, 90)}.matrix());
        wall.add(quadModel({}, 9));
        tiny.floor(0.1F, 0.1F);
        blocked.floor(5, 5);
        blocked.volume({}, {9, 2, 9}, {});
        VERIFY_CONTAINS(errorOf(nothing.tryBake()), "nothing solid");
        VERIFY_CONTAINS(errorOf(upsideDown.tryBake()), "points down");
        VERIFY_CONTAINS(errorOf(wall.tryBake()), "steeper than 45");
        VERIFY_CONTAINS(errorOf(tiny.tryBake()), "units");
        VERIFY_CONTAINS(errorOf(blocked.tryBake()), "blocked");
    }

    void ruinousSettingsAreRefusedWithAValueThatWorks() {
        World manyTiles, wideBorder;
        manyTiles.input.settings.tileSize = 16;
        manyTiles.floor(3000, 3000);
        wideBorder.floor(8, 8);
        wideBorder.input.settings.cellSize = 0.005F;
        wideBorder.input.settings.agentRadius = 3;
        wideBorder.input.settings.tileSize = 512;
        for (World* world : {&manyTiles, &wideBorder}) {
            const auto advice =
                QRegularExpression("A cell size of ([0-9.]+) m would work").match(errorOf(world->tryBake()));
            QVERIFY2(advice.hasMatch(), qPrintable(errorOf(world->tryBake())));
            world->input.settings.cellSize = advice.captured(1).toFloat();
            const auto baked = world->tryBake();
            VERIFY_OK(baked);
        }
    }

    void volumesBlockCostAndKeepStudentsOut() {
        const auto crossing = [](std::optional<NavArea> area, Walker walker) {
            World world(20);
            world.floor(16, 16);
            world.volume({}, {4, 2, 6}, area);
            return world.path(NavMesh(world.bake()->data(), walker), {-6, 0, 0}, {6, 0, 0});
        };
        VERIFY_NEAR(crossing({}, Walker::Staff).length, 14.5, 0.3);
        VERIFY_NEAR(crossing(NavArea{8}, Walker::Staff).length, 14, 0.4);
        QVERIFY(crossing(NavArea{8}, Walker::Staff).fellBack);
        VERIFY_NEAR(crossing(NavArea{1.05F}, Walker::Staff).length, 12, 0.1);
        VERIFY_NEAR(crossing(NavArea{1, true}, Walker::Staff).length, 12, 0.01);
        VERIFY_NEAR(crossing(NavArea{1, true}, Walker::Student).length, 14, 0.2);
        QVERIFY(!crossing({}, Walker::Staff).fellBack);
    }

    void linksJoinFloorsOneWayOrBoth() {
        World world;
        world.floor(8, 8);
        world.floor(8, 8, {0, 4, 0});
        world.input.links = {{{3, 4, 0}, {3, 0, 0}, false}, {{50, 0, 0}, {}, true}};
        const auto baked = world.tryBake();
        VERIFY_CONTAINS(baked->warnings.join(' '), "link ends off the navmesh");
        const Path down = world.path(*baked->mesh, {-3, 4, 0}, {-3, 0, 0});
        QVERIFY(down.fellBack);
        VERIFY_NEAR(down.length, 16, 0.01);
        QCOMPARE(world.path(*baked->mesh, {-3, 0, 0}, {-3, 4, 0}).status, PathStatus::Unreachable);
        world.input.links[0].twoWay = true;
        VERIFY_NEAR(world.path(*world.bake(), {-3, 0, 0}, {-3, 4, 0}).length, 16, 0.01);
    }

    void whatNoSpawnPointReachesIsPruned() {
        World world;
        world.floor(12, 12);
        world.box({}, {4, 1, 4});
        QCOMPARE(summarise(*world.bake()).islands, 2);
        world.input.seeds = {{5, 0, 5}};
        const NavSummary summary = summarise(*world.bake());
        QCOMPARE(summary.islands, 1);
        VERIFY_NEAR(summary.prunedArea, 3.2 * 3.2, 0.5);
    }

    void aWheelchairTakesTheRampButNotTheStep() {
        for (const float heading : {0.0F, 33.0F}) {
            World world(heading);
            world.floor(20, 10);
            world.box({7, 0, 0}, {4, 0.15F, 8});
            QCOMPARE(world.path(*world.bake(), {-5, 0, 0}, {7, 0.15F, 0}).status, PathStatus::Complete);
            world.input.settings = world.input.settings.stepFree();
            QCOMPARE(world.path(*world.bake(), {-5, 0, 0}, {7, 0.15F, 0}).status, PathStatus::Unreachable);
            world.ramp({3, 0, 0}, 2, 0.15F, 1.3F);
            QCOMPARE(world.path(*world.bake(), {-5, 0, 0}, {7, 0.15F, 0}).status, PathStatus::Complete);
        }
    }

    void tightDoorwaysAreMarkedAndExplained() {
        for (const float heading : {0.0F, 11.0F, 28.0F, 45.0F, 73.0F})
            for (const auto& [width, height, obstacle] :
                 {std::tuple(0.6F, 2.1F, Obstacle::Narrow), std::tuple(1.2F, 1.6F, Obstacle::Low),
                  std::tuple(0.05F, 2.1F, Obstacle::Wall)}) {
                World world(heading);
                world.floor(8, 8);
                world.wallWithDoor(8, width, height);
                const NavMeshPtr mesh = world.bake();
                Diagnoser diagnoser;
                const auto spots = *diagnoser.findTightSpots(world.input, *mesh, m_progress);
                QVERIFY2(spots.size() == (obstacle == Obstacle::Wall ? 0U : 1U),
                         qPrintable(QString("%1 m at %2: %3 spots, %4 islands")
                                        .arg(width)
                                        .arg(heading)
                                        .arg(spots.size())
                                        .arg(summarise(*mesh).islands)));
                for (const Bottleneck& spot : spots)
                    QVERIFY(spot.obstacle == obstacle && spot.position.length() < 0.7F);
                const Bottleneck cause = *diagnoser.explain(world.input, *mesh, *mesh->snap(world.at({-3, 0, 2})),
                                                            world.at({3, 0, 0}), m_progress);
                QCOMPARE(cause.obstacle, obstacle);
                if (obstacle == Obstacle::Wall)
                    VERIFY_NEAR((cause.position - world.at({3, 0, 0})).length(), 3.4, 0.15);
                else
                    VERIFY_NEAR(cause.position.length(), 0, 0.7);
            }
    }

    void highStepsAndSteepSlopesAreExplained() {
        World step, slope;
        step.box({3, 0, 0}, {4, 0.6F, 4});
        slope.box({3, 0, 0}, {4, 2, 4});
        slope.ramp({-0.4F, 0, 0}, 1.4F, 2, 3);
        for (const auto& [world, top, obstacle] :
             {std::tuple(&step, 0.6F, Obstacle::HighStep), std::tuple(&slope, 2.0F, Obstacle::Steep)}) {
            world->floor(14, 14);
            const NavMeshPtr mesh = world->bake();
            QCOMPARE(
                Diagnoser().explain(world->input, *mesh, *mesh->snap({-4, 0, 0}), {3, top, 0}, m_progress)->obstacle,
                obstacle);
        }
    }
};

QUAD_TEST(BakerTest)

} // namespace quad

#include "BakerTest.moc"
