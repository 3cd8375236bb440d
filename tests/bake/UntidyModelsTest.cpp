#include "editor/import/models/ModelReader.h"
#include "runtime/assets/kit/Builder.h"
#include "tests/support/Test.h"
#include "tests/support/Worlds.h"

namespace quad {

namespace {
Model reversedModel(Model model) {
    for (Primitive& primitive : model.meshes[0].primitives) std::ranges::reverse(primitive.indices);
    return model;
}

Model doubledModel(Model model) {
    for (Primitive& primitive : model.meshes[0].primitives) {
        const std::vector<quint32> front = primitive.indices;
        primitive.indices.insert(primitive.indices.end(), front.rbegin(), front.rend());
    }
    return model;
}

/// The same for a model of quads, whose backs are cut along their other diagonals.
Model doubledOtherwise(Model model) {
    for (Primitive& primitive : model.meshes[0].primitives) {
        const std::vector<quint32> front = primitive.indices;
        for (size_t i = 0; i < front.size(); i += 6) {
            const quint32 a = front[i], b = front[i + 1], c = front[i + 2], d = front[i + 5];
            primitive.indices.insert(primitive.indices.end(), {d, c, b, d, b, a});
        }
    }
    return model;
}

void addLevelFace(Builder& builder, QVector3D low, QVector3D high, bool facesUp = true) {
    const QVector3D b(low.x(), low.y(), high.z()), d(high.x(), low.y(), low.z());
    builder.face({low, facesUp ? b : d, high, facesUp ? d : b}, palette::stone);
}

/// A corridor 6 m by 1.2 m of 8 cm squares, without those that `missing` picks.
Model scannedCorridor(const std::function<bool(int x, int z)>& missing) {
    Builder builder;
    const auto corner = [](int x, int z) {
        SeededRandom random(quint64(x) * 100 + quint64(z));
        return QVector3D(0.08F * float(x), random.between(-0.015F, 0.015F), 0.08F * float(z));
    };
    for (int x = 0; x < 75; ++x)
        for (int z = 0; z < 15; ++z) {
            if (missing(x, z)) continue;
            builder.face({corner(x, z), corner(x, z + 1), corner(x + 1, z + 1)}, palette::stone);
            builder.face({corner(x, z), corner(x + 1, z + 1), corner(x + 1, z)}, palette::stone);
        }
    return builder.finish();
}
} // namespace

/// The bake does what the author plainly meant, and says so.
class UntidyModelsTest : public QObject {
    Q_OBJECT

    static World placed() {
        QFETCH_GLOBAL(float, heading);
        QFETCH_GLOBAL(QVector3D, offset);
        World world(heading, offset);
        if (int(heading) % 2) world.input.settings = NavSettings::outdoor();
        return world;
    }

    /// The repairs, or "unreachable".
    static QString crossing(const World& world, QVector3D from, QVector3D to) {
        const Baked baked = world.tryBake().orThrow();
        return world.path(*baked.mesh, from, to).status == PathStatus::Complete ? baked.repairs.join('\n')
                                                                                : "unreachable";
    }

private slots:

    void initTestCase_data() {
        QTest::addColumn<float>("heading");
        QTest::addColumn<QVector3D>("offset");
        SeededRandom random(5);
        QTest::newRow("aligned") << 0.0F << QVector3D();
        for (const float heading : {90.0F, 7.0F, 30.0F, 45.0F, 64.0F, 111.0F, 200.0F})
            QTest::addRow("%g degrees", double(heading))
                << heading << QVector3D{random.between(-20, 20), random.between(-3, 3), random.between(-20, 20)};
    }

    void aReversedFaceIsFloorButACeilingIsNot() {
        for (const float width : {4.0F, 2.0F}) {
            World world = placed();
            Builder builder;
            builder.box({-2.5F, -0.2F, 0}, {5, 0.2F, 4}, palette::stone);
            addLevelFace(builder, {0, 0, -width / 2}, {5, 0, width / 2}, false);
            addLevelFace(builder, {-5, 3, -2}, {5, 3, 2}, false);
            world.add(builder.finish());
            world.input.models.back().name = "Hall";
            VERIFY_CONTAINS(crossing(world, {-4, 0, 0}, {4, 0, 0}), "Part of “Hall” faces down");
            QVERIFY(!world.bake()->snap(world.at({0, 3, 0})));
        }
        World slab = placed();
        slab.add(reversedModel(boxModel({10, 0.2F, 4})));
        VERIFY_CONTAINS(crossing(slab, {-4, 0.2F, 0}, {4, 0.2F, 0}), "faces down");
    }

