#include "runtime/nav/Path.h"
#include "tests/nav/VisibilityOracle.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"
#include "tests/support/Worlds.h"
#include "tests/wayfinding/Campuses.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>

namespace quad {

/// Routes across scenes, storeys and open ground.
class RoutesTest : public QObject {
    Q_OBJECT

    static ObjectId addSpot(Project& project, SceneId scene, const QString& name, QVector3D position) {
        return addObject(project, scene, {.name = name, .position = position, .data = TriggerZone{{1, 1, 1}}});
    }

    /// Level ground of 80 × 80 m, with "West" and "East" 50 m apart.
    static Project field() {
        Project project;
        const SceneId map = addScene(project, SceneKind::Map);
        addObject(project, map, {.data = GroundArea{boxCorners(80, 80), {}, Cover::Land}});
        addObject(project, map, {.name = "West", .position = {-25, 0, 0}, .data = Spawn()});
        addSpot(project, map, "East", {25, 0, 0});
        return project;
    }

    /// A hall of 16 × 10 m on each storey, with "Room N" on storey N and nothing to go up by.
    static Project tower(int storeys, float turn = 0) {
        Project project = field();
        const Building building{
            .corners = boxCorners(16, 10), .storeys = storeys, .entrances = {{OpeningKind::Door, 2, 8, 1.8F}}};
        const SceneId inside =
            drawInside(project, addObject(project, project.map()->id,
                                          {.name = "Tower", .rotation = {0, turn, 0}, .data = building}));
        for (int storey = 0; storey < storeys; ++storey)
            addObject(project, inside,
                      {.name = QString("Room %1").arg(storey),
                       .position = QVector3D(6, project.scene(inside)->levelOf(storey), -3),
                       .data = Room{.corners = boxCorners(4, 4), .openings = {{OpeningKind::Door, 2, 2, 1.2F}}}});
        return project;
    }

    static double lengthOfLegs(const Itinerary& route) {
        double length = 0;
        for (const RouteLeg& leg : route.legs) length += planLength(leg.points);
        return length;
    }

    /// Tries every order of doorways, with lengths from the oracle.
    static double bruteForceLength(const RouteFinder& finder, const std::map<SceneId, VisibilityOracle>& oracles,
                                   const Place& from, const Place& to) {
        struct Node {
            SceneId scene;
            NavPoint point;
        };

        const auto nodeOf = [&](SceneId scene, const std::optional<NavPoint>& point) {
            if (!point) throw std::runtime_error("a door or a place has no floor");
            return Node{scene, *point};
        };
        const std::vector<Doorway>& doorways = finder.campus().doorways();
        std::vector<Node> nodes;
        for (size_t i = 0; i < doorways.size(); ++i)
            nodes.push_back(nodeOf(doorways[i].from.scene, finder.footholds().ofDoorway(i, Profile::Walking)));
        for (const Place* end : {&from, &to})
            nodes.push_back(nodeOf(end->scene->id, finder.footholds().of(end->spots.front(), Profile::Walking)));
        std::vector<std::vector<double>> lengths(nodes.size(), std::vector<double>(nodes.size(), infinity));
        for (size_t i = 0; i < nodes.size(); ++i)
            for (size_t k = 0; k < nodes.size(); ++k)
                if (nodes[i].scene == nodes[k].scene)
                    lengths[i][k] = oracles.at(nodes[i].scene).length(nodes[i].point, nodes[k].point);
        for (size_t i = 0; i < doorways.size(); ++i) lengths[i][Campus::reverseOf(i)] = 0;
        for (size_t via = 0; via < nodes.size(); ++via)
            for (auto& row : lengths)
                for (size_t k = 0; k < nodes.size(); ++k) row[k] = std::min(row[k], row[via] + lengths[via][k]);
        return lengths[nodes.size() - 2].back();
    }

