#include "runtime/nav/NavFile.h"
#include "tests/sim/CrowdTrial.h"
#include "tests/support/Test.h"

#include <QJsonArray>
#include <QRegularExpression>

#define VERIFY_NO_FAULT(fault) QCOMPARE(fault, QString())

namespace quad {

class CrowdTest : public QObject {
    Q_OBJECT

    /// The first seed with which somebody fails to get to their goal in 120 s, and why.
    static QString overSeeds(const World& world, int seeds, const std::function<void(CrowdTrial&)>& cast,
                             float speed = 1.4F) {
        const NavMeshPtr mesh = world.bake();
        for (int seed = 1; seed <= seeds; ++seed) {
            CrowdTrial trial(world, mesh, quint64(seed), speed);
            cast(trial);
            const QString fault = trial.finish();
            if (!fault.isEmpty()) return QString("seed %1: %2").arg(seed).arg(fault);
            while (trial.furthestFromGoal() > 0.5F && trial.seconds < 120) trial.step();
            if (!trial.fault.isEmpty()) return QString("seed %1: %2").arg(seed).arg(trial.fault);
            if (trial.furthestFromGoal() > 0.5F) return QString("seed %1: somebody is not at their goal").arg(seed);
        }
        return {};
    }

    static QString opposed(const World& world, int each, int seeds, float speed = 1.4F) {
        return overSeeds(
            world, seeds, [&](CrowdTrial& trial) { trial.opposeGroups(each, 7); }, speed);
    }

    /// Walks a student who, unlike the real one, stops rather than touch anybody. Returns where they get to.
    static QVector3D walkStudent(CrowdTrial& trial, QVector3D from, QVector3D to, float seconds) {
        Body student{from, headingOf(to - from), 2.2F};
        for (const float end = trial.seconds + seconds; trial.seconds < end; trial.step()) {
            const QVector3D next =
                student.position + steering::capped(to - student.position, student.speed * CrowdTrial::tick);
            bool free = true;
            for (int i = 0; i < trial.crowd.size(); ++i) free = free && flat(trial.where(i) - next).length() > 0.48F;
            if (free) student.position = next;
            trial.crowd.setGuest(Body{student.position, student.heading, student.position == to ? 0 : student.speed});
        }
        return student.position;
    }

    static World twoFloors() {
        World world = openWorld();
        world.floor(30, 14, {0, 3, 0});
        return world;
    }

    Ran runCrowd(const QByteArray& trips, const QStringList& options) {
        const QString nav = m_folder.filePath("door.nav");
        if (!QFile::exists(nav)) {
            World world = doorWorld(1);
            world.floor(4, 4, {30, 0, 0});
            writeFixture(nav, navToBytes(world.bake()->data()));
        }
        return runProgram("quadrangle",
                          QStringList{"crowd", nav, "--trips", writeFixture(m_folder.filePath("trips.txt"), trips)} +
                              options);
    }

    QTemporaryDir m_folder;

private slots:

    void opposingGroupsClearADoor() {
        VERIFY_NO_FAULT(opposed(doorWorld(1), 1, 10));
        VERIFY_NO_FAULT(opposed(doorWorld(1), 10, 10));
        VERIFY_NO_FAULT(opposed(doorWorld(1), 20, 2));
    }

    void opposingGroupsClearACorridor() {
        VERIFY_NO_FAULT(opposed(corridorWorld(1), 1, 10));
        VERIFY_NO_FAULT(opposed(corridorWorld(1), 5, 10));
    }

    void theyDoSoInOtherPlacesToo() {
        for (const float width : {1.2F, 1.4F, 1.6F}) {
            World turned(100 * width, {900, -20, -400});
            turned.input.settings.cellSize = width / 10;
            VERIFY_NO_FAULT(opposed(doorWorld(width, turned), 10, 2));
            VERIFY_NO_FAULT(opposed(corridorWorld(width, turned), 10, 2));
        }
        VERIFY_NO_FAULT(opposed(twoDoorWorld(1), 10, 2));
        VERIFY_NO_FAULT(opposed(bentCorridorWorld(1), 5, 2));
        VERIFY_NO_FAULT(opposed(bentCorridorWorld(1), 5, 2, 6));
    }

