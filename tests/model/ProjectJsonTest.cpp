#include "runtime/model/ProjectJson.h"

#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringEncoder>

namespace quad {

class ProjectJsonTest : public QObject {
    Q_OBJECT

    static QByteArray sampleText() { return contentsOf(sourcePath("sample_projects/harbour/harbour.quadrangle")); }

private slots:

    void theSampleIsStoredAsTheEditorWouldSaveIt() {
        QCOMPARE(projectToJson(*projectFromJson(sampleText())), sampleText());
    }

    void everyKindAndAnyValueRoundTrips() {
        SeededRandom random(1);
        const auto point = [&] {
            return QVector3D{random.between(-99, 99), random.between(-1e-4F, 1e-4F), random.between(-1e4F, 1e4F)};
        };
        const QString awkward = QString("\"a\\b\"\n\t校园 <b>%1 😀") + QChar(1);
        const AssetId asset = AssetId::generate();
        Project project{awkward,
                        {{asset,
                          AssetKind::Model,
                          awkward,
                          "models/a.glb",
                          "../a.fbx",
                          "1f",
                          {0.01F, UpAxis::Z, 0.5F, {"t"}},
                          {{"m", MeshRole::Hidden}},
                          {{"e", point(), 3, EmptyUse::Route}}}}};
        Scene scene{SceneId::generate(), SceneKind::Studio, awkward, {}, -2, NavSettings::outdoor()};
        for (const ObjectData& data : std::vector<ObjectData>{
                 Prop{{asset, {}}, "walk", false}, Anchor(), Spawn(),
                 Bookshelf{{kitModel("bookshelf"), {{BookId::generate(), awkward, asset}}}}, PracticeTable(),
                 Character{.points = {{point()}}, .zone = {point(), point(), point()}},
                 NavVolume{VolumeEffect::StaffOnly}, NavLink{point(), false, true},
                 Room{.corners = {point(), point()}, .openings = {{OpeningKind::Window, 1, 2, 3}}},
                 Terrain{7, 99, 1, QByteArray(2 * Terrain::samples, '\xF0'), {}, {{{point()}}}}, TriggerZone(),
                 CameraZone(), Building{.corners = {point(), point(), point()}, .courtyards = {{{point()}}}},
                 Way{{point(), point()}, WayKind::Hedge}, GroundArea{{point(), point(), point()}}, Stairs{true},
                 LiftShaft{-1, 4}, FloorPlan{asset}})
            scene.objects << Object{
                ObjectId::generate(), awkward, point(), {0, random.between(-180, 180), 0}, {-1, 2, 0.1F},
                {ObjectId{5}, "e"},   data};
        QCOMPARE(size_t(scene.objects.size()), std::variant_size_v<ObjectData>);
        Character guide = characterPreset(Preset::Guide, {.points = {{point(), 0, -90}}});
        guide.target = {false, {77}};
        scene.objects << Object{.id = {76}, .data = guide, .group = awkward, .locked = true}
                      << Object{.id = {77},
                                .data = Prop{kitModel("sign"), {}, false, {2, Qt::red, {}, awkward, asset}},
                                .hidden = true};
        project.scenes << scene;
        QStringList unknown;
        const auto read = projectFromJson(projectToJson(project), &unknown);
        VERIFY_OK(read);
        QVERIFY(*read == project);
        QVERIFY(unknown.isEmpty());
    }

