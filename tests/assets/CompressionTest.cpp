#include "runtime/assets/Compression.h"

#include "runtime/assets/Shape.h"
#include "runtime/assets/gltf/GlbWriter.h"
#include "runtime/assets/gltf/GltfReader.h"
#include "runtime/assets/kit/Kit.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

namespace quad {

class CompressionTest : public QObject {
    Q_OBJECT

    Progress m_progress;

    Model decoded(const Model& model) {
        return readGltfBytes(compressModel(model, defaultDracoLevel, m_progress)->glb, {}, m_progress).orThrow();
    }

private slots:

    void heavyGeometryShrinksFourfoldAndStaysPut() {
        Model model = terrainModel(80);
        model.nodes[0].local.scale *= 100;
        QVERIFY(compressModel(model, defaultDracoLevel, m_progress)->glb.size() * 4 < writeGlb(model).size());
        // A millimetre in the world, though the model is 400 m across.
        QVERIFY(
            sameSurface(model.meshes[0].primitives[0], decoded(model).meshes[0].primitives[0], {.position = 1e-5F}));
    }

    void namesEmptiesSkinsAndClipsSurvive() {
        Model model = kitShape("person-coral")->model();
        model.nodes.push_back({.name = "anchor.门", .local = {{1, 2, 3}}, .extras = QJsonObject{{"floor", 2}}});
        QCOMPARE(compressModel(model, 10, m_progress)->plain, 0);
        const Shape before(model), after(decoded(model));
        QCOMPARE(after.measure().clips, (QStringList{"idle", "walk", "run", "turn", "wave", "talk"}));
        QVERIFY(after.measure().skinned && after.measure().empties == before.measure().empties);
        QCOMPARE(after.model().nodes.back().extras, model.nodes.back().extras);
        QCOMPARE(after.model().clips[1].channels[5].values, model.clips[1].channels[5].values);
        VERIFY_NEAR(after.measure().area, before.measure().area, 0.01);
    }

    void aRigThatMagnifiesErrorsGetsFinerQuantization() {
        Model model = terrainModel(12);
        Primitive& p = model.meshes[0].primitives[0];
        for (const QVector2D uv : p.uv[0]) {
            p.joints.push_back({0, 1, 0, 0});
            p.weights.emplace_back(0.1F + 0.8F * uv.x(), 0.9F - 0.8F * uv.x(), 0, 0);
        }
        model.nodes[0].skin = 0;
        model.nodes.resize(3);
        model.skins = {{"", {1, 2}, {{}, {}}}};
        QCOMPARE(compressModel(model, 6, m_progress)->compressed, 1);
        model.clips = {{"stretch", {{2, Animated::Translation, Interpolation::Linear, {0}, {40, 0, 0}}}}};
        QCOMPARE(compressModel(model, 6, m_progress)->refined, 1);
        model.clips[0].channels[0].values[0] = 40000;
        QCOMPARE(compressModel(model, 6, m_progress)->plain, 1);
    }

    void anImageThatIsListedTwiceIsStoredOnce() {
        Model model = quadModel({});
        model.images.assign(2, {"same", QByteArray(50000, 'x')});
        QVERIFY(writeGlb(model).size() < 60000);
    }

    void morphsAreLeftPlain() {
        Model model = terrainModel(8);
        Primitive& p = model.meshes[0].primitives[0];
        p.morphs = {{p.normals, {}}};
        model.meshes[0].weights = {0};
        QCOMPARE(decoded(model).meshes[0].primitives[0].morphs[0].positions, p.normals);
    }

    void theCheckNoticesEachKindOfDamage() {
        const Primitive source = kitShape("person-teal")->model().meshes[0].primitives[0];
        const auto survives = [&](const std::function<void(Primitive&)>& change) {
            Primitive changed = source;
            change(changed);
            return sameSurface(source, changed, {});
        };
        QVERIFY(
            survives([](Primitive& p) { std::rotate(p.indices.begin(), p.indices.begin() + 30, p.indices.end()); }));
        QVERIFY(!survives([](Primitive& p) { p.positions[40][1] += 0.002F; }));
        QVERIFY(!survives([](Primitive& p) { p.normals[40] = -p.normals[40]; }));
        QVERIFY(!survives([](Primitive& p) { ++p.joints[40][0]; }));
        QVERIFY(!survives([](Primitive& p) { std::swap(p.indices[0], p.indices[1]); }));
        QVERIFY(!survives([](Primitive& p) { p.indices.resize(p.indices.size() - 3); }));
        Primitive sheet = terrainModel(4).meshes[0].primitives[0];
        sheet.uv[0][7][0] += 0.001F;
        QVERIFY(!sameSurface(terrainModel(4).meshes[0].primitives[0], sheet, {}));
    }
};

QUAD_TEST(CompressionTest)

} // namespace quad

#include "CompressionTest.moc"