    void fourStreamsClearACrossing() {
        World world = openWorld();
        for (const float x : {-2.25F, 2.25F})
            for (const float z : {-2.25F, 2.25F}) world.box({x, 0, z}, {3.5F, 1.5F, 3.5F});
        VERIFY_NO_FAULT(overSeeds(world, 3, [](CrowdTrial& trial) {
            for (const float heading : {0.0F, 90.0F, 180.0F, 270.0F})
                for (const float offset : {-0.7F, 0.0F, 0.7F}) {
                    const QVector3D aside = facing(heading + 90) * offset;
                    trial.walk(facing(heading) * trial.random.between(5, 6.4F) + aside, facing(heading) * -6 + aside);
                }
        }));
    }

    void thoseWhoMeetInsideBackOut() {
        VERIFY_NO_FAULT(overSeeds(corridorWorld(1), 3, [](CrowdTrial& trial) {
            for (const float place : {1.0F, 2.0F, 3.0F})
                for (const float side : {-1.0F, 1.0F}) trial.walk({side * place, 0, 0}, {-8 * side, 0, place});
        }));
        VERIFY_NO_FAULT(overSeeds(deadEndWorld(), 5, [](CrowdTrial& trial) {
            trial.walk({trial.random.between(-2, 4), 0, 0}, {5.5F, 0, 0});
            trial.walk({5.4F, 0, 0}, {-4, 0, 1});
        }));
    }

    void inTheOpenTwoPassWithoutFuss() {
        CrowdTrial trial(openWorld());
        trial.walk({0, 0, -5}, {0, 0, 5});
        trial.walk({0, 0, 5}, {0, 0, -5});
        VERIFY_NO_FAULT(trial.finish(8));
        QVERIFY(trial.closest > 0.6F);
        QCOMPARE(trial.reversals, 0);
        QVERIFY(trial.turned < 180 + 120); // one of them starts facing the wrong way
    }

    void twentySentToOnePointSettle() {
        const World world = openWorld();
        const NavMeshPtr mesh = world.bake();
        for (quint64 seed = 1; seed <= 10; ++seed) {
            CrowdTrial trial(world, mesh, seed);
            for (int i = 0; i < 20; ++i)
                trial.walk(seed % 2 ? facing(18 * float(i)) * trial.random.between(4, 6)
                                    : QVector3D(trial.random.between(6, 12), 0, 0.65F * float(i - 10)),
                           {});
            VERIFY_NO_FAULT(trial.finish(30));
            trial.run(5);
            QVERIFY(trial.furthestFromGoal() < 2.5F);
            for (int step = 0; step < 120; ++step, trial.step())
                for (int i = 0; i < 20; ++i) QCOMPARE(trial.crowd.body(i).speed, 0.0F);
        }
    }

    void thoseWhoStartOverlappingComeApart() {
        CrowdTrial trial(doorWorld(1));
        for (int i = 0; i < 6; ++i) trial.stand({-3, 0, 0});
        trial.run(5);
        for (int i = 0; i < 6; ++i)
            for (int j = 0; j < i; ++j) QVERIFY((trial.where(i) - trial.where(j)).length() > 0.5F);
        VERIFY_NO_FAULT(trial.fault);
    }

    void somebodyInTheWayStepsAsideAndComesBack() {
        for (const World& world : {doorWorld(1), corridorWorld(1)}) {
            CrowdTrial trial(world);
            const int idler = trial.stand({});
            trial.walk({-7, 0, 1}, {8, 0, 1});
            VERIFY_NO_FAULT(trial.finish(20));
            trial.run(12);
            QVERIFY(trial.furthestFromGoal() < 0.02F);
            QCOMPARE(trial.crowd.journey(idler), Journey::None);
            VERIFY_NEAR(trial.crowd.body(idler).heading, 0, 0.01);
        }
    }

