#include "runtime/assets/Pose.h"
#include "runtime/assets/Shape.h"
#include "runtime/assets/gltf/GlbWriter.h"
#include "runtime/assets/gltf/GltfReader.h"
#include "runtime/assets/kit/Kit.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

#include <meshoptimizer.h>

namespace quad {

class GltfTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    Progress m_progress;

    Result<Model> read(const QByteArray& bytes, const QStringList& folders = {}) {
        return readGltf(writeFixture(m_folder.filePath("模型 1.gltf"), bytes), m_progress, folders);
    }

    ModelFacts factsOf(const GltfFixture& fixture) { return Shape(read(fixture.json()).orThrow()).measure(); }

private slots:

    void quantizedAndSparseData() {
        GltfFixture f;
        const int view = f.addView(std::vector<qint16>{0, 0, 0, 0, 32767, 0, 0, 0, 0, -32768, 0, 0});
        f.set(QString("bufferViews/%1/byteStride").arg(view), 8);
        f.set("accessors/0",
              QJsonObject{
                  {"bufferView", view}, {"componentType", 5122}, {"normalized", true}, {"type", "VEC3"}, {"count", 3}});
        QCOMPARE(factsOf(f).bounds.size(), QVector3D(1, 1, 0));
        f.set("accessors/0/sparse",
              QJsonObject{
                  {"count", 1},
                  {"indices", QJsonObject{{"bufferView", f.addView(std::vector<quint8>{0})}, {"componentType", 5121}}},
                  {"values", QJsonObject{{"bufferView", f.addView(std::vector<qint16>{0, 0, 32767})}}}});
        QCOMPARE(factsOf(f).bounds.size(), QVector3D(1, 1, 1));
    }

    void meshoptData() {
        const std::vector<float> positions{0, 0, 0, 4, 0, 0, 0, 2, 0};
        std::vector<uchar> packed(meshopt_encodeVertexBufferBound(3, 12));
        packed.resize(meshopt_encodeVertexBuffer(packed.data(), packed.size(), positions.data(), 3, 12));
        GltfFixture f;
        const qsizetype offset = f.binary().size();
        f.addView(packed);
        f.set("buffers/1/byteLength", 36);
        f.set("bufferViews/0/buffer", 1);
        f.set("bufferViews/0/extensions/EXT_meshopt_compression", QJsonObject{{"buffer", 0},
                                                                              {"byteOffset", offset},
                                                                              {"byteLength", qint64(packed.size())},
                                                                              {"byteStride", 12},
                                                                              {"count", 3},
                                                                              {"mode", "ATTRIBUTES"}});
        QCOMPARE(factsOf(f).area, 4.0);
        f.set("bufferViews/0/extensions/EXT_meshopt_compression/byteStride", 7);
        VERIFY_CONTAINS(errorOf(read(f.json())), "meshopt");
    }

    void dracoCountsComeFromTheStream() {
        GltfFixture f;
        const DracoBlock block = encodeDraco(terrainModel(20).meshes[0].primitives[0], {}).value_or(DracoBlock());
        f.set("accessors/0", QJsonObject{{"componentType", 5126}, {"type", "VEC3"}, {"count", 5}});
        f.set("meshes/0/primitives/0/indices",
              f.append("accessors", {{"componentType", 5125}, {"type", "SCALAR"}, {"count", 3}}));
        f.set("meshes/0/primitives/0/extensions/KHR_draco_mesh_compression",
              QJsonObject{{"bufferView", f.addBytes(block.bytes)}, {"attributes", QJsonObject{{"POSITION", 0}}}});
        QCOMPARE(factsOf(f).triangles, 800U);
        f.set("bufferViews/1/byteLength", 60);
        VERIFY_CONTAINS(errorOf(read(f.json())), "Draco");
    }

