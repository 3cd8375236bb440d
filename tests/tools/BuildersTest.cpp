#include "editor/bake/Baker.h"
#include "editor/document/CopyPaste.h"
#include "editor/document/Edits.h"
#include "editor/tools/Arrange.h"
#include "editor/tools/CarriedObjects.h"
#include "editor/tools/CharacterMarks.h"
#include "editor/tools/HandleDrags.h"
#include "editor/tools/OpeningTool.h"
#include "editor/tools/OutlineTool.h"
#include "editor/tools/PlaceTool.h"
#include "editor/tools/Rooms.h"
#include "editor/tools/SelectTool.h"
#include "editor/tools/TerrainTool.h"
#include "runtime/assets/Ground.h"
#include "runtime/nav/Path.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

namespace quad {

class BuildersTest : public QObject {
    Q_OBJECT

    /// An empty scene, seen from straight above at 100 pixels a metre.
    struct Table {
        Document document{{{}, {{}, {}, {}, {Scene{SceneId{1}}, Scene{SceneId{2}}}}}};
        ModelLibrary library;
        ToolContext context{document, library, [](QVector3D p) { return QPointF(p.x(), p.z()) * 100; },
                            [](QVector3D) { return 0.01F; }};
        SelectTool select{context};

        ObjectId add(const Object& object) {
            document.edit("add", [&](Project& p, Selection& at) { at.pick({addObject(p, at.scene, object)}); });
            return document.selection().object;
        }

        ObjectId add(const char* piece, float x, float z) {
            return add({.position = {x, 0, z}, .data = Prop{kitModel(piece)}});
        }

        const Object& operator[](ObjectId id) const { return *document.scene()->find(id); }

        NavMeshPtr bake() {
            Progress progress;
            return Baker()
                .bake(gatherBakeInput(library, document.file(), *document.scene()).orThrow(), progress)
                .orThrow()
                .mesh;
        }

        void drawRoom(QPointF from, QPointF to) {
            OutlineTool tool(context, Room());
            stroke(tool, {from, to});
        }

        void makeIsland() {
            document.edit("island", [](Project& p, Selection& at) {
                p.scenes[0].kind = SceneKind::Map;
                growIsland(p, at.scene, 5);
            });
        }

        Ground ground() const { return Ground(*document.scene()->first<Terrain>()->as<Terrain>()); }

        void brush(Brush kind, const std::vector<QPointF>& points) {
            TerrainTool tool(context, kind);
            stroke(tool, points);
        }
    };

    static ToolInput at(QPointF p, bool shift = false) {
        return {{{float(p.x()), 90, float(p.y())}, -up}, p * 100, shift};
    }

    static void stroke(Tool& tool, const std::vector<QPointF>& points, bool shift = false) {
        const auto drag = tool.press(at(points[0], shift));
        if (!drag) return tool.click(at(points[0], shift));
        for (size_t i = 1; i < points.size(); ++i) drag->move(at(points[i], shift));
        if (points.size() > 1)
            drag->finish();
        else
            drag->tap();
    }

private slots:

    void aDoorJoinsTwoRoomsThatShareAWall() {
        Table table;
        table.drawRoom({-6, -3}, {0.1, 3.05});
        table.drawRoom({5, 2}, {0, -2});
        QCOMPARE(findPath(*table.bake(), QVector3D(-3, 0, 0), QVector3D(3, 0, 0)).status, PathStatus::Unreachable);
        OpeningTool(table.context, OpeningKind::Window).click(at({-0.3, -1}));
        QCOMPARE(findPath(*table.bake(), QVector3D(-3, 0, 0), QVector3D(3, 0, 0)).status, PathStatus::Unreachable);
        OpeningTool(table.context, OpeningKind::Door).click(at({-0.3, 1}));
        VERIFY_NEAR(findPath(*table.bake(), QVector3D(-3, 0, 1), QVector3D(3, 0, 1)).length, 6, 0.01);
    }

    void anOutlineOfEitherWindingGetsAFloorAndWallsThatFaceIn() {
        for (const bool reversed : {false, true}) {
            Table table;
            std::vector<QPointF> corners{{0, 0}, {8, 0}, {8, 3}, {3, 3}, {3, 7}, {0, 7}, {0, 0}};
            if (reversed) std::ranges::reverse(corners);
            OutlineTool tool(table.context, Room());
            for (const QPointF corner : corners) stroke(tool, {corner});
            QVERIFY(tool.spent());
            const NavMeshPtr mesh = table.bake();
            QVERIFY(mesh->snap({7, 0, 1.5F}, 0) && mesh->snap({1.5F, 0, 6}, 0) && !mesh->snap({6, 0, 6}, 0));
            VERIFY_NEAR(table.context.raycast({{-5, 2, 1}, {1, 0, 0}}).value_or(SceneHit()).position.x(), 8, 1e-3);
        }
    }

