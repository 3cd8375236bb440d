#include "editor/bake/ProjectBake.h"
#include "editor/check/Checker.h"
#include "editor/document/Edits.h"
#include "editor/publish/Templates.h"
#include "runtime/assets/gltf/GlbWriter.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

#include <QTemporaryDir>

namespace quad {

class CheckTest : public QObject {
    Q_OBJECT
    QTemporaryDir m_folder;
    ProjectFile m_starter;
    ModelLibrary m_library;

    QList<Problem> problemsOf(const Project& project, bool stale = false) {
        Progress progress;
        QList<Problem> problems = Checker().check(m_library, {m_starter.path, project}, progress).orThrow().problems;
        problems.removeIf([stale](const Problem& problem) { return problem.staleBake != stale; });
        return problems;
    }

    using Fault = std::function<void(Project&)>;

    static Fault adding(const ObjectData& data, QVector3D position = {}) {
        return [=](Project& project) {
            addObject(project, project.scenes[1].id, {.name = "It", .position = position, .data = data});
        };
    }

    template <class Kind>
    static Fault moving(QVector3D to) {
        return [to](Project& project) {
            changeObject(project, project.scenes[1].id, project.scenes[1].first<Kind>()->id,
                         [&](Object& object) { object.position = to; });
        };
    }

private slots:

    void initTestCase() {
        Progress progress;
        m_starter = createProject(m_folder.filePath("starter"), Template::Starter, progress).orThrow();
    }

    void everyTemplateIsSound() {
        for (const char* name : {"starter", "sample", "lab", "library", "seminar"}) {
            const QString folder = m_folder.filePath(QString("new ") + name);
            runProgram("quadrangle", {"new", folder, "--template", name});
            const Ran ran = runProgram("quadrangle", {"check", folder, "--json"});
            QVERIFY2(ran.status == 0 && ran.json()["problems"] == QJsonValue(QJsonArray()) &&
                         ran.json()["scenes"].toArray().size() >= 3,
                     qUtf8Printable(ran.out));
        }
    }

    void eachFaultIsOneProblemAndItsFixWorks() {
        using enum CharacterMode;
        const QList<QVector3D> outside{{20, 0, 0}, {20, 0, 2}, {22, 0, 2}};
        const std::vector<std::tuple<QString, bool, Fault>> faults{
            {"has no anchor", true, [](Project& p) { p.colleges[0].anchor = {99}; }},
            {"overlap", false,
             [](Project& p) {
                 addObject(p, p.scenes[0].id, {.position = {12, 3, -8}, .data = Anchor()});
             }},
            {"belongs to no college", true, [](Project& p) { p.scenes[1].college = {99}; }},
            {"has no spawn point", true,
             [](Project& p) { removeObjects(p, p.scenes[1].id, {p.scenes[1].first<Spawn>()->id}); }},
            {"“Spawn point” in “Studio” is off the navmesh", true, moving<Spawn>({0, 0, 9})},
            {"cannot walk to “Bookshelf”", false, moving<Bookshelf>({0, 0, -5.4F})},
            {"cannot walk to “Bookshelf”", false,
             adding(NavVolume{VolumeEffect::StaffOnly, 1, {6, 2, 5}}, {-3, 0, -4})},
            {"no file with the id", false,
             adding(Bookshelf{{kitModel("bookshelf"), {{BookId{5}, "Book", AssetId{99}}}}})},
            {"no piece called “dragon”", false, adding(Prop{kitModel("dragon")})},
            {"ends off the navmesh", false, adding(NavLink{{40, 0, 0}})},
            {"over budget", false,
             [](Project& p) {
                 for (int i = 0; i < 21; ++i) adding(Character())(p);
             }},
            {"has no target", true, adding(Character{.mode = Follow, .target = {}})},
            {"has no target", true, adding(Character{.mode = Combined, .target = {false, {99}}})},
            {"because “Notices within” is 0", true, adding(Character{.mode = Combined, .aggroDistance = 0})},
            {"must be more than “Notices within”", true, adding(Character{.mode = Combined, .maxFollowDistance = 10})},
            {"Patrol point 2 of “It” in “Studio” is off", true, adding(Character{.points = {{{}}, {{30, 0, 0}}}})},
            {"Patrol point 1 of “It 2” in “Studio” cannot be reached", true,
             [](Project& p) {
                 adding(Prop{kitModel("mezzanine")}, {-4, 0, 1})(p);
                 adding(Character{.points = {{{-4, 1.44F, 1}}}}, {2, 0, 0})(p);
             }},
            {"holds no floor", false, adding(Character{.zone = outside})},
            {"“It” in “Studio” is off the navmesh", true, adding(Character(), {30, 0, 0})},
            {"no place to go to", false, adding(characterPreset(Preset::Guide))},
            {"leads to a line that is gone", true,
             adding(Character{.dialogue = {{LineId{5}, "Hi", {}, {{"Yes", LineId{6}}}}}})}};
        QVERIFY(problemsOf(m_starter.project).isEmpty());
        for (const auto& [words, fixable, fault] : faults) {
            Project project = m_starter.project;
            fault(project);
            const QList<Problem> problems = problemsOf(project);
            QVERIFY2(problems.size() == 1, qUtf8Printable(words + ": " + problems.value(1).message));
            VERIFY_CONTAINS(problems[0].message, words);
            QVERIFY2((problems[0].scene || problems[0].college) && fixable == bool(problems[0].fix),
                     qUtf8Printable(words));
            if (!fixable) continue;
            problems[0].fix(project);
            QCOMPARE(problemsOf(project).value(0).message, QString());
        }
    }

