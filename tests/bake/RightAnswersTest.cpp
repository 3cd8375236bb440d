#include "runtime/assets/kit/Builder.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"
#include "tests/support/Worlds.h"

namespace quad {

namespace {
Model insideOut(Model model) {
    for (Primitive& primitive : model.meshes[0].primitives) std::ranges::reverse(primitive.indices);
    return model;
}

bool meshAt(const World& world, const NavMesh& mesh, QVector3D local) {
    return mesh.snap(world.at(local), 0.05F).has_value();
}

float highestOf(const World& world, const Path& path) {
    return world.local(std::ranges::max(path.points, {}, &QVector3D::y)).y();
}
} // namespace

/// The cases that stock Recast gets silently wrong, each at several angles and offsets.
class RightAnswersTest : public QObject {
    Q_OBJECT

    static World placed() {
        QFETCH_GLOBAL(float, heading);
        QFETCH_GLOBAL(QVector3D, offset);
        return World(heading, offset);
    }

private slots:

    void initTestCase_data() {
        QTest::addColumn<float>("heading");
        QTest::addColumn<QVector3D>("offset");
        SeededRandom random(4);
        QTest::newRow("aligned") << 0.0F << QVector3D();
        for (const float heading : {0.0F, 90.0F, 7.0F, 17.0F, 30.0F, 45.0F, 45.0F, 63.0F, 111.0F, 200.0F, 315.0F}) {
            const QVector3D offset{random.between(-20, 20), random.between(-3, 3), random.between(-20, 20)};
            QTest::addRow("%g degrees at %.3f", double(heading), double(offset.x())) << heading << offset;
        }
    }

    void noMeshInsideAClosedSolid() {
        for (const float sunk : {0.0F, 0.5F}) {
            World world = placed();
            world.floor(14, 14);
            world.box({0, -sunk, 0}, {6, 4, 6});
            const NavMeshPtr mesh = world.bake();
            QVERIFY(!meshAt(world, *mesh, {0, 0, 0}));
            QVERIFY(!meshAt(world, *mesh, {2, 0, -2}));
            QVERIFY(meshAt(world, *mesh, {5, 0, 0}));
            QVERIFY(meshAt(world, *mesh, {0, 4 - sunk, 0}));
        }
    }

    void aClosedRoomStaysWalkable() {
        World inward = placed(), hollow = placed(), slabs = placed(), cube = placed();
        inward.add(insideOut(boxModel({8, 3, 8})));
        hollow.add(insideOut(boxModel({8, 3, 8})));
        hollow.box({0, -0.3F, 0}, {8.6F, 3.6F, 8.6F});
        for (const float y : {-0.2F, 3.0F}) slabs.box({0, y, 0}, {8.4F, 0.2F, 8.4F});
        for (const float side : {0.0F, 90.0F, 180.0F, 270.0F}) slabs.box(facing(side) * 4.1F, {8.4F, 3, 0.2F}, side);
        Model twoSided = boxModel({8, 3, 8});
        twoSided.materials[0].doubleSided = true;
        cube.add(twoSided);
        cube.input.seeds = {cube.at({-3, 0, 0})};
        for (World* world : {&inward, &hollow, &slabs, &cube}) {
            world->box({}, {2, 2.8F, 2});
            const NavMeshPtr mesh = world->bake();
            QCOMPARE(world->path(*mesh, {-3, 0, 0}, {3, 0, 0}).status, PathStatus::Complete);
            QVERIFY(!meshAt(*world, *mesh, {}));
        }
    }

    void roundATableNotOverIt() {
        World world = placed();
        world.floor(10, 10);
        world.box({0, 0.71F, 0}, {2, 0.04F, 3});
        const Path path = world.path(*world.bake(), {-3, 0, 0}, {3, 0, 0});
        QCOMPARE(path.status, PathStatus::Complete);
        QVERIFY(highestOf(world, path) < 0.1F);
        VERIFY_NEAR(path.length, 7.5, 0.4);
    }

    void throughADoor() {
        World world = placed();
        world.floor(8, 8);
        world.wallWithDoor(8, 0.9F, 2.1F);
        const Path path = world.path(*world.bake(), {-3, 0, 0}, {3, 0, 0});
        QCOMPARE(path.status, PathStatus::Complete);
        VERIFY_NEAR(path.length, 6, 0.05);
    }

    void roundASlit() {
        World world = placed();
        world.floor(12, 12);
        world.wallWithDoor(8, 0.4F, 2.5F);
        const Path path = world.path(*world.bake(), {-3, 0, 0}, {3, 0, 0});
        QCOMPARE(path.status, PathStatus::Complete);
        VERIFY_NEAR(path.length, 10.7, 0.4);
    }