    void clickedWallsArePulledToRightAngles() {
        Table table;
        OutlineTool tool(table.context, Room());
        for (const QPointF corner : {QPointF(-4, -3), {4, -2.5}, {3.5, 3}, {-3.5, 3.5}, {-4, -3}})
            stroke(tool, {corner});
        QCOMPARE(table.document.selected()->as<Room>()->corners,
                 (QList<QVector3D>{{-4, 0, -3}, {4, 0, -3}, {4, 0, 3}, {-4, 0, 3}}));
        const QList<QVector3D> slanted{{}, {4, 0, 3}};
        VERIFY_NEAR(dot(squaredCorner(slanted, {1.25F, 0, 7}) - slanted[1], slanted[1]), 0, 0.01);
        QCOMPARE(squaredCorner({{}}, {4, 0, 3}), slanted[1]);
    }

    void aRoomsHandlesDifferInShape() {
        Table table;
        table.drawRoom({-4, -3}, {4, 3});
        OpeningTool(table.context, OpeningKind::Door).click(at({2, 2.8}));
        OpeningTool(table.context, OpeningKind::Window).click(at({-2, -2.8}));
        Overlay overlay;
        drawHandles(table.context, overlay);
        using Symbol = Overlay::Symbol;
        const auto count = [&](Symbol symbol) {
            return std::ranges::count(overlay.markers, symbol, &Overlay::Marker::symbol);
        };
        QVERIFY(count(Symbol::Square) == 4 && count(Symbol::Plus) == 4);
        for (const Symbol symbol : {Symbol::Arrows, Symbol::Turn, Symbol::Door, Symbol::Window})
            QCOMPARE(count(symbol), 1);
    }

    void whatStandsOnATableGoesWithIt() {
        Table table;
        table.drawRoom({-6, -6}, {6, 6});
        const ObjectId rug = table.add("rug-long", 0, 0), desk = table.add("table-long", 0, 0),
                       stool = table.add("stool", 0.5F, 0);
        PlaceTool(table.context, objectFor(*findKitPiece("laptop"))).click(at({1, 0}));
        const ObjectId laptop = table.document.selection().object;
        const float top = table[laptop].position.y();
        QVERIFY(top > 0.7F);
        table.document.select(rug);
        QVERIFY(objectsCarriedBySelection(table.context).isEmpty());
        stroke(table.select, {{-1, -0.2}, {-1, 2.8}});
        QCOMPARE(table[laptop].position, QVector3D(1, top, 3));
        stroke(table.select, {{0, 3.7}, {2, 3}});
        QVERIFY(table[desk].rotation.y() == 90 && table[laptop].rotation.y() == 90);
        QCOMPARE(table[laptop].position, QVector3D(0, top, 2));
        QCOMPARE(table[stool].position, QVector3D(0.5F, 0, 0));
        table.document.selectAll({desk, stool});
        alignSelection(table.context, 2, Side(0));
        QVERIFY(table[desk].position.z() < 2);
        VERIFY_NEAR(table[laptop].position.z(), table[desk].position.z() - 1, 0.002);
    }

    void aRoomCarriesWhatIsInIt() {
        Table table;
        table.drawRoom({-4, -3}, {4, 3});
        const ObjectId room = table.document.selection().object, sofa = table.add("sofa", 2, 2),
                       outside = table.add("chair", 6, 0),
                       locked = table.add({.position = {-2, 0, 2}, .data = Prop{kitModel("lamp")}, .locked = true}),
                       poster = table.add({.position = {1, 1.5F, -3}, .data = Prop{kitModel("poster")}}),
                       neighbours = table.add(
                           {.position = {-1, 1.5F, -3}, .rotation = {0, 180, 0}, .data = Prop{kitModel("poster")}});
        Character walker;
        walker.points = {{{-3, 0, 1}}};
        const ObjectId person = table.add({.position = {-2, 0, -2}, .data = walker});
        table.document.select(room);
        const Project before = table.document.project();
        stroke(table.select, {{0, 0}, {0, 10}});
        QCOMPARE(table[sofa].position, QVector3D(2, 0, 12));
        QCOMPARE(table[poster].position, QVector3D(1, 1.5F, 7));
        QCOMPARE(table[person].as<Character>()->points[0].position, QVector3D(-3, 0, 11));
        for (const ObjectId id : {outside, locked, neighbours}) QVERIFY(table[id] == *before.scenes[0].find(id));
        table.document.history().undo();
        QVERIFY(table.document.project() == before);
    }