    /// Halls with walls across them, whose doors lead to one another in a ring and at random.
    static Project maze(quint64 seed) {
        constexpr int halls = 5;
        SeededRandom random(seed);
        Project project;
        for (int i = 0; i < halls; ++i) addInside(project, "Hall");
        std::array<QList<Opening>, halls> doors;
        for (int link = 0; link < halls + 3; ++link) {
            const int from = link % halls, to = (from + (link < halls ? 1 : 1 + random.below(halls - 1))) % halls;
            for (const auto& [own, other] : {std::pair(from, to), std::pair(to, from)}) {
                const int count = int(doors[own].size());
                doors[own].append({OpeningKind::Door, count % 4, (count < 4 ? 2.0F : 9.0F) + random.between(0, 4), 1.2F,
                                   project.scenes[other].id});
            }
        }
        for (int i = 0; i < halls; ++i) {
            const SceneId id = project.scenes[i].id;
            addObject(project, id, {.data = Room{.corners = boxCorners(16, 16), .openings = doors[i]}});
            for (int wall = 0; wall < 3; ++wall)
                addObject(project, id,
                          {.position = {random.between(-2, 2), 0, random.between(-2, 2)},
                           .rotation = {0, random.between(0, 180), 0},
                           .data = Room{.corners = {{-3, 0, 0}, {3, 0, 0}}, .closed = false}});
            addSpot(project, id, QString("Spot %1").arg(i), {6, 0, random.between(-6, 6)});
        }
        return project;
    }

private slots:

    void routesAreAsShortAsABruteForceSearchFinds() {
        for (const quint64 seed : {1, 2, 3}) {
            const CheckedCampus campus(maze(seed));
            std::map<SceneId, VisibilityOracle> oracles;
            for (const Scene& scene : campus.finder().campus().project().scenes)
                oracles.try_emplace(scene.id, *campus.finder().footholds().meshOf(scene.id, Profile::Walking));
            for (int from = 0; from < 5; ++from)
                for (int to = from + 1; to < 5; ++to) {
                    const Place &start = campus.place(QString("Spot %1").arg(from)),
                                &goal = campus.place(QString("Spot %1").arg(to));
                    const Itinerary route = campus.route(start.name, goal.name);
                    QCOMPARE(route.status, RouteStatus::Complete);
                    VERIFY_NEAR(lengthOfLegs(route), bruteForceLength(campus.finder(), oracles, start, goal), 0.02);
                }
        }
    }

    void everyPlaceOfTheSampleIsReachedAlsoStepFree() {
        const QTemporaryDir folder;
        const ProjectFile sample = sampleIn(folder.filePath("sample"));
        const CheckedCampus campus(sample.project, sample.path);
        QCOMPARE(campus.problems(), "");
        int rooms = 0;
        for (const Place& place : campus.finder().places()) {
            rooms += place.kind == PlaceKind::Room && place.building == "Student Centre";
            for (const Profile profile : bothProfiles) {
                const Itinerary route = campus.finder().route(campus.finder().start(), place, profile);
                QVERIFY2(route.status == RouteStatus::Complete, qUtf8Printable(place.name));
                QVERIFY2(profile == Profile::Walking || !route.uses.contains(Climb::Stairs),
                         qUtf8Printable(place.name));
                QVERIFY(route.legs.back().scene == place.scene->id && !route.directions.isEmpty());
            }
        }
        QVERIFY(rooms >= 20);
        const Itinerary upstairs = campus.route("Pathfinding Lab", "Seminar Room"),
                        byLift = campus.route("Pathfinding Lab", "Seminar Room", Profile::StepFree);
        QVERIFY(upstairs.uses.size() == 1 && byLift.uses == std::set{Climb::Lift});
    }