    void thoseDrivenOutOfACorridorGoBackInOrder() {
        VERIFY_NO_FAULT(overSeeds(corridorWorld(1), 3, [](CrowdTrial& trial) {
            for (const float x : {-3.0F, 0.0F, 3.0F}) trial.stand({x + trial.random.between(-0.5F, 0.5F), 0, 0});
            trial.walk({-7, 0, 0}, {10, 0, 0});
        }));
    }

    void aStudentInADoorHoldsNoQueueForLong() {
        for (const float width : {0.7F, 1.0F, 1.4F})
            for (const QVector3D student : {QVector3D(), QVector3D(-0.4F, 0, 0), QVector3D(0.4F, 0, 0.05F)}) {
                CrowdTrial trial(doorWorld(width));
                trial.opposeGroups(4, 3);
                trial.crowd.setGuest(Body{student});
                VERIFY_NO_FAULT(trial.finish(45));
            }
    }

    void aWalkerFirstWaitsForTheStudentToLeaveADoor() {
        CrowdTrial trial(doorWorld(1));
        const int agent = trial.walk({-1.5F, 0, 0}, {3, 0, 0});
        trial.crowd.setGuest(Body());
        trial.run(2.5F);
        QVERIFY(trial.where(agent).x() < -0.45F);
        VERIFY_NO_FAULT(trial.finish(12));
    }

    void nobodyTrapsTheStudent() {
        CrowdTrial door(doorWorld(1));
        door.stand({});
        QCOMPARE(walkStudent(door, {-3, 0, 0}, {3, 0, 0}, 6), QVector3D(3, 0, 0));

        CrowdTrial deadEnd(deadEndWorld());
        deadEnd.stand({4.5F, 0, 0});
        deadEnd.stand({2, 0, 0});
        deadEnd.walk({-2, 0, 0}, {3.5F, 0, 0});
        QCOMPARE(walkStudent(deadEnd, {5.5F, 0, 0}, {-4, 0, 0}, 15), QVector3D(-4, 0, 0));
        VERIFY_NO_FAULT(deadEnd.fault);
    }

    void walkersGoRoundTheStudent() {
        CrowdTrial trial(openWorld());
        const int agent = trial.walk({-4, 0, 0}, {4, 0, 0});
        trial.crowd.setGuest(Body());
        for (; trial.seconds < 7; trial.step()) QVERIFY(flat(trial.where(agent)).length() > 0.58F);
        QCOMPARE(trial.crowd.journey(agent), Journey::Arrived);
    }

    void aLoneWalkerStopsExactly() {
        for (const float speed : {0.5F, 1.4F, 6.0F}) {
            const World world = bentCorridorWorld(1, World(20, {300, 5, 40}));
            CrowdTrial trial(world, world.bake(), 1, speed);
            const int agent = trial.walk({-6, 0, 1}, {6, 0, -1});
            QCOMPARE(trial.crowd.journey(agent), Journey::Pending);
            trial.step();
            QCOMPARE(trial.crowd.journey(agent), Journey::Walking);
            const float length = trial.crowd.remaining(agent);
            VERIFY_NEAR(lengthOf(trial.crowd.pathAhead(agent)), length, 0.001);
            VERIFY_NO_FAULT(trial.finish(length / speed + 4));
            trial.run(1);
            QVERIFY(trial.furthestFromGoal() < 0.005F);
        }
    }

    void theStoppingDistanceIsAlongThePath() {
        CrowdTrial trial(doorWorld(1));
        const int agent = trial.walk({-0.5F, 0, 4}, {0.5F, 0, 4}, 1.5F);
        VERIFY_NO_FAULT(trial.finish(10));
        trial.run(1);
        QVERIFY(trial.where(agent).x() > 0);
        VERIFY_NEAR(trial.furthestFromGoal(), 1.5, 0.02);
    }

    void sendingAgainDoesNotStutter() {
        CrowdTrial trial(openWorld());
        const int agent = trial.walk({-10, 0, 0}, {});
        trial.run(0.5F);
        for (int step = 0; step < 300; ++step, trial.step()) {
            if (step % 30 == 0) trial.crowd.send(agent, {trial.seconds, 0, trial.seconds / 4}, 1);
            QVERIFY(trial.crowd.body(agent).speed > 1.39F);
        }
        QCOMPARE(trial.crowd.pathsFound(agent), 11);
    }