    void pinholesAreClosedButARealHoleIsNot() {
        const auto across = [](const std::function<bool(int, int)>& missing) {
            World world = placed();
            world.add(scannedCorridor(missing));
            world.input.settings.minRegionArea = 0;
            return crossing(world, {1, 0, 0.6F}, {5, 0, 0.6F});
        };
        QCOMPARE(across([](int, int) { return false; }), "");
        VERIFY_CONTAINS(across([](int x, int z) { return x == 37 && (z == 4 || z == 10); }), "too small to fall into");
        VERIFY_CONTAINS(across([](int x, int z) { return x == 37 && z >= 5 && z <= 9; }), "too small to fall into");
        VERIFY_CONTAINS(across([](int x, int z) { return std::abs(x - 37) <= 1 && std::abs(z - 7) <= 1; }),
                        "too small to fall into");
        QCOMPARE(across([](int x, int z) { return std::abs(x - 37) <= 2 && std::abs(z - 7) <= 2; }), "unreachable");
        QCOMPARE(across([](int x, int) { return x == 37 || x == 38; }), "unreachable");
    }

    void aSmallHoleBetweenSlabsIsClosed() {
        for (const float hole : {0.2F, 0.4F}) {
            World world = placed();
            world.input.settings.minRegionArea = 0;
            for (const float side : {-1.0F, 1.0F}) {
                world.box({side * (1.5F + hole / 2), -0.2F, 0}, {3, 0.2F, hole + 0.8F});
                world.box({0, -0.2F, side * (0.2F + hole / 2)}, {hole, 0.2F, 0.4F});
            }
            VERIFY_CONTAINS(crossing(world, {-2, 0, 0}, {2, 0, 0}),
                            hole < 0.3F ? "too small to fall into" : "unreachable");
        }
    }

    void theReversedGroundOfARoomIsFloor() {
        World world = placed();
        Builder builder;
        for (const float y : {0.0F, 3.0F}) addLevelFace(builder, {-5, y, -2}, {5, y, 2}, false);
        builder.box({0, 0, 2.1F}, {10, 3, 0.2F}, palette::stone);
        world.add(builder.finish());
        VERIFY_CONTAINS(crossing(world, {-4, 0, 0}, {4, 0, 0}), "faces down");
        QVERIFY(!world.bake()->snap(world.at({0, 3, 0})));
    }

    void specksAreIgnoredButARailOrAThinWallIsNot() {
        const auto past = [](const std::function<void(Builder&)>& add) {
            World world = placed();
            Builder builder;
            addLevelFace(builder, {-3, 0, -0.6F}, {3, 0, 0.6F});
            add(builder);
            world.input.settings.minRegionArea = 0;
            world.add(builder.finish());
            return crossing(world, {-2, 0, 0}, {2, 0, 0});
        };
        const auto speck = [](Builder& b, float y, float z) {
            b.box({0, y, z}, {0.01F, 0.01F, 0.01F}, palette::stone);
        };
        VERIFY_CONTAINS(past([&](Builder& b) { speck(b, 1.2F, 0); }), "specks");
        QCOMPARE(past([](Builder& b) { b.box({0, 1, 0}, {0.005F, 0.005F, 2}, palette::stone); }), "unreachable");
        QCOMPARE(past([](Builder& b) {
                     b.face({{0, 0, -1}, {0, 0, 1}, {0, 2, 1}, {0, 2, -1}}, palette::stone);
                 }),
                 "unreachable");
        QCOMPARE(past([&](Builder& b) {
                     for (int i = -30; i <= 30; ++i) speck(b, 1, 0.02F * float(i));
                 }),
                 "unreachable");
    }

