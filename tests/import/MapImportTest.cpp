#include "editor/import/maps/MapImport.h"

#include "editor/import/maps/MapTags.h"
#include "editor/import/maps/MapUpdate.h"
#include "editor/import/maps/OsmFile.h"
#include "runtime/model/ProjectJson.h"
#include "tests/support/Fixtures.h"
#include "tests/support/OsmText.h"
#include "tests/support/Test.h"
#include "tests/wayfinding/Campuses.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>

#include <archive.h>
#include <archive_entry.h>

namespace quad {

class MapImportTest : public QObject {
    Q_OBJECT
    QTemporaryDir m_folder;

    Result<ImportedMap> read(const QByteArray& bytes, const GeoBox& area = OsmText::area()) {
        Progress progress;
        return importMap(writeFixture(m_folder.filePath("校园 map.osm"), bytes), area, progress);
    }

    ImportedMap read(const OsmText& map) { return read(map.bytes()).orThrow(); }

    static QList<Object> objectsFrom(const Project& project, const QString& source) {
        QList<Object> found;
        for (const Scene& scene : project.scenes)
            for (const ObjectPtr& object : scene.objects)
                if (object->source == source) found << *object;
        return found;
    }

    static QString causesOf(const ImportedMap& imported) {
        QStringList lines;
        for (const LeftOut& item : imported.leftOut) lines << item.name + ": " + item.cause;
        return lines.join('\n');
    }

    static QByteArray gzipped(const QByteArray& bytes) {
        QByteArray packed(bytes.size() + 1000, 0);
        size_t used = 0;
        const std::unique_ptr<archive, int (*)(archive*)> writer(archive_write_new(), archive_write_free);
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
        archive_write_add_filter_gzip(writer.get());
        archive_write_set_format_raw(writer.get());
        archive_write_open_memory(writer.get(), packed.data(), packed.size(), &used);
        archive_entry_set_filetype(entry.get(), AE_IFREG);
        archive_write_header(writer.get(), entry.get());
        archive_write_data(writer.get(), bytes.data(), bytes.size());
        archive_write_close(writer.get());
        return packed.first(qsizetype(used));
    }

    /// Two storeys in "Library", each with a corridor, a room, the stairwell and the lift. The upper room has no door.
    static OsmText withRooms() {
        OsmText map = smallUniversity();
        for (const int level : {0, 1}) {
            map.box(100 + level, -70, -2, -40, 2, QString("indoor=corridor|level=%1").arg(level));
            map.box(110 + level, -70, -10, -60, -2, QString("indoor=room|level=%1|ref=%1.01|name=Reading").arg(level));
        }
        map.node({-65, 0, -2}, "door=hinged|level=0|width=1|wheelchair=yes");
        map.box(120, -55, -10, -51, -2, "indoor=room|stairs=yes|level=0;1");
        map.node({-53, 0, -2}, "door=hinged|level=0;1");
        map.box(121, -48, -4.5F, -45.5F, -2, "indoor=room|highway=elevator|level=0-1");
        map.node({-46.75F, 0, -2}, "door=sliding|level=0;1|wheelchair=yes");
        return map;
    }

private slots:

    void buildingsAndPathsBecomeAWalkableCampus() {
        ImportedMap imported = read(smallUniversity());
        QVERIFY(imported.buildings == 2 && imported.leftOut.isEmpty() && imported.likelyColleges.size() == 2);
        QCOMPARE(imported.project.name, "Small University");
        const Building library = *objectsFrom(imported.project, "way/10").at(0).as<Building>(),
                       physics = *objectsFrom(imported.project, "way/11").at(0).as<Building>();
        QVERIFY(library.storeys == 2 && !library.heightGuessed && physics.heightGuessed);
        VERIFY_NEAR(std::abs(planArea(spanOf(library.corners))), 600, 1);
        const CheckedCampus campus(imported.project);
        QCOMPARE(campus.problems(), "");
        QCOMPARE(campus.finder().search("图书馆").at(0)->name, "Library");
        const Itinerary route = campus.route("Library", "Physics");
        QCOMPARE(route.status, RouteStatus::Complete);
        VERIFY_NEAR(route.length, 78.2, 0.5);
        QCOMPARE(campus.route("Library", "Physics", Profile::StepFree).status, RouteStatus::Unverified);
        const QByteArray saved = projectToJson(imported.project);
        QVERIFY(saved.contains("OpenStreetMap") && !saved.contains("Mapper"));
        QVERIFY(projectFromJson(saved).orThrow().scenes == imported.project.scenes);
    }