    void aDraggedCollegeStaysOnTheGroundOrSwaps() {
        Table table;
        table.makeIsland();
        const ObjectId west = table.add({.position = {-30, 3, 0}, .data = Anchor()}),
                       east = table.add({.position = {10, 3, 0}, .data = Anchor{8}});
        table.add({.position = {-10, 3, 25}, .data = Prop{kitModel("tree")}});
        const CollegeId first = table.document.project().collegeAt(west)->id,
                        second = table.document.project().collegeAt(east)->id;
        for (const QPointF place : {QPointF(4, 0), QPointF(-10, 25)}) {
            stroke(table.select, {{-30, 0}, place});
            QCOMPARE(table[west].position, QVector3D(float(place.x()), 3, float(place.y())));
            table.document.history().undo();
        }
        stroke(table.select, {{-30, 0}, {-5, 0}, {11, 1}});
        QVERIFY(table.document.project().collegeAt(east)->id == first &&
                table.document.project().collegeAt(west)->id == second);
        QVERIFY(table[west].position == QVector3D(-30, 3, 0) && table[east].position == QVector3D(10, 3, 0));
        PlaceTool(table.context, {.data = Anchor()}).click(at({10, 0}));
        QCOMPARE(table.document.selected()->position.y(), 3.0F);
    }

    void peopleArePlacedInTheirOwnRoles() {
        for (const auto& [piece, preset] :
             {std::pair("person-guard", Preset::Guard), std::pair("person-guide", Preset::Guide),
              std::pair("person-receptionist", Preset::Receptionist)}) {
            const Object object = objectFor(*findKitPiece(piece));
            const Character &placed = *object.as<Character>(), wanted = characterPreset(preset);
            QVERIFY2(object.name == labelOf(preset) && placed.title == wanted.title && placed.mode == wanted.mode &&
                         placed.receptionist == wanted.receptionist && placed.model.kit == piece,
                     piece);
        }
    }

    void cornersAreMovedAddedAndRemovedWhileDoorsStay() {
        Table table;
        table.drawRoom({-4, -3}, {4, 3});
        OpeningTool(table.context, OpeningKind::Door).click(at({2, 2.8}));
        const auto room = [&] { return *table.document.selected()->as<Room>(); };
        const auto door = [&] {
            const auto ends = room().perimeter().wallEnds(room().openings[0].wall);
            return ends[0] + unit(ends[1] - ends[0]) * room().openings[0].along;
        };
        stroke(table.select, {{-4, 3}, {-6.1, 3}});
        QVERIFY(room().corners.contains(QVector3D(-6, 0, 3)));
        stroke(table.select, {{0, -3}, {0, -5}});
        QCOMPARE(room().corners.size(), 5);
        table.select.doubleClick(at({-4, -3}));
        QCOMPARE(room().corners.size(), 4);
        QVERIFY((door() - QVector3D(2, 0, 3)).length() < 0.02F);
    }

    void brushesFadeToTheirRimAndCarryWhatStandsThere() {
        Table table;
        table.makeIsland();
        const ObjectId tree = table.add({.position = {0, 3, 0}, .data = Prop{kitModel("tree")}});
        const int steps = table.document.history().count();
        table.brush(Brush::Raise, {{-3, 0}, {0, 0}, {5, 0}});
        QCOMPARE(table.document.history().count(), steps + 1);
        const float top = table.ground().heightAt({}), flank = table.ground().heightAt({0, 0, 8});
        QVERIFY(top > 4 && flank > 3.05F && flank < top && table.ground().heightAt({0, 0, 20}) == 3);
        VERIFY_NEAR(table[tree].position.y(), top, 0.01);
        table.brush(Brush::Smooth, {{1, 1}});
        QVERIFY(table.ground().heightAt({}) < top);
        table.brush(Brush::Flatten, {{0, 25}, {0, -12}, {0, 12}});
        VERIFY_NEAR(table.ground().heightAt({}), 3, 0.02);
        table.brush(Brush::Lower, {{1, 1}});
        QVERIFY(table.ground().heightAt({}) < 2.6F);
    }