    void stairsFitAnyStoreyAtAnyAngle() {
        SeededRandom random(5);
        for (int round = 0; round < 6; ++round) {
            Project project = tower(2, random.between(0, 360));
            Scene& inside = project.scenes.last();
            const float height = random.between(2.8F, 4.6F);
            changeStorey(inside, {0, {}, height});
            addObject(project, inside.id,
                      {.position = {-3, 0, 0},
                       .rotation = {0, random.between(-110, -70), 0},
                       .data = Stairs{.length = round % 2 == 0 ? 3.0F : 3.6F}});
            const CheckedCampus campus(project);
            const Itinerary route = campus.route("West", "Room 1");
            QVERIFY2(route.uses == std::set{Climb::Stairs}, qUtf8Printable(campus.problems()));
            VERIFY_NEAR(route.legs.back().points.back().y(), height, 0.1);
            VERIFY_CONTAINS(route.directions.join('\n'), "stairs");
            QVERIFY(!campus.route("West", "Room 1", Profile::StepFree));
            VERIFY_CONTAINS(campus.problems(),
                            "“Room 1” in “Tower” cannot be reached step-free. No lift or ramp leads to “Floor 1”.");
        }
    }

    void aLiftServesEveryStoreyWhereverItIsMoved() {
        Project project = tower(4);
        const SceneId inside = project.scenes.last().id;
        VERIFY_CONTAINS(CheckedCampus(project).problems(),
                        "Students cannot walk to “Room 3” in “Tower”. No stairs, ramp or lift lead to “Floor 3”.");
        const ObjectId lift = addObject(project, inside, {.data = LiftShaft{0, 3}});
        SeededRandom random(6);
        for (int round = 0; round < 3; ++round) {
            changeObject(project, inside, lift, [&](Object& moved) {
                moved.position = {random.between(-5, 0), 0, random.between(-2, 1)};
                moved.rotation.setY(random.between(0, 360));
            });
            const CheckedCampus campus(project);
            QCOMPARE(campus.problems(), "");
            const Itinerary route = campus.route("Room 3", "Room 1", Profile::StepFree);
            QVERIFY(route.status == RouteStatus::Complete && route.uses == std::set{Climb::Lift});
            QCOMPARE(route.directions.filter("lift").size(), 1);
        }
    }

    void theNearestOfEqualPlacesComesFirst() {
        Project project = tower(3);
        const Scene inside = project.scenes.last();
        addObject(project, inside.id, {.data = LiftShaft{0, 2}});
        for (int storey = 0; storey < 3; ++storey) addSpot(project, inside.id, "WC", {-5, inside.levelOf(storey), 3});
        const CheckedCampus campus(project);
        for (int storey = 0; storey < 3; ++storey) {
            const Whereabouts here{inside.id, {4, inside.levelOf(storey), 3}};
            QCOMPARE(campus.finder().search("wc", here).at(0)->storey, storey);
            const Itinerary toLift =
                campus.finder().route({here}, *campus.finder().search("elevator").at(0), Profile::StepFree);
            QVERIFY(toLift && toLift.uses.empty() && toLift.length < 6);
        }
    }

    void aDirectionCountsDown() {
        const Itinerary route = CheckedCampus(field()).route("West", "East");
        QCOMPARE(route.directionAt(0, 1), "Go straight on for 50 m.");
        QCOMPARE(route.directionAt(0, 38), "Go straight on for 12 m.");
        QCOMPARE(route.directionAt(1, 50), "You have reached “East”.");
    }

    void aRampIsStepFree() {
        Project project = tower(2);
        addObject(project, project.scenes.last().id,
                  {.position = {-6.9F, 0, -3.2F}, .data = Stairs{.ramp = true, .length = 7, .width = 1.6F}});
        project.scenes.last().objects.removeIf([](const ObjectPtr& object) { return object->name == "Room 0"; });
        for (const ObjectPtr& object : QList(project.scenes.last().objects))
            changeObject(project, project.scenes.last().id, object.id(), [](Object& changed) {
                if (auto* room = changed.as<Room>(); room && room->corridor) room->corners = boxCorners(30, 20);
                if (changed.name == "Room 1") changed.position.setX(12);
            });
        const CheckedCampus campus(project);
        QCOMPARE(campus.route("West", "Room 1", Profile::StepFree).uses, std::set{Climb::Ramp});
    }

