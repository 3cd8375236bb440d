#include "editor/document/Edits.h"
#include "editor/tools/DrawTools.h"
#include "editor/tools/PlaceTool.h"
#include "editor/tools/SelectTool.h"
#include "runtime/assets/gltf/GlbWriter.h"
#include "runtime/lesson/PathLesson.h"
#include "tests/support/Test.h"
#include "tests/support/Worlds.h"

namespace quad {

class ToolsTest : public QObject {
    Q_OBJECT

    /// A room with a platform and a chair, seen from straight above at 100 pixels a metre.
    struct Bench {
        Document document{{{}, {{}, {}, {}, {Scene{SceneId{1}}}}}};
        ModelLibrary library;
        ToolContext context{document, library, [](QVector3D p) { return QPointF(p.x(), p.z()) * 100; },
                            [](QVector3D) { return 0.01F; }};

        Bench() {
            for (const auto& [piece, x] :
                 {std::pair("room", 0.0F), std::pair("platform", 4.0F), std::pair("chair", -2.0F)})
                add({.position = {x, 0, 0}, .data = Prop{kitModel(piece)}});
            document.select(ObjectId());
        }

        void add(const Object& object) {
            document.edit("add", [&](Project& p, Selection& at) { at.object = addObject(p, at.scene, object); });
        }
    };

    static ToolInput over(float x, float z, bool control = false) {
        return {{{x, 20, z}, -up}, QPointF(x, z) * 100, false, control};
    }

private slots:

    void aDraggedChairFollowsTheFloorAndEscapeUndoesIt() {
        Bench bench;
        SelectTool tool(bench.context);
        auto drag = tool.press(over(-2.1F, 0));
        drag->move(over(3.93F, 0.48F, true));
        QCOMPARE(bench.document.selected()->position, QVector3D(4, 0.54F, 0.5F));
        drag.reset();
        QCOMPARE(bench.document.selected()->position, QVector3D(-2, 0, 0));
        QCOMPARE(bench.document.history().count(), 3);
    }

    void theTurnHandleTurns() {
        Bench bench;
        SelectTool tool(bench.context);
        tool.click(over(-2, 0));
        const auto drag = tool.press(over(-2, 0.7F));
        drag->move(over(0, 0));
        drag->finish();
        QCOMPARE(bench.document.selected()->rotation.y(), 90.0F);
    }

    void theFloorIsSelectedByAClickButNotDragged() {
        Bench bench;
        SelectTool tool(bench.context);
        QVERIFY(!tool.press(over(-5, 3)));
        tool.click(over(-5, 3));
        QCOMPARE(bench.document.selected()->model().kit, "room");
        tool.click(over(50, 3));
        QVERIFY(!bench.document.selected());
    }

    void aCollegeIsPlacedAtASizeThatSuitsItsMap() {
        Bench bench;
        bench.document.edit("map", [](Project& project, Selection&) { project.scenes[0].kind = SceneKind::Map; });
        PlaceTool(bench.context, {.data = Anchor()}).click(over(-5, 3));
        VERIFY_NEAR(bench.document.project().colleges.at(0).scale, 0.09, 0.011);
    }

    void anImportedModelIsPlacedOnTheFloorNotInIt() {
        const QTemporaryDir folder;
        Bench bench;
        const Asset asset{.id = {9}, .path = writeFixture(folder.filePath("sign.glb"), writeGlb(quadModel({})))};
        bench.document.edit("import", [&](Project& project, Selection&) { project.assets << asset; });
        PlaceTool(bench.context, {.data = Prop{{asset.id, {}}}}).click(over(-5, 3));
        QCOMPARE(bench.document.selected()->position, QVector3D(-5, 1, 3));
    }

    void patrolPointsAreAddedAndDragged() {
        Bench bench;
        bench.add({.data = Character()});
        RouteTool route(bench.context);
        route.click(over(-4, 3));
        route.click(over(4, 0));
        SelectTool select(bench.context);
        const auto drag = select.press(over(-4, 3));
        drag->move(over(-5, 2));
        drag->finish();
        QVERIFY(bench.document.selected()->as<Character>()->points ==
                (QList<PatrolPoint>{{{-5, 0, 2}}, {{4, 0.54F, 0}}}));
    }

    void everyStepOfALessonHasASentenceAndAPicture() {
        const PathStudy study(clutteredWorld(3).bake(), {-9, 0, -9}, {9, 0, 9});
        for (const Lesson lesson : {Lesson::AStar, Lesson::Funnel}) {
            QVERIFY(stepCount(study, lesson) > 10);
            for (int step = 0; step < stepCount(study, lesson); ++step) {
                Overlay overlay;
                const QString sentence = showStep(study, lesson, step, overlay);
                QVERIFY2(sentence.endsWith('.') && !sentence.contains('%') && !sentence.contains("(s)"),
                         qPrintable(sentence));
                QVERIFY(!overlay.triangles.empty());
            }
        }
    }
};

QUAD_TEST(ToolsTest)

} // namespace quad

#include "ToolsTest.moc"
