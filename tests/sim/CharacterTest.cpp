#include "runtime/sim/Playback.h"
#include "tests/support/Test.h"
#include "tests/support/Worlds.h"

namespace quad {

class CharacterTest : public QObject {
    Q_OBJECT
    using Kind = SimEventKind;
    NavMeshPtr m_mesh;
    static constexpr ObjectId self{2}, zone{3};

    /// A character at the origin, a trigger zone at (10, 0, 10), and the student.
    struct Run {
        Simulation simulation;
        std::vector<SimEvent> log;

        Npc& npc() { return *simulation.character(self); }

        float apart() { return (npc().body.position - simulation.student().position).length(); }

        void pass(float seconds, const SimInput& input = {}) {
            for (int tick = 0; tick < int(seconds * 60); ++tick) {
                simulation.step(input);
                log.insert(log.end(), simulation.events().begin(), simulation.events().end());
            }
        }

        bool until(Kind kind, int times = 1) {
            for (int tick = 0; tick < 60 * 600 && count(kind) < times; ++tick) pass(0.02F);
            return count(kind) == times;
        }

        int count(Kind kind) const { return int(std::ranges::count(log, kind, &SimEvent::kind)); }
    };

    static Scene sceneOf(const Character& character, QVector3D student) {
        return {.objects = {Object{.id = {1}, .position = student, .data = Spawn()},
                            Object{.id = self, .data = character},
                            Object{.id = zone, .position = {10, 0, 10}, .data = TriggerZone()}}};
    }

    Run start(const Character& character, QVector3D student = {-18, 0, -18}, quint64 seed = 1) const {
        return {{sceneOf(character, student), m_mesh, seed}, {}};
    }

    static QList<PatrolPoint> square() { return {{{4, 0, 0}}, {{4, 0, 4}}, {{0, 0, 4}}, {{0, 0, 0}}}; }

private slots:

    void initTestCase() {
        World world;
        world.floor(40, 40);
        // A pen round (-12, 0, 12).
        for (int side = 0; side < 4; ++side)
            world.box(QVector3D(-12, 0, 12) + facing(90 * float(side)) * 2.5F, {5.2F, 2, 0.2F}, 90 * float(side));
        m_mesh = world.bake();
    }

    void aNewCharacterHasTheStandardSettings() {
        const Character c = characterPreset(Preset::Standard);
        QVERIFY(c.mode == CharacterMode::Follow && c.target.student && c.loop && c.autoUpdatePath &&
                c.runWhileFollowing);
        QCOMPARE((QList{c.stoppingDistance, c.triggerDistance, c.patrolWait, c.aggroDistance, c.maxFollowDistance,
                        c.walkSpeed, c.runSpeed, c.acceleration, c.turnSpeed, c.updateInterval}),
                 (QList<float>{2, 0, 1, 10, 20, 3, 6, 8, 260, 0.5F}));
    }

    void aNewCharacterReallyPatrolsASmallZoneOrRoute() {
        for (const bool inZone : {true, false})
            for (quint64 seed = 0; seed < 5; ++seed) {
                Character character = characterPreset(Preset::Standard);
                character.mode = CharacterMode::Patrol;
                if (inZone)
                    character.zone = {{-2, 0, -2}, {-2, 0, 2}, {2, 0, 2}, {2, 0, -2}};
                else
                    character.points = {{{-1.5F, 0, 0}}, {{1.5F, 0, 0}}};
                Run run = start(character, {-18, 0, -18}, seed);
                for (int stops = 1; stops <= 12; ++stops) {
                    const QVector3D before = run.npc().body.position;
                    QVERIFY(run.until(Kind::PatrolPointReached, stops));
                    QVERIFY((run.npc().body.position - before).length() > 0.8F);
                }
            }
    }

    void aReceptionistFacesTheStudentAndGreetsWithinTwoMetres() {
        Run run = start(characterPreset(Preset::Receptionist), {2.1F, 0, 0});
        run.pass(2);
        QVERIFY(std::abs(turnBetween(run.npc().body.heading, 90)) < 2 && run.count(Kind::LineSpoken) == 0);
        run.simulation.placeStudent({1.9F, 0, 0});
        run.pass(0.1F);
        QCOMPARE(run.count(Kind::LineSpoken), 1);
    }

