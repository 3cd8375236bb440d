#include "editor/import/AssetImport.h"
#include "editor/import/models/ModelReader.h"
#include "runtime/assets/ModelLibrary.h"
#include "runtime/assets/Textures.h"
#include "runtime/assets/gltf/GlbWriter.h"
#include "runtime/geometry/Polygon.h"
#include "tests/import/TextModels.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

#include <QDateTime>
#include <QStringEncoder>

namespace quad {

class ImportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    Progress m_progress;

    Result<ModelDraft> draft(const QString& name, const QByteArray& bytes, const ImportSettings& settings = {}) {
        Asset asset = assetFor(writeFixture(m_folder.filePath(name), bytes), AssetKind::Model);
        asset.settings = settings;
        return draftModel(asset, m_progress);
    }

private slots:

    void aWallWithAHoleKeepsItsArea() {
        const QString obj =
            "v 0 0 0\nv 10 0 0\nv 10 10 0\nv 0 10 0\nv 4 4 0\nv 4 6 0\nv 6 6 0\nv 6 4 0\nf 1 2 3 4 1 5 6 7 8 5";
        for (const QByteArray& text :
             {obj.toUtf8(), "\xEF\xBB\xBF" + QString(obj).replace('\n', "\r\n").toUtf8(),
              QByteArray(QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(obj))}) {
            const auto wall = draft("墙 1.OBJ", text);
            VERIFY_OK(wall);
            QCOMPARE(wall->facts.triangles, 8U);
            VERIFY_NEAR(wall->facts.area, 96, 1e-4);
        }
    }

    void anyStarShapedOutlineIsCoveredExactly() {
        SeededRandom random(1);
        for (int round = 0; round < 200; ++round) {
            const int corners = 4 + random.below(30);
            const QQuaternion tilt = QQuaternion::fromEulerAngles({random.between(0, 360), random.between(0, 360), 0});
            std::vector<QVector3D> outline;
            outline.reserve(size_t(corners));
            for (int i = 0; i < corners; ++i)
                outline.push_back(tilt * facing(360 * float(i) / float(corners)) * random.between(0.2F, 3));
            double expected = 0, covered = 0;
            for (size_t i = 0; i < outline.size(); ++i)
                expected += cross(outline[i], outline[(i + 1) % outline.size()]).length();
            const auto triangles = triangulate(outline);
            QCOMPARE(int(triangles.size()), 3 * (corners - 2));
            for (size_t i = 0; i < triangles.size(); i += 3)
                covered += cross(outline[triangles[i + 1]] - outline[triangles[i]],
                                 outline[triangles[i + 2]] - outline[triangles[i]])
                               .length();
            VERIFY_NEAR(covered, expected, 1e-3);
        }
    }

    void fbxUnitsAndAxesAreApplied() {
        const auto fbx = draft("z-up.fbx", zUpFbx);
        VERIFY_OK(fbx);
        QVERIFY((fbx->facts.bounds.high - QVector3D(1, 3, 0)).length() < 1e-5F &&
                (fbx->facts.bounds.low - QVector3D(0, 0, -2)).length() < 1e-5F);
    }

    void colladaWithPaddedNumbersInInches() {
        const auto dae = draft("a.dae", paddedCollada);
        VERIFY_OK(dae);
        QVERIFY((dae->facts.bounds.size() - QVector3D(2.54F, 1.27F, 0)).length() < 1e-4F);
        QCOMPARE(dae->asset.empties.size(), 1);
        VERIFY_NEAR(dae->asset.empties[0].position.y(), 2.54, 1e-4);
    }

    void stlAndPly() {
        VERIFY_NEAR(draft("a.stl", "solid a\nfacet normal 0 0 0\nouter loop\nvertex 0 0 0\nvertex 2 0 0\nvertex 0 2 "
                                   "0\nendloop\nendfacet\nendsolid a\n")
                        .orThrow()
                        .facts.area,
                    2, 1e-6);
        const ModelDraft ply =
            draft("a.ply", "ply\nformat ascii 1.0\nelement vertex 4\nproperty float x\nproperty float y\nproperty "
                           "float z\nproperty uchar red\nproperty uchar green\nproperty uchar blue\n"
                           "element face 1\nproperty list uchar int vertex_indices\nend_header\n0 0 0 255 0 0\n1 0 0 "
                           "255 0 0\n1 3 0 255 0 0\n0 3 0 255 0 0\n4 0 1 2 3\n")
                .orThrow();
        VERIFY_NEAR(ply.facts.area, 3, 1e-6);
        QCOMPARE(ply.source->meshes[0].primitives[0].colours[0], QVector4D(1, 0, 0, 1));
    }

    void objAsPeopleWriteIt() {
        const ModelDraft square =
            draft("loose.obj",
                  "mtllib gone.mtl\n  v .5 0 0\n\tv 0 0 0 # origin\nv 0 -.5 0\nv .5 -.5 0\n f 1 2 \\\n 3 4 # quad")
                .orThrow();
        VERIFY_NEAR(square.facts.area, 0.25, 1e-6);
        VERIFY_CONTAINS(square.source->warnings.join(' '), "gone.mtl");
    }