    void instancesStripsAndEmpties() {
        GltfFixture f;
        f.set("meshes/0/primitives/0",
              QJsonObject{{"mode", 5},
                          {"attributes",
                           QJsonObject{{"POSITION", f.addFloats({0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}, "VEC3", 4)}}}});
        f.set("nodes/0/extensions/EXT_mesh_gpu_instancing/attributes/TRANSLATION",
              f.addFloats({0, 0, 0, 5, 0, 0, 0, 0, 9}, "VEC3", 3));
        f.set("nodes/0/scale", QJsonArray{2, 2, 2});
        f.set("nodes/0/children/0", f.append("nodes", {{"name", "spawn"}, {"translation", QJsonArray{1, 2, 3}}}));
        const ModelFacts facts = factsOf(f);
        QCOMPARE(facts.triangles, 6U);
        QCOMPARE(facts.bounds.size(), QVector3D(12, 2, 18));
        QVERIFY(facts.empties == (QList<Empty>{{"spawn", {2, 4, 6}}}));
    }

    void theThreeInterpolations() {
        const auto xAt = [&](const char* how, const std::vector<float>& values, float time) {
            GltfFixture f;
            f.set("animations/0/samplers/0",
                  QJsonObject{{"interpolation", how},
                              {"input", f.addFloats({1, 3}, "SCALAR", 2)},
                              {"output", f.addFloats(values, "VEC3", int(values.size()) / 3)}});
            f.set("animations/0/channels/0",
                  QJsonObject{{"sampler", 0}, {"target", QJsonObject{{"node", 0}, {"path", "translation"}}}});
            const Model model = read(writeGlb(read(f.json()).orThrow())).orThrow();
            Pose pose = Pose::rest(model);
            pose.apply(model.clips[0], time);
            return pose.locals[0].translation.x();
        };
        QCOMPARE(xAt("LINEAR", {2, 0, 0, 10, 0, 0}, 1.5F), 4.0F);
        QCOMPARE(xAt("LINEAR", {2, 0, 0, 10, 0, 0}, 9), 10.0F);
        QCOMPARE(xAt("STEP", {2, 0, 0, 10, 0, 0}, 2.9F), 2.0F);
        // x = (t - 1)³ leaves with slope 0 and arrives with slope 12.
        QCOMPARE(xAt("CUBICSPLINE", {0, 0, 0, 0, 0, 0, 0, 0, 0, 12, 0, 0, 8, 0, 0, 0, 0, 0}, 2), 1.0F);
    }

    void clipsCrossFade() {
        Model model = quadModel({});
        for (const float x : {0.0F, 8.0F})
            model.clips.push_back({"", {{0, Animated::Translation, Interpolation::Linear, {0}, {x, 0, 0}}}});
        Animator animator;
        animator.play(0);
        animator.play(1);
        animator.advance(Animator::fadeSeconds / 4);
        QCOMPARE(animator.pose(model).locals[0].translation.x(), 2.0F);
    }

    void sizesHaveMorphsAndSkinApplied() {
        Model model = quadModel({});
        Primitive& p = model.meshes[0].primitives[0];
        p.morphs = {{{{}, {2, 0, 0}, {}, {}}, {}}};
        model.meshes[0].weights = {0.5F};
        p.joints.resize(4);
        p.weights.assign(4, {1, 0, 0, 0});
        model.nodes[0].skin = 0;
        model.nodes[0].local.scale *= 0.01F;
        model.nodes.push_back({.name = "bone"});
        model.skins = {{"", {1}, {QMatrix4x4()}}};
        const ModelFacts facts = Shape(read(writeGlb(model)).orThrow()).measure();
        QCOMPARE(facts.bounds.size(), QVector3D(3, 2, 0));
        QVERIFY(facts.skinned && facts.empties.isEmpty());
    }

