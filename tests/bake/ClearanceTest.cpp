#include "runtime/assets/kit/Kit.h"
#include "runtime/geometry/Polygon.h"
#include "tests/support/Test.h"
#include "tests/support/Worlds.h"

namespace quad {

namespace {
/// Runs a check for each preset, at seeded angles and offsets.
void forEachPlacing(const std::function<void(World world, SeededRandom& random)>& check) {
    const int placings = std::max(24, qEnvironmentVariableIntValue("QUADRANGLE_SEEDS"));
    for (const NavSettings& settings : {NavSettings::indoor(), NavSettings::outdoor(), NavSettings::indoor().stepFree(),
                                        NavSettings::outdoor().stepFree()})
        for (int seed = 0; seed < placings && !QTest::currentTestFailed(); ++seed) {
            SeededRandom random{quint64(seed)};
            const float heading = seed < 8 ? 45 * float(seed) : random.between(0, 360);
            const float spread = seed % 3 == 0 ? 0.5F : 30; // the origin is the corner of four tiles
            World world(heading,
                        {random.between(-spread, spread), random.between(-2, 2), random.between(-spread, spread)});
            world.input.settings = settings;
            check(world, random);
            if (QTest::currentTestFailed())
                qWarning("seed %d, cell %g, radius %g", seed, settings.cellSize, settings.agentRadius);
        }
}

bool passable(const World& world, QVector3D from, QVector3D to) {
    return world.path(*world.bake(), from, to).status == PathStatus::Complete;
}
} // namespace

/// A body fits where it fits, whatever the cells.
class ClearanceTest : public QObject {
    Q_OBJECT

private slots:

    void initTestCase_data() {
        QTest::addColumn<float>("spare");
        QTest::newRow("5 cm wider") << 0.05F;
        QTest::newRow("5 cm narrower") << -0.05F;
    }

    void doorsAndCorridors() {
        QFETCH_GLOBAL(float, spare);
        forEachPlacing([&](World world, SeededRandom& random) {
            const float gap = 2 * world.input.settings.agentRadius + spare,
                        depth = random.below(2) ? random.between(0.01F, 0.3F) : 5;
            world.floor(10, 6);
            for (const float side : {-1.0F, 1.0F}) world.box({0, 0, side * (gap / 2 + 2)}, {depth, 2.5F, 4});
            QCOMPARE(passable(world, {-4, 0, 1}, {4, 0, -1}), spare > 0);
        });
    }

    void gatesOnASlope() {
        QFETCH_GLOBAL(float, spare);
        forEachPlacing([&](World world, SeededRandom& random) {
            const float gap = 2 * world.input.settings.agentRadius + spare,
                        tilt = random.between(0.1F, 0.8F) * world.input.settings.maxSlope;
            const QQuaternion slope = QQuaternion::fromAxisAndAngle(facing(random.between(0, 360)), tilt);
            world.add(quadModel({}, 1),
                      Trs{{}, slope * QQuaternion::fromAxisAndAngle(1, 0, 0, -90), {10, 5, 1}}.matrix());
            for (const float side : {-1.0F, 1.0F})
                world.box({0, -5, side * (gap / 2 + 2)}, {random.between(0.01F, 1), 10, 4});
            QCOMPARE(passable(world, slope * QVector3D(-4, 0, 1), slope * QVector3D(4, 0, -1)), spare > 0);
        });
    }

    void betweenFurniture() {
        QFETCH_GLOBAL(float, spare);
        forEachPlacing([&](World world, SeededRandom& random) {
            const float gap = 2 * world.input.settings.agentRadius + spare;
            world.floor(10, 6);
            world.box({0, 0, gap / 2 + 2}, {1, random.between(0.45F, 1.7F), 4});
            world.box({0.3F, random.between(0.7F, 1.2F), -gap / 2 - 2}, {1, 0.03F, 4});
            QCOMPARE(passable(world, {-4, 0, 1}, {4, 0, -1}), spare > 0);
        });
    }

    void bridges() {
        QFETCH_GLOBAL(float, spare);
        forEachPlacing([&](World world, SeededRandom&) {
            for (const float x : {-4.0F, 4.0F}) world.floor(4, 4, {x, 0, 0});
            world.floor(4, 2 * world.input.settings.agentRadius + spare);
            QCOMPARE(passable(world, {-4, 0, 1}, {4, 0, -1}), spare > 0);
        });
    }

    void stairs() {
        QFETCH_GLOBAL(float, spare);
        forEachPlacing([&](World world, SeededRandom& random) {
            if (world.input.settings.maxClimb < 0.1F) return;
            constexpr int steps = 16;
            const float width = 2 * world.input.settings.agentRadius + spare, riser = random.between(0.15F, 0.22F),
                        tread = random.between(0.22F, 0.32F);
            const bool open = random.below(2) == 0, walled = random.below(2) == 0;
            world.floor(18, 6);
            for (int i = 1; i <= steps; ++i) {
                const float top = riser * float(i), thickness = open ? 0.04F : top;
                world.box({tread * (float(i) - 0.5F), top - thickness, 0}, {tread, thickness, walled ? 2 : width});
            }
            for (const float side : {-1.0F, 1.0F})
                if (walled) world.box({tread * steps / 2, 0, side * (width / 2 + 0.5F)}, {tread * steps, 7, 1});
            world.box({tread * steps + 1.5F, riser * steps - 0.2F, 0}, {3, 0.2F, 3});
            QCOMPARE(passable(world, {-3, 0, 1}, {tread * steps + 2, riser * steps, 0}), spare > 0);
        });
    }