    void aConfirmedDoorMakesTheStepFreeRouteComplete() {
        OsmText map = smallUniversity();
        map.node({40, 0, 0}, "entrance=yes|wheelchair=yes");
        QCOMPARE(CheckedCampus(read(map).project).route("Library", "Physics", Profile::StepFree).status,
                 RouteStatus::Complete);
        map.node({40, 0, 0}, "width=0.7");
        QVERIFY(!CheckedCampus(read(map).project).route("Library", "Physics", Profile::StepFree));
    }

    void doorsDoNotOverlapAndTheMainOneIsKnown() {
        OsmText map = smallUniversity();
        map.node({40, 0, 0}, "entrance=yes|ref=2");
        map.node({40, 0, 1.3F}, "entrance=main");
        const Project project = read(map).project;
        const Object physics = objectsFrom(project, "way/11").at(0);
        const QList<Opening> doors = physics.as<Building>()->entrances;
        QCOMPARE(doors.size(), 2);
        QVERIFY(std::abs(doors[0].along - doors[1].along) > (doors[0].width + doors[1].width) / 2);
        QCOMPARE(mainEntranceOf(project, physics).value_or(DoorSide()).name, "Main entrance");
        QCOMPARE(doors[1].name, "Entrance 2");
    }

    void theFileMayBeSavedInAnyUsualWay() {
        const QByteArray plain = smallUniversity().bytes();
        const QList<Scene> scenes = read(plain).orThrow().project.scenes;
        const QByteArray wide = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
            QString::fromUtf8(plain).replace("UTF-8", "UTF-16"));
        for (const QByteArray& variant :
             {gzipped(plain), QByteArray("\xEF\xBB\xBF" + plain), QByteArray(plain).replace("\n", "\r\n"), wide})
            QVERIFY(read(variant).orThrow().project.scenes == scenes);
    }

    void heightsAreReadInAnyUsualSpelling() {
        const QList<std::pair<QString, double>> rows{{"12", 12},        {"12.5 m", 12.5},  {"12,5m", 12.5},
                                                     {"40 ft", 12.192}, {"22'6\"", 6.858}, {"9;12", 12}};
        for (const auto& [text, metres] : rows) VERIFY_NEAR(metresFrom(text).value_or(0), metres, 0.001);
        QVERIFY(!metresFrom("tall") && !metresFrom(""));
        QCOMPARE(levelsOf({.tags = {{"level", "-1-3"}}}).whole, (std::set{-1, 0, 1, 2, 3}));
        const MapLevels halves = levelsOf({.tags = {{"level", "0;0.5;1"}}});
        QVERIFY(halves.odd && halves.whole == (std::set{0, 1}));
    }

    void partsAndCourtyardsLoseNothing() {
        OsmText map = smallUniversity();
        map.box(30, 40, -10, 50, 10, "building:part=yes|height=30");
        map.box(31, -20, 20, 20, 50, {});
        map.box(32, -8, 30, 8, 40, {});
        map.multipolygon(1, 31, 32, "building=yes");
        const Project project = read(map).project;
        const QList<Object> pieces = objectsFrom(project, "way/11") + objectsFrom(project, "way/30");
        QCOMPARE(pieces.size(), 2);
        VERIFY_NEAR(std::abs(planArea(pieces[0].outline())) + std::abs(planArea(pieces[1].outline())), 600, 2);
        VERIFY_NEAR(pieces[1].as<Building>()->eaves(), 30, 0.1);
        QCOMPARE(objectsFrom(project, "relation/1").at(0).as<Building>()->courtyards.size(), 1);
    }

