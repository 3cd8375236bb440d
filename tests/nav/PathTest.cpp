#include "runtime/nav/MeshQueries.h"
#include "tests/nav/VisibilityOracle.h"
#include "tests/support/DetourMesh.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"
#include "tests/support/Worlds.h"

namespace quad {

namespace {
/// Clutter under and on a deck, with a ramp up to it.
World stackedWorld(quint64 seed) {
    World world = clutteredWorld(seed);
    world.input.settings.agentRadius = 0.3F;
    world.floor(8, 14, {5, 3.2F, 0});
    world.ramp({-8, 0, float(seed % 7) - 3}, 9, 3.2F, 2.4F);
    SeededRandom random(seed);
    for (int i = 0; i < 4; ++i) {
        const float heading = random.between(0, 180);
        world.box({random.between(3, 8), 3.2F, random.between(-6, 6)}, {3, 1, 0.4F}, heading);
    }
    return world;
}
} // namespace

class PathTest : public QObject {
    Q_OBJECT

private slots:

    void shortestMatchesTheOracle() {
        int compared = 0, betterThanFunnel = 0, acrossFloors = 0;
        std::vector<quint64> seeds(size_t(std::max(40, qEnvironmentVariableIntValue("QUADRANGLE_SEEDS"))));
        std::iota(seeds.begin(), seeds.end(), 0);
        for (const quint64 seed : seeds) {
            const NavMeshPtr mesh = (seed % 2 ? stackedWorld(seed) : clutteredWorld(seed)).bake();
            const VisibilityOracle oracle(*mesh);
            SeededRandom random(seed);
            for (int trip = 0; trip < 50; ++trip) {
                const NavPoint start = randomPoint(*mesh, random), goal = randomPoint(*mesh, random);
                const double truth = oracle.length(start, goal);
                const Path shortest = findPath(*mesh, start, goal),
                           funnel = findPath(*mesh, start, goal, PathMethod::Funnel),
                           centres = findPath(*mesh, start, goal, PathMethod::Centres);
                QCOMPARE(shortest.status, std::isfinite(truth) ? PathStatus::Complete : PathStatus::Unreachable);
                if (!std::isfinite(truth)) continue;
                const double length = planLength(shortest.points), slack = 1e-4 * truth + 2e-5;
                QVERIFY2(
                    !shortest.fellBack && std::abs(length - truth) <= slack,
                    qPrintable(QString("seed %1, trip %2: %3, not %4").arg(seed).arg(trip).arg(length).arg(truth)));
                QVERIFY2(planLength(funnel.points) >= truth - slack &&
                             planLength(centres.points) >= planLength(funnel.points) - slack,
                         qPrintable(QString("seed %1, trip %2: %3, %4, %5")
                                        .arg(seed)
                                        .arg(trip)
                                        .arg(truth)
                                        .arg(planLength(funnel.points))
                                        .arg(planLength(centres.points))));
                ++compared;
                betterThanFunnel += planLength(funnel.points) > truth * 1.005;
                acrossFloors += std::abs(start.position.y() - goal.position.y()) > 3;
            }
        }
        QVERIFY(compared > 1000 && betterThanFunnel > 10 && acrossFloors > 50);
    }

    void theFirstSearchesAfterAnEditAreAsExactAsLaterOnes() {
        const NavData data = campusWorld(250).bake()->data();
        const NavMesh whole(data);
        whole.faces();
        QVERIFY(whole.polygonCount() > 2000);
        SeededRandom random(1);
        for (int trip = 0; trip < 60; ++trip) {
            const NavPoint start = randomPoint(whole, random), goal = randomPoint(whole, random);
            VERIFY_NEAR(planLength(findPath(NavMesh(data, &whole), start, goal).points),
                        planLength(findPath(whole, start, goal).points), 1e-3);
        }
    }