    void upStairsWithinARiser() {
        World world = placed();
        world.floor(16, 8);

        constexpr int steps = 16;
        for (int i = 0; i < steps; ++i)
            world.box({0.28F * (float(i) + 0.5F), 0, 0}, {0.28F, 0.18F * float(i + 1), 1.4F});
        world.box({0.28F * steps + 1.5F, 0, 0}, {3, 0.18F * steps, 3});
        const NavMeshPtr mesh = world.bake();
        for (const PathMethod method : {PathMethod::Shortest, PathMethod::Funnel, PathMethod::Centres}) {
            const Path path = world.path(*mesh, {-4, 0, 0}, {6, 0.18F * steps, 0}, method);
            QCOMPARE(path.status, PathStatus::Complete);
            for (size_t i = 1; i < path.points.size(); ++i)
                for (int k = 0; k <= 20; ++k) {
                    const QVector3D p = world.local(lerp(path.points[i - 1], path.points[i], float(k) / 20));
                    if (std::abs(p.z()) > 0.7F && p.x() < 0.28F * steps) continue;
                    const float tread = std::clamp(0.18F * std::ceil(p.x() / 0.28F), 0.0F, 0.18F * steps);
                    // Heights are rounded to the nearest cell.
                    VERIFY_NEAR(p.y(), tread, 0.18 + world.input.settings.cellHeight / 2);
                }
        }
    }

    void aMirroredFloorBakesTheSame() {
        World plain = placed(), mirrored = placed();
        for (World* world : {&plain, &mirrored}) {
            Builder builder;
            builder.box({0, -0.2F, 0}, {10, 0.2F, 6}, palette::stone);
            builder.box({}, {2, 3, 2}, palette::stone);
            world->add(builder.finish(), Trs{{}, {}, {world == &mirrored ? -1.0F : 1.0F, 1, 1}}.matrix());
        }
        QCOMPARE(navToObj(*mirrored.bake()), navToObj(*plain.bake()));
        QVERIFY(meshAt(mirrored, *mirrored.bake(), {3, 0, 0}));
    }

    void anEmptyPlaneGivesTwoPoints() {
        for (const float away : {0.0F, 5000.0F}) {
            World world = placed();
            world.frame = Trs{{away, 0, -away}}.matrix() * world.frame;
            world.floor(50, 50);
            const NavMeshPtr mesh = world.bake();
            QVERIFY(mesh->data().tiles.size() > 25);
            const Path path = world.path(*mesh, {-22, 0, -13}, {21, 0, 17});
            QCOMPARE(path.points.size(), 2U);
            VERIFY_NEAR(path.length, std::hypot(43, 30), 0.003);
        }
    }

    void aStrayObjectChangesNothing() {
        World world = placed();
        world.floor(10, 10);
        world.box({}, {2, 1, 2});
        world.input.seeds = {world.at({-3, 0, 0})};
        const Path before = world.path(*world.bake(), {-3, 0, 0}, {3, 0, 0});
        for (const float y : {-1700.0F, -9000.0F, 4000.0F}) world.box({-3, y, 0}, {3, 1, 3});
        const Path after = world.path(*world.bake(), {-3, 0, 0}, {3, 0, 0});
        QCOMPARE(after.status, PathStatus::Complete);
        QCOMPARE(after.points, before.points);
    }

    void underABalconyOnTheGround() {
        World world = placed();
        world.floor(24, 12);
        world.box({5, 2.3F, 0}, {6, 0.2F, 6});
        world.ramp({-6, 0, 2}, 8, 2.5F, 2);
        const NavMeshPtr mesh = world.bake();
        const Path below = world.path(*mesh, {-9, 0, -2}, {5, 0, -2}),
                   above = world.path(*mesh, {-9, 0, -2}, {5, 2.5F, -2});
        QCOMPARE(below.points.size(), 2U);
        VERIFY_NEAR(highestOf(world, below), 0, 0.03);
        QCOMPARE(above.status, PathStatus::Complete);
        VERIFY_NEAR(world.local(above.points.back()).y(), 2.5, 0.1);
    }

    void aSealedRoomIsUnreachable() {
        World world = placed();
        world.floor(14, 14);
        for (const float side : {0.0F, 90.0F, 180.0F, 270.0F}) world.box(facing(side) * 3, {6.02F, 2.5F, 0.02F}, side);
        const NavMeshPtr mesh = world.bake();
        for (const PathMethod method : {PathMethod::Shortest, PathMethod::Funnel, PathMethod::Centres}) {
            const Path path = world.path(*mesh, {-6, 0, 0}, {}, method);
            QCOMPARE(path.status, PathStatus::Unreachable);
            QVERIFY(path.points.empty());
            QCOMPARE(path.expanded, 0);
        }
        QCOMPARE(world.path(*mesh, {-6, 0, 0}, {-9, 0, 0}).status, PathStatus::OffMesh);
        QCOMPARE(world.path(*mesh, {-6, 0, 0}, {-5, 1, 0}).status, PathStatus::OffMesh);
        QCOMPARE(world.path(*mesh, {-6, 0, 0}, {-7.4F, 0.8F, 0}).status, PathStatus::Complete);
    }

    void aKilometreOfSerpentineIsComplete() {
        World world = placed();
        world.floor(46, 50);
        for (int i = 0; i < 24; ++i) world.box({i % 2 ? 1.0F : -1.0F, 0, 2 * float(i) - 23}, {44, 1, 0.2F});
        const NavMeshPtr mesh = world.bake();
        for (const PathMethod method : {PathMethod::Shortest, PathMethod::Funnel, PathMethod::Centres}) {
            const Path path = world.path(*mesh, {-22, 0, -24}, {22, 0, 24}, method);
            QCOMPARE(path.status, PathStatus::Complete);
            QVERIFY(path.length > 1000);
            QVERIFY((world.local(path.points.back()) - QVector3D(22, 0, 24)).length() < 0.05F);
        }
    }
};

QUAD_TEST(RightAnswersTest)

} // namespace quad

#include "RightAnswersTest.moc"
