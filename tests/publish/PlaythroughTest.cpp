#include "editor/check/Playthrough.h"

#include "editor/document/Edits.h"
#include "runtime/learning/TaskRules.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

namespace quad {

/// The sample, whole and broken in each way that keeps a task from being finished.
class PlaythroughTest : public QObject {
    Q_OBJECT
    QTemporaryDir m_folder;
    ProjectFile m_sample;
    ModelLibrary m_library;

    /// The simulated student's own findings, without the validator's.
    Playthrough played(const std::function<void(Project&)>& change) {
        ProjectFile file = m_sample;
        change(file.project);
        Progress progress;
        Checked checked = Checker().check(m_library, file, progress).orThrow();
        m_validator = wordsOf(std::exchange(checked.problems, {}));
        return playThrough(m_library, file, checked, progress).orThrow();
    }

    static QString wordsOf(const QList<Problem>& problems) {
        QString words;
        for (const Problem& problem : problems) words += problem.message + '\n';
        return words;
    }

    static Exercise& firstExercise(Project& project) {
        return *findById(project.exercises,
                         std::ranges::find(project.tasks[0].steps, StepKind::Practise, &Step::kind)->exercise);
    }

    QString m_validator;

private slots:

    void initTestCase() { m_sample = sampleIn(m_folder.filePath("sample")); }

    void theSampleIsFinishedAndHasSomeOfEverything() {
        const QString result = m_folder.filePath("simulated.qresult");
        const Ran ran = runProgram("quadrangle", {"check", m_sample.path, "--play", "--result", result, "--json"});
        QVERIFY2(ran.status == 0 && ran.json()["problems"] == QJsonValue(QJsonArray()) &&
                     ran.json()["studySeconds"].toInt() > 1800,
                 qUtf8Printable(ran.out));
        const QJsonArray tasks = ran.json()["tasks"].toArray();
        QVERIFY(tasks.size() >= 6);
        for (const auto& task : tasks) QVERIFY(task.toObject()["completed"].toBool());
        const Record record = readResult(result).orThrow().record;
        for (const Task& task : std::as_const(m_sample.project.tasks))
            QCOMPARE(Standing(m_sample.project, record, task).stars(), 3);
        QSet<int> types, kinds;
        forEachValue<QuestionType>(m_sample.project.exercises, [&](QuestionType type) { types << int(type); });
        forEachValue<StepKind>(m_sample.project.tasks, [&](StepKind kind) { kinds << int(kind); });
        QVERIFY(types.size() == 10 && kinds.size() == 5 &&
                folderBytes(m_sample.folder().filePath("media")) < 10'000'000);
        QCOMPARE(runProgram("quadrangle", {"check", m_sample.path, "--result", result}).status, 2);
    }

    void theSecondSampleIsFinishedToo() {
        const ProjectFile garden = openProject(sourcePath("sample_projects/garden")).orThrow();
        Progress progress;
        Checked checked = Checker().check(m_library, garden, progress).orThrow();
        checked.problems.removeIf([](const Problem& problem) { return problem.staleBake; });
        const Playthrough outcome = playThrough(m_library, garden, checked, progress).orThrow();
        QCOMPARE(wordsOf(checked.problems + outcome.problems), QString());
        QVERIFY(outcome.tasks.size() == 2 && std::ranges::all_of(outcome.tasks, &PlayedTask::completed));
    }

    void anUnreachableShelf() {
        const Playthrough outcome = played([](Project& project) {
            const Scene& lab = project.scenes[1];
            addObject(project, lab.id,
                      {.position = lab.first<Bookshelf>()->position, .data = NavVolume{.size = {5.5F, 2, 4}}});
        });
        VERIFY_CONTAINS(wordsOf(outcome.problems),
                        "cannot be finished. Students cannot walk to “Bookshelf” in “Pathfinding Lab”");
        QVERIFY(!outcome.tasks[0].completed);
    }

