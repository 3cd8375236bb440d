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
            world.floor(4, 4);
            world.wallWithDoor(4, 0.65F, 2.1F);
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

    void fiveKilometresBakeAtEitherPreset() {
        for (const NavSettings& settings : {NavSettings::indoor(), NavSettings::outdoor()}) {
            World world(0, {3, 0, 7});
            world.input.settings = settings;
            world.floor(5000, 5000);
            world.wallWithDoor(200, 0.65F, 2.1F);
            const NavMesh mesh(navFromBytes(navToBytes(world.bake()->data())).orThrow());
            VERIFY_NEAR(world.path(mesh, {-2400, 0, 0}, {2400, 0, 0}).length, 4800, 0.01);
        }
    }

    void aModelInTheWrongUnitsIsNamed() {
        World huge, far;
        huge.floor(300'000, 200'000);
        far.box({5e6F, 0, 0}, {10, 1, 10});
        huge.input.models[0].name = far.input.models[0].name = "Site";
        VERIFY_CONTAINS(errorOf(huge.tryBake()), "“Site” measures 300.0 × 200.0 km");
        VERIFY_CONTAINS(errorOf(far.tryBake()), "“Site” lies 5000 km from the origin");
    }

    void anySettingsGiveSoundPolygons() {
        for (int seed = 0; seed < std::max(60, qEnvironmentVariableIntValue("QUADRANGLE_SEEDS")); ++seed) {
            SeededRandom random{quint64(seed)};
            World world(random.between(0, 90));
            NavSettings& s = world.input.settings;
            s.agentRadius = seed % 4 == 0 ? 0 : random.between(0, 0.6F);
            s.cellSize = random.between(0.03F, 0.5F);
            s.tileSize = 16 + random.below(100);
            s.maxClimb = random.between(0, 1.2F);
            s.maxEdgeError = random.between(0.1F, 5);
            s.maxEdgeLength = seed % 3 == 0 ? 2 : 0;
            s.minRegionArea = seed % 2 == 0 ? 0 : 1;
            s.cornersPerPolygon = 3 + random.below(4);
            world.floor(14, 14);
            for (int i = 0; i < 25; ++i) {
                const QVector3D place{random.between(-6, 6), random.between(-1, 4), random.between(-6, 6)};
                const QVector3D size{random.between(0.02F, 7), random.between(0.02F, 0.6F), random.between(0.02F, 4)};
                const QVector3D angles{random.between(-30, 30), random.between(0, 360),
                                       i % 5 == 0 ? random.between(0, 90) : 0};
                world.add(boxModel(size), Trs{place, QQuaternion::fromEulerAngles(angles)}.matrix());
                if (i % 8 == 0) world.volume(flat(place), size + up * 3, NavArea{float(2 + i)});
            }
            const auto baked = world.tryBake();
            QVERIFY2(baked, qPrintable(QString("seed %1: %2").arg(seed).arg(errorOf(baked))));
            const NavMesh mesh(navFromBytes(navToBytes(baked->mesh->data())).orThrow());
            for (int trip = 0; trip < 5; ++trip) {
                const NavPoint start = randomPoint(mesh, random), goal = randomPoint(mesh, random);
                QVERIFY2(!findPath(mesh, start, goal).fellBack, qPrintable(QString("seed %1").arg(seed)));
            }
        }
    }

    void volumesBlockCostAndKeepStudentsOut() {
        const auto crossing = [](std::optional<NavArea> area, bool student = false) {
            World world(20);
            world.floor(16, 16);
            world.volume({}, {4, 2, 6}, area);
            return world.path(*(student ? meshForStudents(world.bake()) : world.bake()), {-6, 0, 0}, {6, 0, 0}).length;
        };
        VERIFY_NEAR(crossing({}), 14.5, 0.3);
        VERIFY_NEAR(crossing(NavArea{8}), 14, 0.05);
        VERIFY_NEAR(crossing(NavArea{1.05F}), 12, 0.01);
        VERIFY_NEAR(crossing(NavArea{1, true}), 12, 0.01);
        VERIFY_NEAR(crossing(NavArea{1, true}, true), 14, 0.05);
    }

    void linksJoinFloorsOneWayOrBoth() {
        World world;
        world.floor(8, 8);
        world.floor(8, 8, {0, 4, 0});
        world.input.links = {{{3, 4, 0}, {3, 0, 0}, false}, {{50, 0, 0}, {}, true}};
        const auto baked = world.tryBake();
        VERIFY_CONTAINS(baked->warnings.join(' '), "link ends off the navmesh");
        const Path down = world.path(*baked->mesh, {-3, 4, 0}, {-3, 0, 0});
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
        VERIFY_NEAR(summary.prunedArea, 3.4 * 3.4, 0.1);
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
                 {std::tuple(0.55F, 2.1F, Obstacle::Narrow), std::tuple(1.2F, 1.6F, Obstacle::Low),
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