    void resourcesAreFoundOrNamed() {
        GltfFixture f;
        writeFixture(m_folder.filePath("数据 é.bin"), f.binary());
        f.set("buffers/0/uri", QString(QString("数据 é.bin").toUtf8().toPercentEncoding()));
        f.set("images/0/uri", "C:\\Users\\someone\\Wood%20Grain.PNG");
        f.set("textures/0/source", 0);
        f.set("materials/0/pbrMetallicRoughness/baseColorTexture/index", 0);
        QCOMPARE(read(f.json())->missingTextures, QStringList{"Wood Grain.PNG"});
        VERIFY_CONTAINS(read(f.json())->warnings.join(' '), "Wood Grain.PNG");
        writeFixture(m_folder.filePath("elsewhere/wood grain.png"), encodePng(QImage(2, 2, QImage::Format_RGB32)));
        QCOMPARE(read(f.json(), {m_folder.filePath("elsewhere")})->images.size(), 1U);
        f.set("images/0/uri", "https://example.invalid/a.png");
        VERIFY_CONTAINS(read(f.json())->warnings.join(' '), "not fetched");
    }

    void badFilesAreRefusedByName_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* cause, const std::function<void(GltfFixture&)>& spoil) {
            GltfFixture f;
            spoil(f);
            QTest::newRow(cause) << f.json() << QString(cause);
        };
        row("needs the extension ACME_magic", [](GltfFixture& f) { f.set("extensionsRequired/0", "ACME_magic"); });
        row("its own ancestor", [](GltfFixture& f) {
            f.set("nodes/0/children/0", f.append("nodes", {{"children", QJsonArray{0}}}));
        });
        row("deeper than the limit", [](GltfFixture& f) {
            for (int i = 0; i < 300; ++i) f.append("nodes", {{"children", QJsonArray{i}}});
        });
        row("vertex index 7 is out of range", [](GltfFixture& f) {
            f.set("meshes/0/primitives/0/indices",
                  f.append("accessors", {{"bufferView", f.addView(std::vector<quint8>{0, 1, 7})},
                                         {"componentType", 5121},
                                         {"type", "SCALAR"},
                                         {"count", 3}}));
        });
        row("mesh index 3 is out of range", [](GltfFixture& f) { f.set("nodes/0/mesh", 3); });
        row("reads past the end", [](GltfFixture& f) { f.set("accessors/0/count", 4); });
        row("over the limit", [](GltfFixture& f) {
            f.set("accessors/0", QJsonObject{{"componentType", 5126}, {"type", "VEC3"}, {"count", 2e9}});
        });
        row("not a number", [](GltfFixture& f) {
            f.set("meshes/0/primitives/0/attributes/POSITION",
                  f.addFloats(std::vector<float>(9, std::nanf("")), "VEC3", 3));
        });
        row("never fetched from the network",
            [](GltfFixture& f) { f.set("buffers/0/uri", "http://example.invalid/a.bin"); });
        row("“gone.bin” is missing", [](GltfFixture& f) { f.set("buffers/0/uri", "gone.bin"); });
        row("only version 2", [](GltfFixture& f) { f.set("asset/version", "1.0"); });
        QTest::newRow("truncated") << writeGlb(boxModel({1, 1, 1})).chopped(40) << "cut short";
        QTest::newRow("other") << QByteArray("%PDF-1.4") << "not a glTF";
    }

    void badFilesAreRefusedByName() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString error = errorOf(read(bytes));
        VERIFY_CONTAINS(error, cause);
        VERIFY_CONTAINS(error, "模型 1.gltf");
    }

    void randomDamageIsRefusedOrHarmless() {
        const QByteArray glb = writeGlb(kitShape("person-teal")->model());
        const qsizetype jsonEnd = glb.indexOf("BIN");
        SeededRandom random(1);
        int refused = 0, usable = 0;
        for (int i = 0; i < 500; ++i) {
            QByteArray damaged = glb;
            int at = random.below(jsonEnd);
            while (at < jsonEnd && !QChar(damaged[at]).isDigit()) ++at;
            damaged[at] = char('0' + random.below(10));
            const auto model = readGltfBytes(damaged, {}, m_progress);
            refused += !model;
            if (!model) continue;
            Pose pose = Pose::rest(*model);
            for (const Clip& clip : model->clips) pose.apply(clip, 0.3F);
            usable += Shape(*model).measure().triangles > 0;
        }
        QVERIFY(refused > 50 && usable > 50);
    }
};

QUAD_TEST(GltfTest)

} // namespace quad

#include "GltfTest.moc"