    void aReactionCanWaitForOneTask() {
        Run run = start({.reactions = {{.when = Cue::TaskFinished, .text = "Well done", .task = {7}}}});
        for (const auto& [task, spoken] : {std::pair(TaskId{8}, 0), std::pair(TaskId{7}, 1)}) {
            run.simulation.finishTask(task);
            run.pass(0.2F);
            QCOMPARE(run.count(Kind::LineSpoken), spoken);
        }
    }

    void aFollowerRunsUpAndStopsAtItsDistance() {
        Run run = start(characterPreset(Preset::Standard), {15, 0, 0});
        run.pass(1.2F);
        QVERIFY(run.npc().running() && run.npc().hasPath() && run.npc().speed() > 0.95F &&
                run.npc().remainingDistance() > 5);
        run.pass(5);
        VERIFY_NEAR(run.apart(), 2, 0.1);
        QVERIFY(!run.npc().moving() && run.npc().reachedDestination() && run.count(Kind::DestinationReached) == 1 &&
                run.count(Kind::StartFollowing) == 1);
        run.pass(5, {.steer = {0, 0, -1}});
        run.pass(4);
        VERIFY_NEAR(run.apart(), 2, 0.25);
        QVERIFY(run.count(Kind::PathUpdated) > 4 && run.count(Kind::PathUpdated) <= 12);
    }

    void aTriggerDistanceHoldsItBack() {
        Character character = characterPreset(Preset::Standard);
        character.triggerDistance = 5;
        Run run = start(character, {6, 0, 0});
        run.pass(2);
        QVERIFY(run.log.empty());
        run.simulation.placeStudent({4.5F, 0, 0});
        run.pass(0.3F);
        QVERIFY(run.npc().moving());
        run.simulation.placeStudent({15, 0, 0});
        run.pass(2);
        QVERIFY(!run.npc().moving() && run.count(Kind::StopFollowing) == 1);
    }

    void itFollowsAnObjectOrAnotherCharacter() {
        Scene scene = sceneOf(characterPreset(Preset::Standard), {-18, 0, -18});
        scene.objects << Object{
            .id = {4}, .position = {-5, 0, 0}, .data = Character{.loop = false, .points = {{{-5, 0, -12}}}}};
        Run run{{scene, m_mesh, 1}, {}};
        for (const auto& [target, place] :
             {std::pair(ObjectId{4}, QVector3D(-5, 0, -12)), std::pair(zone, QVector3D(10, 0, 10))}) {
            run.npc().setTarget({false, target});
            run.pass(14);
            VERIFY_NEAR((run.npc().body.position - place).length(), 2, 0.25);
        }
    }

    void fourPointsForTenLapsGiveFortyEvents() {
        for (quint64 seed = 0; seed < 10; ++seed) {
            Run run = start({.walkSpeed = 1.4F, .points = square(), .stoppingDistance = 0.3F}, {-18, 0, -18}, seed);
            // Laps are counted from the movement, not from the events.
            for (int laps = 0, away = 0; laps < 10 && run.simulation.time() < 400; run.pass(0.02F)) {
                const float fromStart = run.npc().body.position.length();
                away = away || fromStart > 4;
                if (away && fromStart < 0.5F && !run.npc().moving()) laps += std::exchange(away, 0);
            }
            std::erase_if(run.log, [](const SimEvent& event) { return event.kind != Kind::PatrolPointReached; });
            QCOMPARE(run.log.size(), 40U);
            for (int i = 0; i < 40; ++i) QCOMPARE(run.log[size_t(i)].point, i % 4);
        }
    }

    void aWalledOffPointIsReportedOnceAndSkipped() {
        for (quint64 seed = 0; seed < 10; ++seed) {
            Run run =
                start({.walkSpeed = 1.4F, .points = {{{3, 0, 0}}, {{-12, 0, 12}}, {{0, 0, 3}}}}, {-18, 0, -18}, seed);
            QVERIFY(run.until(Kind::PatrolPointReached, 8));
            QCOMPARE(run.count(Kind::PathBlocked), 1);
        }
    }