    void passagesBridgesAndGatesLetStudentsThrough() {
        const auto lengthWith = [this](const std::function<void(OsmText&)>& change) {
            OsmText map = smallUniversity();
            change(map);
            return CheckedCampus(read(map).project).route("Library", "Physics").length;
        };
        const auto building = [](OsmText& map) { map.box(40, -6, -30, 6, 30, "building=yes"); };
        const auto fence = [](OsmText& map) { map.way(41, {{0, 0, -30}, {0, 0, 0}, {0, 0, 30}}, "barrier=fence"); };
        QVERIFY(lengthWith(building) > 95);
        QVERIFY(lengthWith([&](OsmText& map) {
                    building(map);
                    map.way(21, {{-6, 0, 0}, {6, 0, 0}}, "highway=footway|tunnel=building_passage");
                }) < 80);
        QVERIFY(lengthWith([](OsmText& map) { map.box(42, -6, -30, 6, 30, "natural=water"); }) < 80);
        QVERIFY(lengthWith(fence) < 80);
        QVERIFY(lengthWith([&](OsmText& map) {
                    fence(map);
                    map.node({0, 0, 0}, "barrier=gate|access=private");
                }) > 95);
    }

    void roomsAreReachedByStairsAndLift() {
        const ImportedMap imported = read(withRooms());
        QCOMPARE(causesOf(imported), "");
        const CheckedCampus campus(imported.project);
        QCOMPARE(campus.problems(), "");
        const Place &below = *campus.finder().search("0.01").at(0), &above = *campus.finder().search("1.01").at(0);
        QCOMPARE(above.storey, 1);
        QCOMPARE(campus.finder().route(campus.place("Physics").spots, above, Profile::Walking).status,
                 RouteStatus::Complete);
        QCOMPARE(campus.finder().route(campus.place("Library").spots, below, Profile::StepFree).status,
                 RouteStatus::Complete);
        const Itinerary byLift = campus.finder().route(below.spots, above, Profile::StepFree);
        QVERIFY(byLift.status == RouteStatus::Unverified && byLift.uses == std::set{Climb::Lift});
        QCOMPARE(byLift.unconfirmed.size(), 1);
        VERIFY_CONTAINS(byLift.unconfirmed.first(), "1.01");
        OsmText withoutLift = withRooms();
        withoutLift.removeWay(121);
        QCOMPARE(CheckedCampus(read(withoutLift).project).route(below.name, above.name).uses, std::set{Climb::Stairs});
    }

    void whatTheMapSaysOfARoomHoldsForItsDoors() {
        using enum RouteStatus;
        for (const auto& [tag, withDoor, status] : {std::tuple("no", true, Unreachable),
                                                    {"no", false, Unreachable},
                                                    {"yes", true, Complete},
                                                    {"yes", false, Unverified},
                                                    {"limited", true, Unverified}}) {
            OsmText map = withRooms();
            map.box(130, -68, 2, -62, 8, QString("indoor=room|level=0|name=Toilet|wheelchair=") + tag);
            if (withDoor) map.node({-65, 0, 2}, "door=hinged|level=0");
            const CheckedCampus campus(read(map).project);
            QCOMPARE(campus.route("Library", "Toilet").status, Complete);
            QCOMPARE(campus.route("Library", "Toilet", Profile::StepFree).status, status);
        }
    }

    void aBrokenFeatureCostsOnlyItself() {
        OsmText map = withRooms();
        map.way(50, {{0, 0, 20}, {10, 0, 20}, OsmText::missing, {0, 0, 20}}, "building=yes|name=Clipped");
        map.way(51, {{0, 0, 30}, {10, 0, 40}, {10, 0, 30}, {0, 0, 40}, {0, 0, 30}}, "building=yes|name=Crossed");
        map.box(52, 20, 20, 30, 30, {});
        map.multipolygon(2, 52, 777, "building=yes|name=Incomplete");
        map.box(53, -70, 2, -60, 10, "indoor=room|level=0.5|name=Half");
        const ImportedMap imported = read(map);
        QCOMPARE(imported.buildings, 2);
        QCOMPARE(imported.leftOut.size(), 4);
        for (const char* part : {"Clipped", "lacks some of its points", "Crossed", "crosses itself", "Incomplete",
                                 "“0.5”, is no whole storey"})
            VERIFY_CONTAINS(causesOf(imported), part);
    }

    void badFilesAreRefusedWithTheCause() {
        const QByteArray good = smallUniversity().bytes();
        VERIFY_CONTAINS(errorOf(read(good.first(good.size() / 2))), "damaged or cut short");
        VERIFY_CONTAINS(errorOf(read(gzipped(good).chopped(200))), "damaged or cut short");
        VERIFY_CONTAINS(errorOf(read("<html>Too many requests</html>")), "not OpenStreetMap data");
        VERIFY_CONTAINS(errorOf(read(good, {9.9, 49.99, 10.1, 50.01})), "at most 5 km across");
        VERIFY_CONTAINS(errorOf(read(good, {11, 50, 11.01, 50.01})), "no buildings and no paths");
    }