    void aCopiedStoreyIsJoinedByStairsAndRenumbered() {
        Project project = tower(2);
        const SceneId inside = project.scenes.last().id;
        addObject(project, inside, {.position = {-4, 0, -1}, .data = Stairs{.length = 3.6F}});
        changeObject(project, inside, project.scenes.last().objects[3].id(),
                     [](Object& room) { room.as<Room>()->number = "1.04"; });
        QCOMPARE(duplicateStorey(project, inside, 1), 2);
        const CheckedCampus campus(project);
        const Place& copy = *campus.finder().search("2.04").at(0);
        QVERIFY(copy.storey == 2 && campus.finder().route(campus.finder().start(), copy, Profile::Walking));
    }

    void theCauseIsNamedForARoomThatCannotBeEntered() {
        const auto problemsWith = [](const QList<Opening>& doors) {
            Project project = tower(1);
            changeObject(project, project.scenes.last().id, project.scenes.last().objects.last().id(),
                         [&](Object& room) { room.as<Room>()->openings = doors; });
            return CheckedCampus(project).problems();
        };
        QCOMPARE(problemsWith({}), "Students cannot walk to “Room 0” in “Tower”. It has no door.");
        VERIFY_CONTAINS(problemsWith({{OpeningKind::Door, 2, 2, 0.7F}}),
                        "step-free. Its door is 0.7 m wide, and must be 0.85 m.");
        VERIFY_CONTAINS(problemsWith({{OpeningKind::Door, 2, 2, 1.2F, {}, DoorAccess::Barred}}),
                        "wheelchairs cannot pass");
        QCOMPARE(problemsWith({{OpeningKind::Door, 2, 2, 0.9F}}), "");
    }

    void aDoorMayOpenWhereTwoOfTheNeighboursWallsMeet() {
        Project project;
        const SceneId inside = addInside(project, "House");
        addObject(project, inside,
                  {.name = "Hall", .data = Room{.corners = {{-4, 0, 0}, {0, 0, 0}, {4, 0, 0}, {4, 0, 3}, {-4, 0, 3}}}});
        addObject(project, inside,
                  {.name = "Office",
                   .position = {0, 0, -2},
                   .data = Room{.corners = boxCorners(4, 4), .openings = {{OpeningKind::Door, 2, 2, 0.9F}}}});
        QVERIFY(CheckedCampus(project).route("Hall", "Office", Profile::StepFree));
    }

    void studentsPreferPathsUnlessTheDetourIsLong() {
        const auto walkWithBend = [](float bend) {
            Project project = field();
            addObject(project, project.map()->id,
                      {.data = Way{{{-25, 0, 0}, {-25, 0, bend}, {25, 0, bend}, {25, 0, 0}}}});
            return CheckedCampus(project).route("West", "East").length;
        };
        QVERIFY(walkWithBend(12) > 66);
        VERIFY_NEAR(walkWithBend(35), 50, 1);
    }