    void aPointHasItsOwnWaitAndFacingAndAPatrolCanFinish() {
        Run run = start({.loop = false, .points = {{{2, 0, 0}, 5, -90}, {{2, 0, 2}}}});
        QVERIFY(run.until(Kind::PatrolPointReached));
        run.pass(4.8F);
        QVERIFY(!run.npc().moving() && run.npc().patrolIndex() == 1);
        VERIFY_NEAR(run.npc().body.heading, -90, 1);
        run.pass(10);
        QVERIFY(run.count(Kind::PatrolStarted) == 1 && run.count(Kind::PatrolCompleted) == 1 &&
                !run.npc().patrolling());
        run.npc().startPatrol();
        QVERIFY(run.until(Kind::PatrolCompleted, 2));
    }

    void combinedFollowsGivesUpWaitsAndResumesWhereItWas() {
        for (const float maxFollow : {8.0F, 0.0F}) {
            Run run = start({.patrolWait = 2,
                             .points = square(),
                             .mode = CharacterMode::Combined,
                             .stoppingDistance = 0.3F,
                             .aggroDistance = 3,
                             .maxFollowDistance = maxFollow});
            QVERIFY(run.until(Kind::PatrolPointReached, 2));
            run.simulation.placeStudent({6.5F, 0, 4});
            run.pass(2);
            QVERIFY(run.npc().following() && !run.npc().patrolling() && run.apart() < 1);
            run.simulation.placeStudent({18, 0, -18});
            run.pass(1.9F);
            QCOMPARE(run.npc().moving(), maxFollow == 0);
            if (maxFollow == 0) continue;
            QVERIFY(run.count(Kind::StopFollowing) == 1 && run.until(Kind::PatrolPointReached, 3));
            QVERIFY((run.npc().body.position - QVector3D(0, 0, 4)).length() < 0.4F);
        }
    }

    void commandsAreObeyed() {
        Run run = start({});
        Npc& npc = run.npc();
        QVERIFY(npc.onMesh() && npc.isReachable({5, 0, 5}) && !npc.isReachable({-12, 0, 12}) && !npc.warp({99, 0, 0}) &&
                npc.warp({1, 0, 0}));
        VERIFY_NEAR(npc.pathTo({4, 0, 4}).length, 5, 0.01);
        npc.setDestination({-12, 0, 12});
        run.pass(1);
        QVERIFY(npc.pathBlocked() && npc.pathStatus() == PathState::Invalid && run.count(Kind::PathBlocked) == 1);
        npc.setSpeed(1, 2);
        npc.setRunning(true);
        npc.setDestination({9, 0, 0});
        run.pass(1);
        VERIFY_NEAR(npc.body.speed, 2, 0.01);
        npc.stop();
        run.pass(5);
        QVERIFY(!npc.moving() && npc.body.position.x() < 4);
        npc.resume();
        QVERIFY(run.until(Kind::DestinationReached) && npc.reachedDestination());
        npc.setPatrolPoints(square());
        npc.setZone({{10, 0, -5}, {10, 0, -9}, {14, 0, -9}});
        QVERIFY(run.until(Kind::PatrolPointReached, 5) && npc.usesZone() &&
                zoneContains(npc.settings().zone, npc.body.position));
        npc.clearZone();
        QVERIFY(run.until(Kind::PatrolPointReached, 6) && npc.patrolIndex() == 1);
        npc.stopPatrol();
        run.pass(10);
        QCOMPARE(run.count(Kind::PatrolPointReached), 6);
        npc.setMode(CharacterMode::Follow);
        run.pass(25);
        QVERIFY(run.apart() < 1);
    }

    void itStopsToGreetAStudentWhoIsNotBusyAndCarriesOn() {
        const Character walker{.loop = false, .points = {{{10, 0, 0}}}, .dialogue = {{LineId{7}, "Hello"}}};
        Run busy = start(walker, {5, 0, 1.2F}), run = start(walker, {5, 0, 1.2F});
        busy.pass(12, {.busy = true});
        QVERIFY(busy.count(Kind::LineSpoken) == 0 && busy.count(Kind::PatrolCompleted) == 1);
        QVERIFY(run.until(Kind::LineSpoken) && run.apart() <= 1.53F);
        run.pass(1.5F);
        QVERIFY(!run.npc().moving() && run.npc().dialogue().line()->text == "Hello");
        VERIFY_NEAR(
            turnBetween(run.npc().body.heading, headingOf(run.simulation.student().position - run.npc().body.position)),
            0, 2);
        QVERIFY(run.until(Kind::PatrolCompleted) && run.count(Kind::LineSpoken) == 1);
    }

