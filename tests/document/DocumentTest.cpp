#include "editor/document/CopyPaste.h"
#include "editor/document/Edits.h"
#include "runtime/base/Files.h"
#include "runtime/model/ProjectJson.h"
#include "tests/support/Fixtures.h"
#include "tests/support/RandomEdits.h"
#include "tests/support/Test.h"

namespace quad {

class DocumentTest : public QObject {
    Q_OBJECT

private slots:

    void anyEditsCanBeSavedUndoneAndRedone() {
        for (quint64 seed = 0; seed < 5; ++seed) {
            Document document(*openProject(sourcePath("sample_projects/harbour")));
            const QByteArray original = projectToJson(document.project());
            SeededRandom random(seed);
            for (int i = 0; i < 150; ++i)
                document.edit("edit", [&](Project& project, Selection& at) { randomEdit(random, project, at); });
            const Project edited = document.project();
            const auto reread = projectFromJson(projectToJson(edited));
            VERIFY_OK(reread);
            for (const College& college : edited.colleges) QVERIFY(edited.map()->find(college.anchor));
            for (const Scene& scene : edited.scenes) QVERIFY(!scene.college || edited.college(scene.college));
            document.history().setIndex(0);
            QCOMPARE(projectToJson(document.project()), original);
            QVERIFY(!document.modified());
            document.history().setIndex(document.history().count());
            QVERIFY(document.project() == edited);
        }
    }

    void aTransactionIsOneStepOrNone() {
        Document document({{}, {"before"}});
        for (const bool commit : {false, true}) {
            Document::Transaction transaction(document, "rename");
            for (int i = 0; i < 3; ++i) transaction.update([](Project& project, Selection&) { project.name += '!'; });
            QCOMPARE(document.project().name, "before!");
            if (commit) transaction.commit();
        }
        document.edit("nothing", [](Project&, Selection&) {});
        QCOMPARE(document.history().count(), 1);
    }

    void aFailedSaveKeepsTheModifiedMark() {
        const QTemporaryDir folder;
        Document document({writeFixture(folder.filePath("file"), "x") + "/a.quadrangle", {}});
        document.edit("rename", [](Project& project, Selection&) { project.name = "new"; });
        VERIFY_CONTAINS(errorOf(document.save()), "has been moved, renamed or deleted");
        QVERIFY(document.modified());
    }

    void boundObjectsFollowTheirEmpties() {
        Asset asset{.id = {9},
                    .path = "a.glb",
                    .empties = {{"spawn", {1, 0, 0}, 0, EmptyUse::Spawn},
                                {"route-1.010", {3, 0, 0}, 0, EmptyUse::Route},
                                {"route-1.002", {2, 0, 0}, 0, EmptyUse::Route},
                                {"route-2", {7, 0, 0}, 0, EmptyUse::Route},
                                {"note", {}, 0, EmptyUse::None}}};
        Document document({{}, {{}, {asset}, {}, {Scene{SceneId{1}}}}});
        document.edit("place", [&](Project& p, Selection& at) {
            at.object = addObject(p, at.scene, {.position = {0, 0, 10}, .data = Prop{{asset.id, {}}}});
        });
        const auto spawn = [&] { return *document.scene()->first<Spawn>(); };
        QCOMPARE(document.scene()->objects.size(), 4);
        QCOMPARE(spawn().position, QVector3D(1, 0, 10));
        QVERIFY(document.scene()->first<Character>()->as<Character>()->points ==
                (QList<PatrolPoint>{{{2, 0, 10}}, {{3, 0, 10}}}));

        asset.empties[0].position = {5, 0, 0};
        asset.empties.append({"route-1.011", {4, 0, 0}, 0, EmptyUse::Route});
        asset.empties.append({"route-3", {}, 0, EmptyUse::Route});
        document.edit("re-import", [&](Project& p, Selection&) { replaceAsset(p, asset); });
        QCOMPARE(spawn().position, QVector3D(5, 0, 10));
        QCOMPARE(document.scene()->first<Character>()->as<Character>()->points.size(), 3);
        QCOMPARE(document.scene()->objects.size(), 5);

        const auto moveTo = [&](ObjectId id, QVector3D to) {
            document.edit("move", [&](Project& p, Selection& at) {
                changeObject(p, at.scene, id, [&](Object& o) { o.position = to; });
            });
        };
        moveTo(document.selection().object, {});
        QCOMPARE(spawn().position, QVector3D(5, 0, 0));
        moveTo(spawn().id, {8, 0, 8});
        moveTo(document.selection().object, {1, 1, 1});
        QCOMPARE(spawn().position, QVector3D(8, 0, 8));
    }