    void filesSavedByOtherEditorsOpen() {
        const QString text = QString::fromUtf8(sampleText()).replace("\n", "\r\n");
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE})
            for (const auto flag : {QStringConverter::Flag::WriteBom, QStringConverter::Flag::Default}) {
                const auto read = projectFromJson(QStringEncoder(encoding, flag)(text));
                VERIFY_OK(read);
                QCOMPARE(projectToJson(*read), sampleText());
            }
    }

    void mistakesAreNamed_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* message, const QByteArray& text) {
            QTest::newRow(message) << text << QString(message);
        };
        row("cut short", sampleText().left(900));
        row("newer Quadrangle (format 5", "{\"format\": 5}");
        row("Line 5: at scenes[1].floor",
            "{\"format\": 1, \"name\": \"[{\\\",\", \"scenes\": [\n{\"id\": \"1\", \"floor\": 1,\n\"objects\": "
            "[]},\n{\"id\": \"2\", \"navigation\": {\"floor\": 0},\n\"floor\": []}]}");
        row("sculpted, it must be data", "{\"format\": 2, \"scenes\": [{\"id\": \"1\", \"objects\": [{\"id\": "
                                         "\"2\", \"kind\": \"terrain\", \"sculpted\": \"AAAA\"}]}]}");
        row("not valid at line 2: object is missing after a comma", "{\"format\": 1,\n}");
        row("no format number", R"({"name": "x"})");
        row("line 2", "{\n\"format\": 1,,\n\"name\": \"x\"}");
        row("JSON is not valid", QByteArray(5000, '[') + QByteArray(5000, ']'));
        row("scenes[0].floor, it must be a number", R"({"format": 1, "scenes": [{"id": "1", "floor": "two"}]})");
        row("navigation.cellSize, 0 is outside",
            R"({"format": 1, "scenes": [{"id": "1", "navigation": {"cellSize": 0}}]})");
        row("objects[0].kind, it must be one of prop",
            R"({"format": 1, "scenes": [{"id": "1", "objects": [{"id": "2", "kind": "dragon"}]}]})");
        row("used twice", R"({"format": 1, "scenes": [{"id": "1"}, {"id": "1"}]})");
        row("leaves the project folder", R"({"format": 1, "assets": [{"id": "1", "path": "a/../../secret"}]})");
    }

    void mistakesAreNamed() {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        const QTemporaryDir folder;
        const QString error = errorOf(openProject(writeFixture(folder.filePath("校园.quadrangle"), text)));
        VERIFY_CONTAINS(error, message);
        VERIFY_CONTAINS(error, "校园.quadrangle");
    }

    void aProjectOfFormatOneOpensWholeAndIsSavedUnchanged() {
        const QByteArray frozen = contentsOf(sourcePath("tests/fixtures/format-1.quadrangle"));
        const Project project = projectFromJson(frozen).orThrow();
        QCOMPARE(projectToJson(project), withoutRetiredKeys(frozen));
        const Character& tutor = *project.scenes[1].first<Character>()->as<Character>();
        QVERIFY(tutor.mode == CharacterMode::Patrol && tutor.stoppingDistance == 0);
        Project newer = project;
        newer.colleges[0].location = "Shore";
        QVERIFY(projectToJson(newer).startsWith("{\n  \"format\": 2,"));
    }

    void thePublishedSchemaIsCurrent() {
        QCOMPARE(contentsOf(sourcePath("docs/project.schema.json")), projectSchema());
    }

    void aChoiceMayBeTypedInAnyCase() {
        QCOMPARE(projectFromJson("{\"format\": 1, \"scenes\": [{\"id\": \"1\", \"kind\": \" Map\"}]}")
                     .orThrow()
                     .scenes[0]
                     .kind,
                 SceneKind::Map);
    }

    void unknownKeysAreReported() {
        QStringList unknown;
        QVERIFY(projectFromJson(R"({"format": 1, "scenes": [{"id": "1", "flor": 2}]})", &unknown));
        QCOMPARE(unknown, QStringList{"scenes[0].flor"});
    }

    void unknownKeysStayWithWhatHeldThem() {
        Project project =
            projectFromJson(R"({"format": 2, "x-tool": {"a": [1, null, "é"]}, "edition": {"term": 3}, "scenes": [
            {"id": "1", "navigation": {"x": true}, "objects": [{"id": "3", "kind": "prop", "binding": {"y": 1}, "z": 9007199254740993}]},
            {"id": "2", "note": "second"}]})")
                .orThrow();
        project.scenes.swapItemsAt(0, 1);
        project.scenes[0].objects << project.scenes[1].objects.takeFirst();
        const QByteArray saved = projectToJson(project);
        const QJsonObject root = QJsonDocument::fromJson(saved).object();
        QCOMPARE(root["x-tool"]["a"][2].toString(), "é");
        QCOMPARE(root["edition"]["term"].toInt(), 3);
        QCOMPARE(root["scenes"][0]["note"].toString(), "second");
        QCOMPARE(root["scenes"][0]["objects"][0]["z"].toInteger(), 9007199254740993);
        QCOMPARE(root["scenes"][0]["objects"][0]["binding"]["y"].toInt(), 1);
        QVERIFY(root["scenes"][1]["navigation"]["x"].toBool() && root["scenes"][1]["note"].isUndefined());
        QCOMPARE(projectToJson(projectFromJson(saved).orThrow()), saved);
    }
};

QUAD_TEST(ProjectJsonTest)

} // namespace quad

#include "ProjectJsonTest.moc"