    void paintPathsAndTreesKeepToTheirPlaces() {
        Table table;
        table.makeIsland();
        const auto painted = [&] { return uchar(table.ground().terrain().painted.at(4 * (Terrain::samples / 2) + 3)); };
        table.brush(Brush::Paint, {{-8, 0}, {8, 0}});
        QVERIFY(painted() > 200);
        table.brush(Brush::Path, {{-30, 0}, {30, 0}});
        table.brush(Brush::Trees, {{-30, 0}, {30, 0}, {30, 105}});
        const QList<ObjectPtr> objects = table.document.scene()->objects.mid(1);
        QVERIFY(objects.size() > 15);
        for (const ObjectPtr& tree : objects) {
            QVERIFY(tree->position.y() > 0.5F && !table.ground().nearTrail(tree->position, 1));
            VERIFY_NEAR(tree->position.y(), table.ground().heightAt(tree->position), 0.01);
        }
        table.brush(Brush::Erase, {{0, -10}, {0, 10}, {0, -10}});
        QVERIFY(painted() < 20 && table.ground().terrain().trails.isEmpty());
    }

    void aBoxSelectsAndAGroupMovesTurnsAndScalesAsOne() {
        Table table;
        table.drawRoom({-8, -8}, {8, 8});
        const ObjectId left = table.add("chair", -2, 0), right = table.add("chair", 2, 0),
                       far = table.add("chair", 0, 5);
        stroke(table.select, {{-4, -2}, {4, 2}}, true);
        QCOMPARE(table.document.selection().objects(), (QList{left, right}));
        table.document.edit("group", [](Project& p, Selection& s) { groupObjects(p, s.scene, s.objects()); });
        table.select.click(at({0, 5}));
        stroke(table.select, {{2, 0}, {2, -1}});
        QCOMPARE(table[left].position, QVector3D(-2, 0, -1));
        table.context.settings->gizmo = GizmoMode::Rotate;
        stroke(table.select, {{0.594, -0.406}, {0.594, -1.594}});
        QCOMPARE(table[left].position, QVector3D(0, 0, 1));
        QCOMPARE(table[left].rotation.y(), 90.0F);
        table.context.settings->gizmo = GizmoMode::Scale;
        stroke(table.select, {{0, -1}, {1.2, -1}});
        QCOMPARE(table[right].position, QVector3D(0, 0, -5));
        QCOMPARE(table[right].scale, QVector3D(2, 2, 2));
        QCOMPARE(table[far].position, QVector3D(0, 0, 5));
    }

    void anArrowMovesAlongItsAxisAndLockedThingsStay() {
        Table table;
        const ObjectId chair = table.add("chair", 0, 0);
        table.context.settings->snapToGrid = true;
        stroke(table.select, {{0.8, 0}, {2.1, 3}});
        QCOMPARE(table[chair].position, QVector3D(1.25F, 0, 0));
        table.document.edit("lock", [&](Project& p, Selection& s) {
            changeObject(p, s.scene, chair, [](Object& o) { o.locked = true; });
        });
        stroke(table.select, {{1.25, 0}, {4, 4}});
        QCOMPARE(table[chair].position, QVector3D(1.25F, 0, 0));
    }

    void aligningAndDistributingGoByTheBoxes() {
        Table table;
        const QList ids{table.add("chair", 0, 0), table.add("sofa", 2, 1), table.add("table", 9, 3)};
        table.document.selectAll(ids);
        alignSelection(table.context, 2, Side::Low);
        distributeSelection(table.context, 0);
        const auto boxes = table.context.selectedEntries();
        VERIFY_NEAR(boxes[2]->bounds.low.z(), boxes[0]->bounds.low.z(), 2e-3);
        VERIFY_NEAR(boxes[1]->bounds.low.x() - boxes[0]->bounds.high.x(),
                    boxes[2]->bounds.low.x() - boxes[1]->bounds.high.x(), 2e-3);
    }

    void clickingAWallHangsAPosterAndBacksAShelfOntoIt() {
        Table table;
        table.drawRoom({-4, -3}, {4, 3});
        for (const auto& [piece, place] :
             {std::pair("poster", QVector3D(-4, 1.4F, 0)), std::pair("bookshelf", QVector3D(-3.75F, 0, 0))}) {
            PlaceTool(table.context, objectFor(*findKitPiece(piece))).click({{{0, 2, 0}, {-1, 0, 0}}});
            QVERIFY((table.document.selected()->position - place).length() < 0.06F);
            QCOMPARE(table.document.selected()->rotation.y(), 90.0F);
        }
    }

    void stairsRampAndLiftEachReachTheMezzanine() {
        for (const auto& [piece, z] : {std::pair("stairs", 3.2), std::pair("ramp", 8.0), std::pair("lift", 2.8)}) {
            Table table;
            table.drawRoom({-4, -3}, {4, 17});
            table.add("mezzanine", 0, 0);
            QCOMPARE(findPath(*table.bake(), QVector3D(2, 0, 16), QVector3D(0, 1.44F, 0)).status,
                     PathStatus::Unreachable);
            PlaceTool(table.context, objectFor(*findKitPiece(piece))).click(at({0, z}));
            QVERIFY2(findPath(*table.bake(), QVector3D(2, 0, 16), QVector3D(0, 1.44F, 0)).status ==
                         PathStatus::Complete,
                     piece);
        }
    }