    void haltingWarpingAndFacing() {
        CrowdTrial trial(openWorld());
        Crowd& crowd = trial.crowd;
        const int agent = trial.walk({}, {10, 0, 0});
        crowd.face(agent, 0);
        trial.run(1);
        VERIFY_NEAR(crowd.body(agent).heading, 90, 0.1);
        crowd.halt(agent);
        trial.run(0.1F);
        VERIFY_NEAR(crowd.body(agent).speed, 0.6, 0.01);
        VERIFY_NEAR(crowd.body(agent).heading, 90 - 26, 0.1);
        trial.run(2);
        QCOMPARE(crowd.journey(agent), Journey::None);
        VERIFY_NEAR(trial.where(agent).x(), 1.4, 0.05);
        QVERIFY(!crowd.warp(agent, {50, 0, 0}));
        QVERIFY(crowd.warp(agent, {-5, 0, 2}));
        trial.run(2);
        VERIFY_NEAR(trial.where(agent).x(), -5, 0.001);
    }

    void impossibleJourneysAreBlocked() {
        CrowdTrial trial(twoFloors());
        trial.walk({}, {0, 3, 0});
        trial.walk({2, 0, 0}, {50, 0, 0});
        QVERIFY(!trial.crowd.onMesh(trial.walk({50, 0, 0}, {})));
        trial.crowd.face(2, 90);
        trial.run(1);
        for (int i = 0; i < 3; ++i) QCOMPARE(trial.crowd.journey(i), Journey::Blocked);
        VERIFY_NEAR(trial.crowd.body(2).heading, 90, 0.01);
        QCOMPARE(trial.where(2), QVector3D(50, 0, 0));

        Crowd nowhere(std::make_shared<const NavMesh>(NavData()), 1);
        nowhere.send(nowhere.add({}, 0), {1, 0, 0}, 0);
        nowhere.setGuest(Body());
        nowhere.step(CrowdTrial::tick);
        QCOMPARE(nowhere.journey(0), Journey::Blocked);
    }

    void floorsIgnoreEachOther() {
        CrowdTrial trial(twoFloors());
        trial.walk({-3, 0, 0}, {3, 0, 0});
        trial.walk({3, 3, 0}, {-3, 3, 0});
        for (; trial.seconds < 5; trial.step()) VERIFY_NEAR(trial.where(0).z(), 0, 1e-4);
        QVERIFY(trial.furthestFromGoal() < 0.005F);
    }

    void aLiftIsTakenInTurnsAtWalkingSpeed() {
        World world = twoFloors();
        world.input.links = {{{}, {0, 3, 0}}};
        CrowdTrial trial(world);
        for (const float z : {-1.0F, 0.0F, 1.0F}) {
            trial.walk({-3, 0, z}, {4, 3, z});
            trial.walk({-3, 3, z}, {4, 0, z});
        }
        while (trial.seconds < 30) {
            const float height = trial.where(0).y();
            trial.step();
            QVERIFY(std::abs(trial.where(0).y() - height) < 1.41F * CrowdTrial::tick);
        }
        VERIFY_NO_FAULT(trial.finish(30));
        VERIFY_NEAR(trial.where(0).y(), 3, 0.1);
        VERIFY_NEAR(trial.where(1).y(), 0, 0.1);
    }

    void aThousandHavePathsWithinTwoSeconds() {
        const NavMeshPtr mesh = campusWorld(100).bake();
        Crowd crowd(mesh, 1);
        SeededRandom random(1);
        while (crowd.size() < 1000) {
            const auto from = mesh->snap({random.between(0, 100), 0, random.between(0, 100)}),
                       to = mesh->snap({random.between(0, 100), 0, random.between(0, 100)});
            if (from && to && mesh->connected(from->polygon, to->polygon))
                crowd.send(crowd.add(from->position, 0), to->position, 0);
        }
        for (int step = 0; step < 120; ++step) crowd.step(CrowdTrial::tick);
        for (int i = 0; i < crowd.size(); ++i) QCOMPARE(crowd.pathsFound(i), 1);
    }