    void aGuideLeadsOnlyIfAskedAndWaitsForTheStudent() {
        Character guide = characterPreset(Preset::Guide);
        guide.reactions[0].place = zone;
        Run run = start(guide, {-1.2F, 0, 0});
        run.pass(1);
        run.npc().reply(1);
        run.pass(6);
        QVERIFY(!run.npc().dialogue().line() && run.npc().body.position.length() < 0.1F);
        run.npc().talk();
        run.npc().reply(0);
        run.pass(20);
        QVERIFY(run.npc().waving() && !run.npc().moving() && run.apart() > 3.9F && run.apart() < 4.6F);
        while (run.count(Kind::DestinationReached) == 0 && run.simulation.time() < 90)
            run.pass(0.1F, {.steer = run.apart() > 1.8F ? run.npc().body.position - run.simulation.student().position
                                                        : QVector3D()});
        QVERIFY((run.npc().body.position - QVector3D(10, 0, 10)).length() < 0.5F);
        run.pass(30);
        QVERIFY(run.npc().body.position.length() < 0.1F);
    }

    void reactionsAnswerZonesTasksAndEvents() {
        Run run =
            start({.reactions = {
                       {.zone = zone, .text = "Hey", .once = true},
                       {.zone = zone, .deed = Deed::PlaySound, .sound = {8}},
                       {.when = Cue::TaskFinished, .deed = Deed::GoTo, .place = zone},
                       {.when = Cue::TaskFinished, .deed = Deed::Run},
                       {.when = Cue::DestinationReached, .deed = Deed::PlayClip, .clip = "wave", .once = true},
                       {.when = Cue::DestinationReached, .deed = Deed::ChangeMode, .mode = CharacterMode::Follow}}});
        for (const float x : {10.0F, 15.0F, 10.0F, 15.0F}) {
            run.simulation.placeStudent({x, 0, 10});
            run.pass(1);
        }
        QVERIFY(run.count(Kind::LineSpoken) == 1 && run.count(Kind::SoundPlayed) == 2);
        run.simulation.finishTask();
        QVERIFY(run.until(Kind::DestinationReached) && run.simulation.time() < 9);
        run.pass(0.1F);
        QVERIFY(run.npc().clip() == "wave" && run.npc().mode() == CharacterMode::Follow);
    }

    void theSameSeedReplaysAtAnyFrameRate() {
        Scene scene = sceneOf(characterPreset(Preset::Guard, {.points = square()}), {6, 0, 2});
        for (quint64 i = 0; i < 5; ++i)
            scene.objects << Object{.id = {10 + i},
                                    .position = {float(i), 0, -2},
                                    .data = Character{.zone = {{0, 0, 0}, {0, 0, 5}, {5, 0, 5}, {5, 0, 0}}}};
        const auto trace = [&](quint64 seed, float shortest, float longest) {
            Playback playback(scene, m_mesh, seed);
            SeededRandom frames(9);
            std::vector<QVector3D> positions;
            while (positions.size() < 6000)
                playback.advance(frames.between(shortest, longest), [&] {
                    for (const Npc& npc : playback.simulation().characters()) positions.push_back(npc.body.position);
                    return SimInput{facing(float(playback.simulation().time()) * 50)};
                });
            positions.resize(6000);
            return positions;
        };
        for (quint64 seed = 0; seed < 10; ++seed)
            QVERIFY(trace(seed, 1 / 144.0F, 1 / 144.0F) == trace(seed, 0.01F, 0.25F));
        QVERIFY(trace(0, 0.02F, 0.02F) != trace(1, 0.02F, 0.02F));
    }

    void nobodyGreetsThroughAWall() {
        Scene scene = sceneOf(characterPreset(Preset::Classmate), {-8.8F, 0, 12});
        Object penned = *scene.objects[1];
        penned.position = {-10.2F, 0, 12};
        scene.put(penned);
        Run run{{scene, m_mesh, 1}, {}};
        run.pass(2);
        QVERIFY(run.apart() < Dialogue::greetingRange);
        QCOMPARE(run.count(Kind::LineSpoken), 0);
    }
};

QUAD_TEST(CharacterTest)

} // namespace quad

#include "CharacterTest.moc"