    void theFunnelMatchesDetour() {
        int compared = 0;
        for (quint64 seed = 0; seed < 15; ++seed) {
            const NavMeshPtr mesh = clutteredWorld(seed).bake();
            const DetourMesh detour(mesh);
            SeededRandom random(seed);
            for (int trip = 0; trip < 60; ++trip) {
                // Detour's own tolerances decide what happens exactly on a portal, so the ends lie inside.
                const auto inside = [&](const NavPoint& p) {
                    return mesh->pointAt(p.polygon, lerp(p.at, mesh->centreOf(p.polygon), 0.3));
                };
                NavPoint start = inside(randomPoint(*mesh, random)), goal = inside(randomPoint(*mesh, random));
                std::vector<dtPolyRef> corridor;
                bool splitPortal = false; // Detour would use only the first of several edges between two polygons
                int before = -1;
                for (const CorridorStep& step : findCorridor(*mesh, start, goal).steps) {
                    corridor.push_back(detour.referenceOf(step.polygon));
                    const auto leadsHere = [&](const NavMesh::Edge& edge) {
                        return mesh->across(before, edge) == step.polygon;
                    };
                    splitPortal =
                        splitPortal || (step.edge && std::ranges::count_if(mesh->edgesOf(before), leadsHere) > 1);
                    before = step.polygon;
                }
                if (corridor.empty() || splitPortal) continue;
                std::vector<QVector3D> points(256);
                int count = 0;
                const dtStatus status =
                    detour.query().findStraightPath(&start.position[0], &goal.position[0], corridor.data(),
                                                    int(corridor.size()), &points[0][0], nullptr, nullptr, &count, 256);
                // Detour joins no tiles through an opening of 2 cm.
                if (dtStatusDetail(status, DT_PARTIAL_RESULT)) continue;
                QCOMPARE(status, DT_SUCCESS);
                points.resize(size_t(count));
                // Detour rounds the ends of a portal on a tile seam to 1/255 of its edge.
                VERIFY_NEAR(planLength(findPath(*mesh, start, goal, PathMethod::Funnel).points), planLength(points),
                            0.03);
                ++compared;
            }
        }
        QVERIFY(compared > 500);
    }

    void theFunnelReportsEachRule() {
        // Towards +X, where left is -Z: a corridor that turns left round (4, -1).
        const std::vector<Portal> portals{
            {{0, 0}, {0, 0}}, {{2, -2}, {2, 2}}, {{4, -1}, {4, 5}}, {{4, -6}, {6, -6}}, {{5, -9}, {5, -9}}};
        std::vector<FunnelStep> steps;
        const auto corners = pullTight(portals, &steps);
        QCOMPARE(corners.size(), 3U);
        QVERIFY(corners[1].at == (Plan{4, -1}));
        using enum FunnelRule;
        std::vector<FunnelRule> rules(steps.size());
        std::ranges::transform(steps, rules.begin(), &FunnelStep::rule);
        QVERIFY(rules == (std::vector{Start, NarrowRight, NarrowLeft, KeepRight, NarrowLeft, CornerAtLeft, NarrowRight,
                                      NarrowLeft, NarrowRight, NarrowLeft, Finish}));
        QCOMPARE(pullTight(std::vector<Portal>{{{0, 0}, {0, 0}}, {{1, 1}, {1, 1}}}).size(), 2U);
    }

    void aStarClosesPolygonsInOrderOfF() {
        const NavMeshPtr mesh = clutteredWorld(3).bake();
        const NavPoint start = *mesh->snap({-9, 0, -9}), goal = *mesh->snap({9, 0, 9});
        std::vector<SearchStep> steps;
        const Corridor corridor = findCorridor(*mesh, start, goal, &steps);
        QCOMPARE(corridor.expanded, int(steps.size()));
        QCOMPARE(steps.back().closed.polygon, goal.polygon);
        for (size_t i = 1; i < steps.size(); ++i)
            QVERIFY(steps[i].closed.g + steps[i].closed.h >= steps[i - 1].closed.g + steps[i - 1].closed.h - 1e-4F);
    }

    void theGridAndTheDistanceFieldStayNearTheTruth() {
        const NavMeshPtr mesh = clutteredWorld(6).bake();
        const NavPoint start = *mesh->snap({-9, 0, -9}), goal = *mesh->snap({9, 0, 4});
        const Path exact = findPath(*mesh, start, goal);
        const GridSearch grid = searchGrid(*mesh, start, goal, exact.length);
        QVERIFY(grid.path.length >= exact.length && grid.path.length < exact.length * 1.15);
        QVERIFY(grid.path.expanded > exact.expanded);
        const float field = DistanceField(*mesh, {start}).at(goal.polygon, goal.at);
        QVERIFY(field >= exact.length - 1e-3 && field < exact.length * 1.05);
    }
};

QUAD_TEST(PathTest)

} // namespace quad

#include "PathTest.moc"