    void theSameSeedReplaysExactly() {
        const World world = doorWorld(1);
        const auto replay = [&](quint64 seed) {
            CrowdTrial trial(world, world.bake(), seed);
            for (int i = 0; i < 10; ++i) trial.walk({i % 2 ? 3.0F : -3.0F, 0, 0}, {i % 2 ? -4.0F : 4.0F, 0, 0});
            std::vector<QVector3D> positions;
            for (; trial.seconds < 15; trial.step())
                for (int i = 0; i < 10; ++i) positions.push_back(trial.where(i));
            return positions;
        };
        QVERIFY(replay(1) == replay(1));
        QVERIFY(replay(1) != replay(2));
    }

    void theCommandTimesAndTraces() {
        const QByteArray trips = "-5 0 0 5 0 0\n# the other way\n3 0 0 -3 0 2\n";
        const Ran ran = runCrowd(trips, {"--seconds", "60", "--speed", "2", "--trace", "--json"});
        QCOMPARE(ran.status, 0);
        const QJsonArray arrivals = ran.json()["arrivals"].toArray(), trace = ran.json()["trace"].toArray();
        QCOMPARE(arrivals.size(), 2);
        VERIFY_NEAR(arrivals[0].toDouble(), 10.0 / 2, 1);
        const double last = std::max(arrivals[0].toDouble(), arrivals[1].toDouble());
        QCOMPARE(trace.size(), qsizetype(std::ceil(last * 10 - 1e-6)) + 1);
        QCOMPARE(trace.at(0)[1][0].toDouble(), 3.0);
        VERIFY_NEAR(trace.last()[0][0].toDouble(), 5, 0.5);
        VERIFY_CONTAINS(runCrowd(trips, {"--seconds", "60", "--seed", "7"}).out, "2 of 2 arrived");
        VERIFY_CONTAINS(runCrowd(trips, {"--seconds", "1", "--trace"}).out, "0.0 s: -5,");
    }

    void theCommandSaysWhyNotAllArrived() {
        const Ran ran =
            runCrowd("90 0 0 1 0 0\n2 0 0 90 0 0\n3 0 0 30 0 0\n-14 0 0 14 0 5\n", {"--seconds", "2", "--json"});
        QCOMPARE(ran.status, 0);
        QCOMPARE(ran.json()["arrivals"].toArray(),
                 QJsonArray({QJsonValue(), QJsonValue(), QJsonValue(), QJsonValue()}));
        for (const char* reason :
             {"start is off the navmesh in these trips: 1", "goal is off the navmesh in these trips: 2",
              "goal in these trips: 3", "Time ran out in these trips: 4"})
            VERIFY_CONTAINS(ran.out, reason);
    }

    void theCommandRefusesBadInput() {
        const QByteArray trip = "1 0 0 2 0 0\n";
        const auto refusal = [&](const QByteArray& trips, const QStringList& options) {
            const Ran ran = runCrowd(trips, options);
            return QString::number(ran.status) + ' ' + ran.err;
        };
        VERIFY_CONTAINS(refusal(trip, {}), "2 quadrangle: --seconds is needed");
        VERIFY_CONTAINS(refusal(trip, {"--seconds", "5", "--speed", "0"}), "2 quadrangle: --speed must be");
        VERIFY_CONTAINS(refusal(trip + "1 2 3\n", {"--seconds", "5"}), QRegularExpression("^1 .*trips.txt.*Line 2"));
        VERIFY_CONTAINS(refusal("# nothing\n", {"--seconds", "5"}), "no trips");
        VERIFY_CONTAINS(refusal(trip.repeated(10001), {"--seconds", "5"}), "the limit is 10000");
    }
};

QUAD_TEST(CrowdTest)

} // namespace quad

#include "CrowdTest.moc"