    void aBevelledKerbIsCrossedButADitchIsNot() {
        for (const bool ditch : {false, true}) {
            World world = placed();
            Builder builder;
            const float top = ditch ? 0 : 0.3F;
            addLevelFace(builder, {-4, 0, -2}, {0, 0, 2});
            addLevelFace(builder, {ditch ? 0.4F : 0.2F, top, -2}, {4, top, 2});
            const float middle = ditch ? -0.6F : top;
            builder.face({{0, 0, -2}, {0, 0, 2}, {0.2F, middle, 2}, {0.2F, middle, -2}}, palette::stone);
            if (ditch)
                builder.face({{0.2F, middle, -2}, {0.2F, middle, 2}, {0.4F, 0, 2}, {0.4F, 0, -2}}, palette::stone);
            world.add(builder.finish());
            QCOMPARE(crossing(world, {-3, 0, 0}, {3, top, 0}), ditch ? "unreachable" : "");
        }
    }

    void doubledFacesCountOnce() {
        for (const auto& [spawn, doubled] : {std::pair(false, &doubledModel),
                                             {true, doubledModel},
                                             {false, doubledOtherwise},
                                             {true, doubledOtherwise}}) {
            World room = placed(), open = placed();
            room.add(doubled(boxModel({10, 3, 10})));
            Builder ground;
            addLevelFace(ground, {-5, 0, -5}, {5, 0, 5});
            open.add(doubled(ground.finish()));
            for (World* world : {&room, &open}) {
                world->add(doubled(boxModel({3, 2.5F, 3})));
                if (spawn) world->input.seeds = {world->at({-4, 0, 0})};
                QCOMPARE(crossing(*world, {-4, 0, 0}, {4, 0, 0}), "");
                QVERIFY(!world->bake()->snap(world->at({}), 0.5F));
            }
        }
    }

    void aSkyIsLeftOut() {
        for (const float size : {14.0F, 100.0F, 40000.0F})
            for (const bool inward : {false, true}) {
                World world = placed();
                world.floor(8, 8);
                world.add(inward ? reversedModel(boxModel({size, size, size})) : boxModel({size, size, size}),
                          Trs{{0, -size / 2, 0}}.matrix());
                world.input.models.back().name = "Heaven";
                VERIFY_CONTAINS(crossing(world, {-3, 0, 0}, {3, 0, 0}), "“Heaven”");
                VERIFY_NEAR(summarise(*world.bake()).area, 7.4 * 7.4, 1);
            }
    }

    void aTallHallIsNoSky() {
        World world = placed();
        world.add(reversedModel(boxModel({30, 15, 30})));
        world.box({}, {4, 1, 4});
        QCOMPARE(crossing(world, {-9, 0, 0}, {9, 0, 0}), "");
    }

    void theSharedFaults() {
        NEED_TEST_DATA();

        struct Fault {
            const char* file;
            QVector3D from, to;
            const char* repair;
        };

        for (const Fault& fault : {Fault{"reversed-face.obj", {1, 0, 2}, {9, 0, 2}, "“Slab2” faces down"},
                                   Fault{"two-specks.obj", {1, 0, 0.8F}, {5, 0, 0.8F}, "“specks” has specks"},
                                   Fault{"two-holes.obj", {1, 0, 0.8F}, {5, 0, 0.8F}, "“floor” has gaps"},
                                   Fault{"narrow-stair.obj", {0, 0, -2}, {0, 3.4F, 5}, ""},
                                   Fault{"sphere-in-500.glb", {-3, 0, 0}, {3, 0, 0}, "taken for the sky"}}) {
            World world = placed();
            Progress progress;
            world.add(readModel(testData(QString("faults/floors/") + fault.file), progress).orThrow());
            const QString repairs = crossing(world, fault.from, fault.to);
            QVERIFY2(*fault.repair ? repairs.contains(fault.repair) : repairs.isEmpty(),
                     qPrintable(fault.file + (": " + repairs)));
        }
    }
};

QUAD_TEST(UntidyModelsTest)

} // namespace quad

#include "UntidyModelsTest.moc"