    void aPrerequisiteCycle() {
        const Playthrough outcome = played([](Project& project) {
            project.tasks[0].prerequisites = {project.tasks[1].id};
            project.tasks[1].prerequisites = {project.tasks[0].id};
        });
        const QString first = m_sample.project.tasks[0].title, second = m_sample.project.tasks[1].title;
        VERIFY_CONTAINS(m_validator, "circle, so nobody can start: " + first + " → " + second + " → " + first);
        VERIFY_CONTAINS(wordsOf(outcome.problems), "It waits for “" + second);
        QVERIFY(!outcome.tasks[0].completed && !outcome.tasks[1].completed);
    }

    void anUnattainablePassMark() {
        const auto weaken = [](Project& project) {
            project.tasks[0].passMark = 90;
            for (Question& question : firstExercise(project).questions)
                for (Answer& answer : question.answers) answer.credit = std::min(answer.credit, 0.1);
        };
        const Playthrough outcome = played(weaken);
        VERIFY_CONTAINS(m_validator, "is 90%, but the best answers earn only");
        VERIFY_CONTAINS(wordsOf(outcome.problems), "the pass mark is 90%");
        ProjectFile broken{m_sample.folder().filePath("broken.json"), m_sample.project};
        weaken(broken.project);
        saveProject(broken).orThrow();
        const Ran ran = runProgram("quadrangle", {"export", broken.path, "-o", m_folder.filePath("broken.qcourse")});
        QVERIFY2(ran.status == 1 && ran.err.contains("pass mark") &&
                     !QFile::exists(m_folder.filePath("broken.qcourse")),
                 qUtf8Printable(ran.err));
    }

    void whatIsMissingOrShutOff() {
        const QList<std::pair<std::function<void(Project&)>, QString>> faults{
            {[](Project& project) { project.tasks[0].giver = {1}; }, "Nobody gives it."},
            {[](Project& project) { project.tasks[0].steps[0].book = {1}; }, "There is nowhere to do this step"},
            {[](Project& project) { project.scenes[1].college = {}; },
             "“Pathfinding Lab” cannot be entered from the map"}};
        for (const auto& [fault, words] : faults) {
            const Playthrough outcome = played(fault);
            VERIFY_CONTAINS(wordsOf(outcome.problems), words);
            QVERIFY(!outcome.tasks[0].completed && !m_validator.isEmpty());
        }
    }

    void stairsAndASteepRampAreNotStepFree() {
        const Playthrough outcome = played([](Project& project) {
            for (Scene& scene : project.scenes)
                scene.objects.removeIf([](const ObjectPtr& object) { return object->as<NavLink>() != nullptr; });
        });
        VERIFY_CONTAINS(m_validator, "“Bookshelf” in “Mezzanine Gallery” cannot be reached step-free");
        QVERIFY(std::ranges::all_of(outcome.tasks, &PlayedTask::completed));
    }

    void faultyQuestionsAreNamed() {
        played([](Project& project) {
            project.exercises.append(
                {{1},
                 "Odd",
                 {},
                 0,
                 false,
                 false,
                 {{{2}, QuestionType::Single, {}, "One option", 1, {{{3}, "a", 1}}},
                  {{4}, QuestionType::Essay},
                  {{5}, QuestionType::Short, {}, "No key", 1, {{{6}, "a", 0.5}}},
                  {{7}, QuestionType::Matching, {}, "One pair", 1, {{.id = {8}, .text = "a", .match = "b"}}}}});
        });
        for (const char* words : {"Question 1 of “Odd” needs at least two options", "Question 2 of “Odd” has no text",
                                  "question 3 of “Odd” earns full credit",
                                  "Question 4 of “Odd” needs at least two pairs", "“Odd” is on no practice table"})
            VERIFY_CONTAINS(m_validator, words);
    }
};

QUAD_TEST(PlaythroughTest)

} // namespace quad

#include "PlaythroughTest.moc"