    void anEditThatAnotherSetsOffIsUndoneFirst() {
        Document document({{}, {"start"}});
        connect(
            &document, &Document::changed, this,
            [&] { document.edit("inner", [](Project& project, Selection&) { project.name += " inner"; }); },
            Qt::SingleShotConnection);
        document.edit("outer", [](Project& project, Selection&) { project.name += " outer"; });
        for (const char* name : {"start outer inner", "start outer", "start"}) {
            QCOMPARE(document.project().name, name);
            document.history().undo();
        }
    }

    void cuttingAndPastingBreaksNoLink() {
        const Project sample = openProject(sourcePath("sample_projects/harbour")).orThrow().project;
        for (const Scene& scene : sample.scenes) {
            Project project = sample;
            QList<ObjectId> all;
            for (const ObjectPtr& object : scene.objects) all << object.id();
            const Project copied = projectFromJson(projectToJson(copyObjects(project, scene.id, all))).orThrow();
            removeObjects(project, scene.id, all);
            QCOMPARE(pasteObjects(project, scene.id, copied, {}, PastedIds::KeepFree), all);
            for (const Scene& other : sample.scenes) QCOMPARE(project.scene(other.id)->college, other.college);
            for (const ObjectPtr& object : scene.objects)
                QVERIFY(project.scene(scene.id)->find(object.id())->data == object->data);
            // A second paste is a copy; reading refuses an id that is used twice.
            pasteObjects(project, scene.id, copied, {}, PastedIds::KeepFree);
            VERIFY_OK(projectFromJson(projectToJson(project)));
        }
    }

    void theCourseKeepsItsIdWhenItsScenesChange() {
        Project project;
        const SceneId first = addScene(project, SceneKind::Studio);
        const CourseId course = project.courseId();
        addScene(project, SceneKind::Studio);
        Project mapped = project;
        addScene(mapped, SceneKind::Map);
        removeScene(project, first);
        QVERIFY(course && mapped.courseId() == course && project.courseId() == course);
    }

    void aBoundRouteKeepsItsWaitsAndItsLimit() {
        Project project;
        const SceneId scene = addScene(project, SceneKind::Studio);
        Asset& model = project.assets.emplaceBack(Asset{.id = {7}, .path = "models/a.glb"});
        for (int i = 1; i <= 1200; ++i)
            model.empties.append(
                {.name = QString("route.%1").arg(i), .position = {float(i), 0, 0}, .use = EmptyUse::Route});
        addObject(project, scene, {.data = Prop{{{7}, {}}}});
        Document document({{}, project});
        const ObjectId walker = project.scenes[0].first<Character>()->id;
        document.edit("face", [&](Project& changed, Selection&) {
            changeObject(changed, scene, walker, [](Object& object) { object.as<Character>()->points[1].facing = 90; });
        });
        QCOMPARE(document.scene()->find(walker)->as<Character>()->points[1].facing, 90.0F);
        VERIFY_OK(projectFromJson(projectToJson(document.project())));
    }

    void namesSuitEverySystemAndEveryReader() {
        QCOMPARE(safeFileName("aux.v2"), "auxfile.v2");
        QCOMPARE(safeFileName("Auxin"), "Auxin");
        QVERIFY(safeFileName(QString(59, 'a') + "😀").isValidUtf16());
        QCOMPARE(titleOfFile("in/plant_cell-notes.pdf"), "Plant cell notes");
        QCOMPARE(titleOfFile("X-rays 2026-27.pdf"), "X-rays 2026-27");
        QCOMPARE(titleOfFile("pH-scale.mp4"), "pH scale");
    }

    void aFolderThatCannotBeFilledIsLeftAsItWas() {
        const QTemporaryDir folder;
        writeFixture(folder.filePath("old/.git/HEAD"), "x");
        for (const char* name : {"old", "new"})
            QVERIFY(!fillNewFolder(folder.filePath(name), [](const QDir& target) {
                writeFixture(target.filePath("media/a"), "x");
                refuse("Full");
            }));
        QVERIFY(QDir(folder.filePath("old")).isEmpty() && QFile::exists(folder.filePath("old/.git/HEAD")) &&
                !QFile::exists(folder.filePath("new")));
    }

    void aVisitFollowsItsPlaceToAnotherStudio() {
        Project project;
        const SceneId from = addScene(project, SceneKind::Studio), to = addScene(project, SceneKind::Studio);
        const ObjectId zone = addObject(project, from, {.data = TriggerZone()});
        project.tasks = {{.steps = {{.kind = StepKind::Visit, .studio = from, .place = zone}}}};
        const Project copied = copyObjects(project, from, {zone});
        removeObjects(project, from, {zone});
        pasteObjects(project, to, copied, {}, PastedIds::KeepFree);
        QVERIFY(project.tasks[0].steps[0].studio == to && project.scene(to)->find(zone));
    }
};

QUAD_TEST(DocumentTest)

} // namespace quad

#include "DocumentTest.moc"