    void noPartOfAnStlOrPlyPassesForTheWhole() {
        const QByteArray facet =
            "FACET NORMAL 0 0 1\nOUTER LOOP\nVERTEX 0 0 0\nVERTEX 2 0 0\nVERTEX 0 2 0\nENDLOOP\nENDFACET\n";
        const QByteArray header = "ply\nformat %1 1.0\nelement vertex 3\nproperty uchar x\nproperty uchar y\nproperty "
                                  "uchar z\nelement face 2\nproperty list uchar uchar vertex_indices\nend_header\n";
        const QList<std::pair<QString, QByteArray>> files{
            {"text.stl", "SOLID a\n" + facet + facet + "ENDSOLID"},
            {"binary.stl", QByteArray(80, ' ') + QByteArray::fromHex("02000000") + QByteArray(100, 0)},
            {"text.ply", QByteArray(header).replace("%1", "ascii") + "0 0 0\n2 0 0\n0 2 0\n3 0 1 2\n3 2 1 0"},
            {"binary.ply", QByteArray(header).replace("%1", "binary_little_endian") +
                               QByteArray::fromHex("0000000200000002000300010203020100")}};
        for (const auto& [name, whole] : files) {
            QCOMPARE(draft(name, whole + "\r\n").orThrow().facts.triangles, 2U);
            for (qsizetype length = whole.size() - 1; length > 0; length -= 23)
                VERIFY_CONTAINS(errorOf(draft(name, whole.left(length))), "cut short");
        }
    }

    void badFilesAreNamed() {
        for (const char* name : {"bad.fbx", "bad.obj", "bad.dae", "bad.stl", "bad.ply", "bad.blend", "bad.docx"})
            VERIFY_CONTAINS(errorOf(draft(name, QByteArray(400, '\x91'))), name);
        VERIFY_CONTAINS(errorOf(draft("range.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n")), "out of range");
        VERIFY_CONTAINS(errorOf(readModel(m_folder.filePath("absent.fbx"), m_progress)), "does not exist");
        Progress cancelled;
        cancelled.cancel();
        QVERIFY(
            draftModel(assetFor(writeFixture(m_folder.filePath("c.glb"), writeGlb(terrainModel(2))), AssetKind::Model),
                       cancelled)
                .error()
                .cancelled);
    }

    void theStoredModelIsSelfContainedAndNoticesAChangedSource() {
        QImage red(2, 2, QImage::Format_RGB32);
        red.fill(Qt::red);
        writeFixture(m_folder.filePath("src/textures/my wood.png"), encodePng(red));
        writeFixture(m_folder.filePath("src/t.mtl"), "newmtl wood\nmap_Kd C:\\art\\my wood.png\n");
        const ProjectFile home{writeFixture(m_folder.filePath("project/p.quadrangle"), "{}")};
        const Asset asset =
            storeDraft(home, draft("src/t.obj",
                                   "mtllib t.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl wood\nf 1/1 2/1 3/1\n")
                                 .orThrow())
                .orThrow();
        QVERIFY(!sourceChanged(home, asset));
        writeFixture(m_folder.filePath("src/t.mtl"), "newmtl wood\n");
        QVERIFY(sourceChanged(home, asset));
        QVERIFY(QDir(m_folder.filePath("src")).removeRecursively());
        const ShapePtr shape = ModelLibrary().find({home.path, {{}, {asset}}}, {asset.id, {}});
        QCOMPARE(QImage::fromData(shape->model().images.at(0).bytes).pixelColor(0, 0), QColor(Qt::red));
    }

    void correctionsAndSimplification() {
        const ModelDraft turned = draft("box.glb", writeGlb(boxModel({100, 200, 300})), {0.01F, UpAxis::Z}).orThrow();
        QVERIFY((turned.facts.bounds.size() - QVector3D(1, 3, 2)).length() < 1e-4F);
        const ModelDraft whole = draft("t.glb", writeGlb(terrainModel(40))).orThrow(),
                         less = draft("t.glb", writeGlb(terrainModel(40)), {.keepTriangles = 0.25F}).orThrow();
        VERIFY_NEAR(less.facts.triangles, 800, 40);
        VERIFY_NEAR(less.facts.area, whole.facts.area, 0.1);
    }

    void rolesAndUsesAreGuessedFromNames() {
        for (const char* name : {"collision", "Wall_Collision.001", "stairs-colonly", "UCX_Desk", "groundCollider"})
            QCOMPARE(guessRole(name), MeshRole::CollisionOnly);
        for (const char* name : {"ground", "Desk-col", "Skyscraper", "ground_water", "college"})
            QCOMPARE(guessRole(name), MeshRole::Visible);
        QCOMPARE(guessRole("Water.002"), MeshRole::IgnoredByBake);
        QCOMPARE(guessRole("guide-noimp"), MeshRole::Hidden);
        QCOMPARE(guessUse("route-1.002"), EmptyUse::Route);
        QCOMPARE(guessUse("PlayerSpawn"), EmptyUse::Spawn);
        QCOMPARE(guessUse("anchor_law"), EmptyUse::Anchor);
        QCOMPARE(guessUse("Empty.001"), EmptyUse::None);
    }
};

QUAD_TEST(ImportTest)

} // namespace quad

#include "ImportTest.moc"