    void aMaxFollowOfZeroIsAllowedAndAnEditMakesTheBakeStale() {
        Project project = m_starter.project;
        adding(Character{.mode = CharacterMode::Combined, .maxFollowDistance = 0})(project);
        QVERIFY(problemsOf(project).isEmpty() && problemsOf(project, true).isEmpty());
        adding(Prop{kitModel("sofa")}, {3, 0, 2})(project);
        VERIFY_CONTAINS(problemsOf(project, true).value(0).message, "stale");
    }

    void theCommandNamesAMissingFileAndWhatUsesIt() {
        const ProjectFile sample = sampleIn(m_folder.filePath("broken"));
        QFile::remove(sample.pathOf(sample.project.assets[1]));
        const Ran ran = runProgram("quadrangle", {"check", sample.path, "--json"});
        const QJsonArray problems = ran.json()["problems"].toArray();
        QVERIFY(ran.status == 1 && problems.size() == 1 && problems[0]["severity"] == "error");
        VERIFY_CONTAINS(ran.err, "finding-the-way.pdf");
        QCOMPARE(problems[0]["object"].toString(), sample.project.scenes[1].first<PracticeTable>()->id.toString());
    }

    void simulateReplaysFromItsSeed() {
        const ProjectFile sample = sampleIn(m_folder.filePath("run"));
        const auto run = [&](const char* seed) {
            return runProgram("quadrangle", {"simulate", sample.path, "--seconds", "90", "--seed", seed, "--json"})
                .json()["events"]
                .toArray();
        };
        const QJsonArray events = run("1");
        QVERIFY(events == run("1") && events != run("2"));
        QSet<QString> names;
        for (const auto& event : events) names << event.toObject()["event"].toString();
        for (const char* name : {"destinationReached", "speedChanged", "pathUpdated", "pathStatusChanged",
                                 "patrolPointReached", "patrolStarted", "startFollowing"})
            QVERIFY2(names.contains(name), name);
        QVERIFY(!names.contains("pathBlocked"));
        QCOMPARE(runProgram("quadrangle", {"simulate", sample.path, "--scene", "nowhere"}).status, 1);
    }

    void whatABakeRepairedIsToldEvenWhenItIsStored() {
        Progress progress;
        ProjectFile file = createProject(m_folder.filePath("untidy"), Template::Starter, progress).orThrow();
        const Asset sky{.id = AssetId::generate(), .kind = AssetKind::Model, .name = "Box", .path = "models/box.glb"};
        writeFixture(file.pathOf(sky), writeGlb(boxModel({200, 200, 200})));
        file.project.assets << sky;
        Scene& studio = file.project.scenes[1];
        studio.objects << Object{
            .id = ObjectId::generate(), .name = "Heaven", .position = {0, -100, 0}, .data = Prop{{sky.id}}};
        VERIFY_OK(bakeAndStore(m_library, file, studio, progress));
        QVERIFY(std::ranges::any_of(
            Checker().check(m_library, file, progress).orThrow().problems,
            [](const Problem& problem) { return problem.message.contains("“Heaven”, centred at"); }));
    }
};

QUAD_TEST(CheckTest)

} // namespace quad

#include "CheckTest.moc"
