#include "runtime/sim/Simulation.h"

#include "tests/support/Test.h"
#include "tests/support/Worlds.h"

namespace quad {

class SimulationTest : public QObject {
    Q_OBJECT

    static World divided() {
        World world;
        world.floor(12, 12);
        world.box({}, {0.2F, 2, 8});
        return world;
    }

    static Scene sceneWith(const Character& character) {
        Scene scene;
        scene.objects = {Object{.id = {1}, .position = {-3, 0, 0}, .data = Spawn()},
                         Object{.id = {2}, .position = {-4, 0, -4}, .data = character}};
        return scene;
    }

    static std::vector<SimEvent> run(Simulation& simulation, float seconds, const SimInput& input = {}) {
        std::vector<SimEvent> events;
        for (int i = 0; i < int(seconds / Simulation::tick); ++i)
            std::ranges::copy(simulation.step(input), std::back_inserter(events));
        return events;
    }

private slots:

    void theStudentSlidesAlongAWall() {
        Simulation simulation(sceneWith({}), divided().bake(), 1);
        run(simulation, 2, {.steer = {1, 0, 0.4F}});
        VERIFY_NEAR(simulation.student().position.x(), -0.4, 0.06);
        VERIFY_NEAR(simulation.student().position.z(), 2 * Simulation::walkSpeed * 0.4 / std::hypot(1, 0.4), 0.05);
    }

    void aClickWalksRoundIt() {
        Simulation simulation(sceneWith({}), divided().bake(), 1);
        simulation.step({.walkTo = QVector3D(3, 0, 0)});
        QVERIFY(run(simulation, 4).empty());
        QCOMPARE(run(simulation, 2).at(0).kind, SimEventKind::DestinationReached);
        QVERIFY((simulation.student().position - QVector3D(3, 0, 0)).length() < 0.01F);
    }

    void studentsStayOutOfStaffAreas() {
        World world = divided();
        world.volume({-3, 0, 4}, {8, 2, 4}, NavArea{1, true});
        Simulation simulation(sceneWith({.loop = false, .points = {{{-3, 0, 4}}}}), world.bake(), 1);
        run(simulation, 10, {.steer = {0, 0, 1}});
        VERIFY_NEAR(simulation.student().position.z(), 2, 0.1);
        VERIFY_NEAR(simulation.characters()[0].body.position.z(), 4, 0.01);
    }

    void aPatrolVisitsItsPointsAndSkipsOneItCannotReach() {
        Simulation simulation(sceneWith({.walkSpeed = 5, .points = {{{4, 0, 0}}, {{40, 0, 0}}, {{-4, 0, 0}}}}),
                              divided().bake(), 1);
        std::vector<int> reached, blocked;
        for (const SimEvent& event : run(simulation, 20))
            (event.kind == SimEventKind::PathBlocked ? blocked : reached).push_back(event.point);
        QCOMPARE(reached, (std::vector{0, 2, 0, 2}));
        QCOMPARE(blocked, std::vector{1});
    }

    void aZoneIsWanderedAndReplaysFromItsSeed() {
        const Scene scene = sceneWith({.patrolWait = 0, .zone = {{-5, 0, -5}, {-5, 0, -1}, {-1, 0, -1}, {-1, 0, -5}}});
        const auto trace = [&](quint64 seed) {
            Simulation simulation(scene, divided().bake(), seed);
            std::vector<QVector3D> positions;
            for (int second = 0; second < 30; ++second) {
                run(simulation, 1);
                positions.push_back(simulation.characters()[0].body.position);
            }
            return positions;
        };
        for (const QVector3D position : trace(1))
            QVERIFY(zoneContains(scene.objects[1]->as<Character>()->zone, position));
        QCOMPARE(trace(1), trace(1));
        QVERIFY(trace(1) != trace(2));
    }
};

QUAD_TEST(SimulationTest)

} // namespace quad

#include "SimulationTest.moc"