    void aNewerMapKeepsWhatStaffChanged() {
        OsmText map = smallUniversity();
        map.box(12, -10, 30, 10, 45, "building=yes|name=Shed");
        map.box(13, 20, 30, 35, 45, "building=yes|name=Deleted here");
        Project project = read(map).project;
        const auto idOf = [&](const char* source) { return objectsFrom(project, source).at(0).id; };
        const ObjectId library = idOf("way/10"), physics = idOf("way/11");
        makeColleges(project, {library, physics});
        changeObject(project, project.map()->id, library, [](Object& object) { object.as<Building>()->storeys = 7; });
        removeObjects(project, project.map()->id, {idOf("way/13")});
        const ObjectId bench = addObject(project, project.map()->id, {.data = Prop{kitModel("bench")}});
        const CourseId course = project.courseId();
        const QList<College> colleges = project.colleges;

        map.box(10, -70, -10, -40, 10, "building=university|name=Library|building:levels=3");
        map.box(11, 40, -10, 70, 10, "building=university|name=Physics|building:levels=5");
        map.removeWay(12);
        map.box(14, -40, 30, -25, 45, "building=yes|name=New");
        const Project fresh = read(map).project;
        const MapChanges changes = updateFromMap(project, fresh);
        QVERIFY(changes.added == 1 && changes.removed == 1 && changes.kept >= 1);
        QCOMPARE(project.map()->find(library)->as<Building>()->storeys, 7);
        QCOMPARE(project.map()->find(physics)->as<Building>()->storeys, 5);
        QVERIFY(objectsFrom(project, "way/12").isEmpty() && objectsFrom(project, "way/13").isEmpty() &&
                project.map()->find(bench));
        QVERIFY(project.courseId() == course && project.colleges == colleges);
        const Project once = project;
        updateFromMap(project, fresh);
        QVERIFY(project == once);
    }

    void theCommandMakesAProjectThatPassesTheCheck() {
        const QString file = writeFixture(m_folder.filePath("rooms.osm"), withRooms().bytes()),
                      folder = m_folder.filePath("made");
        const Ran made = runProgram("quadrangle", {"import-map", file, "-o", folder, "--json"});
        QVERIFY2(made.status == 0 && made.json()["buildings"] == 2, qUtf8Printable(made.out + made.err));
        const Ran checked = runProgram("quadrangle", {"check", folder});
        QVERIFY2(checked.status == 0, qUtf8Printable(checked.out + checked.err));
        const QJsonValue place =
            runProgram("quadrangle", {"places", folder, "--find", "physics", "--json"}).json().value("places")[0];
        VERIFY_NEAR(place["lat"].toDouble(), 50, 1e-6);
        VERIFY_NEAR(place["lon"].toDouble(), 10.000767, 3e-6);
        QCOMPARE(runProgram("quadrangle", {"import-map", file, "--into", folder, "--json"})
                     .json()
                     .value("changes")["changed"]
                     .toInt(-1),
                 0);
    }

    void realMapsKeepEveryBuilding_data() {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<int>("buildings");
        QTest::newRow("Dresden") << "*dresden*" << 1;
        QTest::newRow("Chengdu") << "*chengdu*" << 391;
        QTest::newRow("Rockville") << "*rockville*" << 73;
        QTest::newRow("Helsinki") << "*helsinki*" << 446;
    }

    /// The numbers are those of `osmium export`.
    void realMapsKeepEveryBuilding() {
        NEED_TEST_DATA();
        QFETCH(QString, pattern);
        QFETCH(int, buildings);
        const QString path = QDir(testData("maps")).entryInfoList({pattern}).at(0).filePath();
        Progress progress;
        GeoBox area = surveyMap(path, progress).orThrow().whole;
        area = GeoBox::of(area.inMetres(area.origin()).grown(400), area.origin());
        QCOMPARE(importMap(path, area, progress).orThrow().buildings, buildings);
    }
};

QUAD_TEST(MapImportTest)

} // namespace quad

#include "MapImportTest.moc"