    void pastedObjectsReferToEachOtherAndNotToTheOriginals() {
        Table table;
        const ObjectId zone = table.add({.data = TriggerZone()});
        Character guide = characterPreset(Preset::Guide, {.points = {{{1, 0, 0}}}});
        guide.reactions[0].place = zone;
        Project project = (table.add({.data = guide}), table.document.project());
        const QList<ObjectId> copies =
            pasteObjects(project, {2}, copyObjects(project, {1}, {zone, table.document.selection().object}), {5, 0, 0});
        const Character& copy = *project.scenes[1].find(copies[1])->as<Character>();
        QCOMPARE(copy.reactions[0].place, copies[0]);
        QVERIFY(copy.dialogue[1].id != guide.dialogue[1].id &&
                copy.dialogue[0].replies[0].next == copy.dialogue[1].id &&
                copy.reactions[0].line == copy.dialogue[1].id);
        QCOMPARE(copy.points[0].position, QVector3D(6, 0, 0));
    }

    void collegesSwapAnchorsAndFitTheirPlots() {
        Table table;
        table.makeIsland();
        const ObjectId first = table.add({.position = {-30, 3, 0}, .data = Anchor{4}}),
                       second = table.add({.position = {30, 3, 0}, .data = Anchor()});
        Project project = table.document.project();
        assignCollege(project, first, project.colleges[1].id);
        QVERIFY(project.colleges[0].anchor == second && project.colleges[1].anchor == first &&
                project.scenes == table.document.project().scenes);
        fitToPlot(table.library, {}, project, first);
        const Box fitted =
            kitShape(project.colleges[1].model.kit)->bounds().mapped(project.colleges[1].transform(table[first]));
        VERIFY_NEAR(fitted.size().x(), 3.4, 0.02);
        QVERIFY(flat(fitted.centre() - table[first].position).length() < 0.01F);
    }

    void routesAndZonesAreReshaped() {
        Table table;
        table.drawRoom({-8, -8}, {8, 8});
        table.add({.position = {-6, 0, -6}, .data = Character{.loop = false, .points = {{{0, 0, 0}}, {{4, 0, 0}}}}});
        const auto character = [&] { return *table.document.selected()->as<Character>(); };
        stroke(table.select, {{2, 0}, {2, 3}});
        table.select.doubleClick(at({0, 0}));
        QVERIFY(character().points == (QList<PatrolPoint>{{{2, 0, 3}}, {{4, 0, 0}}}));
        OutlineTool zone(table.context, Character());
        stroke(zone, {{0, 0}, {4, 2}});
        stroke(table.select, {{-0.5, 1}, {2, 5}});
        stroke(table.select, {{3, 3}, {4, 4}});
        const QList<QVector3D> box = character().zone;
        QVERIFY(box.contains(QVector3D(4, 0, 4)) && box.contains(QVector3D(1, 0, -1)) &&
                box.contains(QVector3D(1, 0, 4)));
    }

    void aRouteIsDrawnAsWalkedAndRedWhereItCannotBe() {
        Table table;
        table.drawRoom({-8, -8}, {8, 8});
        table.add("sofa", 0, 0);
        Overlay overlay;
        drawPatrol({.loop = false, .points = {{{0, 0, -3}}, {{0, 0, 3}}, {{30, 0, 0}}}}, {0, 0, -3}, table.bake().get(),
                   -1, overlay);
        QVERIFY(std::ranges::any_of(overlay.topLines, [](const Overlay::Line& line) {
            return line.colour == ink::route && std::abs(line.to.x()) > 1.2F;
        }));
        QVERIFY(std::ranges::any_of(overlay.topLines, [](const Overlay::Line& line) {
            return line.colour == ink::problem && line.to.x() > 29;
        }));
    }

    void aligningTakesALinksOtherEndAlong() {
        Table table;
        const ObjectId link = table.add({.position = {3, 0, 0}, .data = NavLink{{3, 3, 1}}});
        table.document.selectAll({link, table.add("chair", -2, 0)});
        alignSelection(table.context, 0, Side(0));
        QVERIFY(table[link].position.x() < 0);
        QCOMPARE(table[link].as<NavLink>()->end - table[link].position, QVector3D(0, 3, 1));
    }
};

QUAD_TEST(BuildersTest)

} // namespace quad

#include "BuildersTest.moc"