    void waterAndFencesAreCrossedOnlyWhereAWayDoes() {
        Project project = field();
        const SceneId map = project.map()->id;
        addObject(project, map, {.data = GroundArea{boxCorners(10, 90), {}, Cover::Water}});
        VERIFY_CONTAINS(CheckedCampus(project).problems(), "Students cannot walk to “East”");
        VERIFY_CONTAINS(CheckedCampus(project).problems(), "ends the way 30 m to its west.");
        const ObjectId bridge = addObject(project, map, {.position = {0, 0, 20}, .data = Way{{{-8, 0, 0}, {8, 0, 0}}}});
        QVERIFY(CheckedCampus(project).route("West", "East", Profile::StepFree).length > 60);
        const auto changed = [&](const std::function<void(Way&)>& change) {
            Project copy = project;
            changeObject(copy, map, bridge, [&](Object& object) { change(*object.as<Way>()); });
            return copy;
        };
        const CheckedCampus stepped(changed([](Way& way) { way.form = WayKind::Steps; }));
        QVERIFY(stepped.route("West", "East").uses.contains(Climb::Stairs) &&
                !stepped.route("West", "East", Profile::StepFree));
        QVERIFY(!CheckedCampus(changed([](Way& way) { way.access = WayAccess::Nobody; })).route("West", "East"));
        addObject(project, map, {.position = {15, 0, 0}, .data = Way{{{0, 0, -41}, {0, 0, 41}}, WayKind::Fence, 0.1F}});
        QVERIFY(!CheckedCampus(project).route("West", "East"));
    }

    void placesAreFoundDespiteSlips_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("name");
        const QList<std::pair<const char*, const char*>> rows{{"cafe", "Café"},
                                                              {"CAFÉ", "Café"},
                                                              {"libary", "Library"},
                                                              {"lbirary", "Library"},
                                                              {"2.04", "Physics Lab (2.04)"},
                                                              {"204", "Physics Lab (2.04)"},
                                                              {"２.０４", "Physics Lab (2.04)"},
                                                              {"phisics", "Physics Lab (2.04)"},
                                                              {"lab physics", "Physics Lab (2.04)"},
                                                              {"图书馆", "清水河图书馆"},
                                                              {"библиотека", "Library"},
                                                              {"strasse", "Hauptstraße"},
                                                              {"2.05", ""},
                                                              {"zebra", ""}};
        for (const auto& [typed, name] : rows) QTest::newRow(typed) << typed << name;
    }

    void placesAreFoundDespiteSlips() {
        QFETCH(QString, typed);
        QFETCH(QString, name);
        Project project;
        const SceneId inside = addInside(project, "House");
        for (const QString title : {"Café", "Library", "Physics Lab", "清水河图书馆", "Hauptstraße"}) {
            Object room{.name = title,
                        .data = Room{.corners = boxCorners(4, 4), .number = title == "Physics Lab" ? "2.04" : ""}};
            if (title == "Library") room.localNames = {{"ru", "Библиотека"}};
            addObject(project, inside, room);
        }
        const Campus campus(project);
        const std::vector<Place> places = placesOf(campus);
        const std::vector<const Place*> found = PlaceSearch(places).find(typed, [](const Place&) { return 0.0F; });
        QCOMPARE(found.empty() ? QString() : found.front()->name.simplified(), name);
    }

    void theCommandLineListsPlacesAndRoutes() {
        const QTemporaryDir folder;
        const QString sample = sampleIn(folder.filePath("sample")).path;
        const auto idOf = [&](const QString& text) {
            return runProgram("quadrangle", {"places", sample, "--find", text, "--json"})
                .json()
                .value("places")[0]["id"]
                .toString();
        };
        const QString from = idOf("pathfinding lab"), to = idOf("2.05");
        const QJsonValue route =
            runProgram("quadrangle", {"route", sample, "--from", from, "--to", to, "--step-free", "--json"})
                .json()
                .value("routes")[0];
        QVERIFY(route["status"] == "complete" && route["uses"].toArray() == QJsonArray{"lift"} &&
                route["legs"].toArray().size() == 4);
        const Ran wrong = runProgram(
            "quadrangle",
            {"route", sample, "--queries",
             writeFixture(folder.filePath("q.txt"), (from + " " + to + "\r\n" + from + " abc\r\n").toUtf8())});
        QCOMPARE(wrong.status, 1);
        VERIFY_CONTAINS(wrong.err, "Line 2: There is no place with the id “abc”");
    }
};

QUAD_TEST(RoutesTest)

} // namespace quad

#include "RoutesTest.moc"