    void stairsUnderASlab() {
        QFETCH_GLOBAL(float, spare);
        forEachPlacing([&](World world, SeededRandom& random) {
            if (world.input.settings.maxClimb < 0.1F) return;
            world.floor(3, 2, {-1.5F, 0, 0});
            for (int i = 0; i < 10; ++i)
                world.box({1.4F + 0.14F * float(i), 0.175F * float(i), 0}, {2.8F - 0.28F * float(i), 0.175F, 1.2F});
            world.box({4.4F, 0, 0}, {3.2F, 1.75F, 2});
            world.box({-0.85F, 0.875F + (spare > 0 ? random.between(2.2F, 2.7F) : 1.75F), 0}, {4.3F, 0.22F, 2});
            QCOMPARE(passable(world, {-2, 0, 0}, {4, 1.75F, 0}), spare > 0);
        });
    }

    void lowStepsThatAreTooSteepTogether() {
        QFETCH_GLOBAL(float, spare);
        forEachPlacing([&](World world, SeededRandom&) {
            const float riser = 0.85F * world.input.settings.maxClimb, tread = spare > 0 ? 0.45F : 0.08F;
            world.floor(12, 3);
            for (int i = 0; i < 5; ++i)
                world.box({3 + tread * float(i) / 2, riser * float(i), 0}, {6 - tread * float(i), riser, 3});
            QCOMPARE(passable(world, {-4, 0, 0}, {4, 5 * riser, 0}), spare > 0);
        });
    }

    void steps() {
        QFETCH_GLOBAL(float, spare);
        forEachPlacing([&](World world, SeededRandom& random) {
            const float height = world.input.settings.maxClimb + (spare > 0 ? 0 : 0.02F);
            const int kind = random.below(3);
            world.floor(10, 4);
            if (kind == 0)
                world.box({3, 0, 0}, {4, height, 4});
            else if (kind == 1)
                world.box({}, {0.03F, height, 5});
            else
                world.add(quadModel({}, 1),
                          Trs{{0, height / 2, 0}, QQuaternion::fromAxisAndAngle(up, 90), {5, height, 1}}.matrix());
            QCOMPARE(passable(world, {-4, 0, 1}, {3, kind == 0 ? height : 0, 0}), spare > 0);
        });
    }

    void headroom() {
        QFETCH_GLOBAL(float, spare);
        forEachPlacing([&](World world, SeededRandom& random) {
            world.floor(10, 4);
            world.box({0, world.input.settings.agentHeight + spare / 2, 0}, {random.between(0.02F, 1), 0.1F, 5});
            QCOMPARE(passable(world, {-4, 0, 1}, {4, 0, 0}), spare > 0);
        });
    }

    void treeTrunks() {
        QFETCH_GLOBAL(float, spare);
        forEachPlacing([&](World world, SeededRandom& random) {
            const char* name = std::array{"tree", "pine", "palm", "street-lamp"}[size_t(random.below(4))];
            world.floor(12, 12);
            world.add(findKitPiece(name)->make(), Trs{{}, {}, QVector3D(1, 1, 1) * (1 + 5 * spare)}.matrix());
            const Path path = world.path(*world.bake(), {-5, 0, 0}, {5, 0, 0});
            QCOMPARE(path.status, PathStatus::Complete);
            for (size_t i = 1; i < path.points.size(); ++i) {
                const QVector3D a = world.local(path.points[i - 1]), b = world.local(path.points[i]);
                QVERIFY2(lerp(a, b, shareAlong({}, a, b)).length() > world.input.settings.agentRadius, name);
            }
        });
    }

    void noEdgeComesNearerThanTheRadius() {
        QFETCH_GLOBAL(float, spare);
        forEachPlacing([&](World world, SeededRandom& random) {
            if (spare < 0) world.input.settings.maxEdgeError = 0.1F;
            world.floor(14, 14);
            std::vector<std::pair<QMatrix4x4, QVector3D>> boxes;
            for (int i = 0; i < 14; ++i) {
                const QVector3D foot{random.between(-7, 7), 0, random.between(-7, 7)},
                    size{random.between(0.02F, 3), random.between(0.9F, 2.5F), random.between(0.02F, 0.5F)};
                world.box(foot, size, random.between(0, 180));
                boxes.emplace_back(world.input.models.back().transform.inverted(), flat(size) / 2);
            }
            const auto clearanceAt = [&](QVector3D point) {
                const QVector3D local = world.local(point);
                float least = 7 - std::max(std::abs(local.x()), std::abs(local.z()));
                for (const auto& [inverse, half] : boxes) {
                    const QVector3D p = inverse.map(point);
                    least = std::min(least, std::hypot(std::max(0.0F, std::abs(p.x()) - half.x()),
                                                       std::max(0.0F, std::abs(p.z()) - half.z())));
                }
                return least;
            };
            const NavMeshPtr mesh = world.bake();
            float least = infinity;
            for (int polygon = 0; polygon < mesh->polygonCount(); ++polygon)
                for (const NavMesh::Edge& edge : mesh->edgesOf(polygon))
                    for (int i = 0, count = int(norm(edge.to - edge.from)) + 1; i < count; ++i)
                        if (const QVector3D p =
                                mesh->pointAt(polygon, lerp(edge.from, edge.to, double(i) / count)).position;
                            world.local(p).y() < 0.3F)
                            least = std::min(least, clearanceAt(p));
            VERIFY_NEAR(least, world.input.settings.agentRadius, 0.03);
        });
    }
};

QUAD_TEST(ClearanceTest)

} // namespace quad

#include "ClearanceTest.moc"
