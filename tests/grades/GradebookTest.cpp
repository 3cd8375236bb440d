#include "editor/grades/Spreadsheet.h"
#include "editor/grades/Statements.h"
#include "editor/publish/AnswerKeys.h"
#include "tests/grades/Class.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

namespace quad {

class GradebookTest : public QObject {
    Q_OBJECT

    static QString notesOf(const SmallClass& course, const StudentGrades& student) {
        return notesOn(course.project, student, {}).join(' ');
    }

private slots:

    void aFolderIsReadAsMoodleUnpacksIt() {
        const SmallClass course;
        const QTemporaryDir folder;
        writeResult(folder.filePath("Ann_1_file/a.qresult"), course.perfect("007", "Ann")).orThrow();
        writeResult(folder.filePath("Bo_2_file/homework.txt"), course.resultOf("8", "Bo", {{.word = "door"}}))
            .orThrow();
        const QByteArray bytes = contentsOf(folder.filePath("Ann_1_file/a.qresult"));
        writeFixture(folder.filePath("copy.QRESULT"), "\xEF\xBB\xBF" + QByteArray(bytes).replace("\n", "\r\n"));
        writeFixture(folder.filePath("cut.qresult"), bytes.left(300));
        writeFixture(folder.filePath("newer.qresult"), QByteArray(bytes).replace("\"format\": 1", "\"format\": 9"));
        writeFixture(folder.filePath("all.zip"), "PK\3\4");
        writeFixture(folder.filePath("__MACOSX/Ann_1_file/._a.qresult"), "x");
        writeFixture(folder.filePath("essay.pdf"), "%PDF");
        HandIn other = course.perfect("9", "Cy");
        other.course = {99};
        other.courseName = "Botany";
        writeResult(folder.filePath("other.qresult"), other).orThrow();

        const Gradebook book = course.load(folder.path());
        QCOMPARE(book.students.size(), 2);
        QCOMPARE(book.students[0].sender.files.size(), 2);
        QCOMPARE(book.students[0].exercises[0].attempts, 1);
        QCOMPARE(book.students[0].score.percent(), 100);
        QCOMPARE(book.students[1].score.percent(), 25);
        QCOMPARE(book.ignored.size(), 1);
        QCOMPARE(book.unreadable.size(), 4);
        VERIFY_CONTAINS(book.unreadable[0].cause, "damaged");
        VERIFY_CONTAINS(book.unreadable[1].message(), "cut.qresult");
        VERIFY_CONTAINS(book.unreadable[2].cause, "newer");
        VERIFY_CONTAINS(book.unreadable[3].cause, "Botany");
        QVERIFY((completionOf(book, {})[0] == std::array{0, 0, 1, 1}));
        QCOMPARE(hardestQuestions(book).first().question, 1);
        QCOMPARE(hardestQuestions(book).first().credit, 0.5);

        Progress cancelled;
        cancelled.cancel();
        QVERIFY(loadGradebook({{}, course.project}, {folder.path()}, {}, cancelled).error().cancelled);
    }

    void resubmissionsMergeWithinTheLimitInAnyOrder() {
        const SmallClass course;
        QList<HandIn> results{course.resultOf("ab1", "Ann", {{false, "x"}, {true, "y", "Second."}}),
                              course.resultOf(" ＡB 1", " ann", {{}, {}}, SmallClass::termStart + 1000)};
        results << results[0] << results[1];
        SeededRandom random(3);
        for (int round = 0; round < 10; ++round) {
            const QTemporaryDir folder;
            const int one = random.below(4);
            results.swapItemsAt(one, random.below(4));
            for (int i = 0; i < 4; ++i) writeResult(folder.filePath(QString::number(i)), results[i]).orThrow();
            const Gradebook book = course.load(folder.path());
            QCOMPARE(book.students.size(), 1);
            const StudentGrades& student = book.students[0];
            QCOMPARE(student.score.percent(), 25);
            QCOMPARE(student.exercises[0].attemptsOverLimit, 2);
            QCOMPARE(student.exercises[0].answers[2].response.text, "Second.");
            QCOMPARE(student.sender.name, "ann");
        }
    }

    void aStoredFinishIsNotBelieved() {
        const SmallClass course;
        HandIn result = course.perfect("1", "Ann");
        QCOMPARE(course.grade(result).tasks[0].outcome, TaskOutcome::Passed);
        result.record.readings[0].seen = {{0, 10}};
        QCOMPARE(course.grade(result).tasks[0].outcome, TaskOutcome::Started);
        VERIFY_CONTAINS(notesOf(course, course.grade(result)), "does not show all");

        result = course.perfect("1", "Ann");
        result.record.works[0].attempts[0].responses[1].text = "door";
        QCOMPARE(course.grade(result).tasks[0].outcome, TaskOutcome::Failed);
        result.record.works.clear();
        QCOMPARE(course.grade(result).tasks[0].outcome, TaskOutcome::Started);
        QCOMPARE(course.grade(result).score.percent(), 0);
    }

    void anExamIsMarkedWithTheKeysAndItsPassMark() {
        SmallClass course;
        course.project.edition.exam = true;
        const Project paper = inExamMode(course.project);
        const StudentGrades good =
            course.grade(course.resultOf("1", "Ann", {{.choice = false}}, SmallClass::termStart, &paper));
        QCOMPARE(good.score.percent(), 75);
        QCOMPARE(good.tasks[0].outcome, TaskOutcome::Passed);
        QVERIFY(std::ranges::none_of(good.exercises[0].answers, &GradedAnswer::changed));
        HandIn poor = course.resultOf("2", "Bo", {{.word = "a"}, {.word = "b"}}, SmallClass::termStart, &paper);
        Attempt extra = course.perfect("2", "Bo").record.works[0].attempts[0];
        extra.responses[0].stamp = "changed";
        poor.record.works[0].attempts << extra;
        QCOMPARE(course.grade(poor).score.percent(), 25);
        QCOMPARE(course.grade(poor).tasks[0].outcome, TaskOutcome::Failed);
    }

    void updatesAndDeadlinesAreFlagged() {
        SmallClass course;
        course.project.tasks[0].due = QDateTime::fromSecsSinceEpoch(SmallClass::termStart).addDays(1);
        const HandIn early = course.perfect("1", "Ann"),
                     late = course.resultOf("1", "Ann", {SmallClass::Answers()}, SmallClass::termStart + 400000);
        QVERIFY(course.grade(late).tasks[0].late);
        QVERIFY(!gradeSubmission(course.project, {{}, merged(early.record, late.record)}).tasks[0].late);

        course.project.exercises[0].questions[0].prompt = "Another question";
        course.project.exercises[0].questions.removeAt(1);
        const StudentGrades student = course.grade(early);
        QVERIFY(student.exercises[0].answers[0].changed);
        QCOMPARE(student.deleted.size(), 1);
        QCOMPARE(student.deleted[0].text, "portal");
    }

    void marksAreKeptAndGoStaleWithAnotherText() {
        const SmallClass course;
        const QTemporaryDir folder;
        const QString path = folder.filePath("gradebook/marks.json");
        const StudentGrades student = course.grade(course.perfect("1", "Ann"));
        TeacherMarks marks = TeacherMarks::open(path).orThrow(), colleague = marks;
        QCOMPARE(tallyOf(course.project, student, marks).toMark, 1);
        marks.put({{}, course.question(2).id, student.exercises[0].answers[2].digest, 0.0F, "好\n\"x\""});
        marks.save().orThrow();
        colleague.put({"2", course.question(2).id, {}, {}, "No points yet"});
        colleague.save().orThrow();

        const TeacherMarks again = TeacherMarks::open(path).orThrow();
        QVERIFY(again.find({}, course.question(2).id, {}) == marks.find({}, course.question(2).id, {}));
        QCOMPARE(again.find({{"2"}}, course.question(2).id, {}).comment, "No points yet");
        QCOMPARE(tallyOf(course.project, student, again).toMark, 0);
        QCOMPARE(
            tallyOf(course.project, course.grade(course.resultOf("1", "Ann", {{}, {.essay = "New."}})), again).stale,
            1);
    }

    void aDamagedOrNewerFileOfMarksIsLeftAlone() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("marks.json");
        TeacherMarks marks = TeacherMarks::open(path).orThrow();
        marks.put({"1", {5}, "d", 2.5F});
        marks.save().orThrow();
        const QByteArray good = contentsOf(path);
        marks.put({"2", {5}, "d", 1.0F});
        for (const QByteArray& bad : {good.left(40), QByteArray(good).replace("\"format\": 2", "\"format\": 4")}) {
            writeFixture(path, bad);
            VERIFY_CONTAINS(errorOf(TeacherMarks::open(path)), "marks.json");
            QVERIFY(!marks.save() && marks.unsaved());
            QCOMPARE(contentsOf(path), bad);
        }
        QVERIFY(QFile::remove(path));
        QVERIFY(TeacherMarks::open(path).orThrow().find({{"1"}}, {5}, "d").points == 2.5F);
        marks.save().orThrow();
        QVERIFY(TeacherMarks::open(path).orThrow().find({{"2"}}, {5}, "d").points == 1.0F);
    }

    void anExamSetsPracticeAside() {
        SmallClass course;
        course.project.exercises[0].attempts = 1;
        const Project exam = inExamMode(course.project);
        const HandIn practised = course.perfect("7", "Ann");
        Learner learner(exam);
        learner.become({{"Ann", "7"}}, nullptr);
        learner.setClock([] { return SmallClass::termStart + 9000; });
        learner.absorb(practised.record);
        const auto graded = [&] { return gradeSubmission(course.project, {{.exam = true}, learner.result().record}); };
        VERIFY_CONTAINS(notesOf(course, graded()), "only as practice");
        QCOMPARE(graded().score.earned, 0);
        QCOMPARE(learner.standing(exam.tasks[0]).status(), TaskStatus::Active);
        VERIFY_OK(learner.finishAttempt(course.quiz));
        VERIFY_CONTAINS(errorOf(learner.finishAttempt(course.quiz)), "No attempts");
        QCOMPARE(learner.standing(exam.tasks[0]).status(), TaskStatus::Finished);
        const StudentGrades student = graded();
        QCOMPARE(student.score.earned, 0);
        QCOMPARE(student.tasks[0].outcome, TaskOutcome::Failed);
        QVERIFY(!notesOf(course, student).contains("Quiz"));

        const QTemporaryDir folder;
        HandIn later = practised;
        later.time = learner.now() + 60;
        VERIFY_OK(writeResult(folder.filePath("exam"), learner.result()));
        VERIFY_OK(writeResult(folder.filePath("later"), later));
        QCOMPARE(course.load(folder.path()).students.value(0).score.earned, 0);
    }

    void attemptsWithoutAnOccasionCountAsTheyDid() {
        const SmallClass course;
        const HandIn result = course.resultOf("7", "Ann", {{.word = "door"}, {}});
        Record old = result.record;
        for (Attempt& attempt : old.works[0].attempts) attempt.occasion = Occasion::Unknown;
        QCOMPARE(gradeSubmission(course.project, {{.exam = true}, old}).score.percent(), 100);
        const QList<Attempt> attempts = merged(old, result.record).works[0].attempts;
        QVERIFY(attempts.size() == 2 && attempts[0].occasion == Occasion::Practice);
    }

    void anExportedExamIsNeverTakenForTheKey() {
        SmallClass course;
        course.project.exercises[0].questions = {
            questionOf(QuestionType::Matching, {{.text = "a", .match = "2"}, {.text = "b", .match = "1"}})};
        const QTemporaryDir folder;
        const ProjectFile file{folder.filePath("course.quadrangle"), inExamMode(course.project)};
        writeFixture(folder.filePath("manifest.json"), "{}");
        Progress progress;
        VERIFY_CONTAINS(errorOf(loadGradebook(file, {folder.path()}, {}, progress)), "without its answer keys");
    }

    void aReplacedBookStaysRead() {
        const SmallClass course;
        const HandIn before = course.perfect("7", "Ann");
        Learner learner(course.project);
        learner.absorb(before.record);
        learner.saw(course.pdf, {0, 1}, 40);
        QCOMPARE(course.grade(learner.result()).tasks[0].outcome, TaskOutcome::Passed);
        HandIn elsewhere;
        elsewhere.record.readings = {{course.pdf, 40, {{0, 1}}}};
        elsewhere.record = merged(before.record, elsewhere.record);
        QCOMPARE(course.grade(elsewhere).tasks[0].outcome, TaskOutcome::Passed);
    }

    void anOverrideHoldsForTheAnswerThatWasSeen() {
        const SmallClass course;
        const StudentGrades misspelt = course.grade(course.resultOf("7", "Ann", {{.word = "portl"}})),
                            other = course.grade(course.resultOf("7", "Ann", {{.word = "door"}}));
        TeacherMarks marks;
        marks.put({{}, course.question(1).id, misspelt.exercises[0].answers[1].digest, 2.5F});
        const Tally tally = tallyOf(course.project, misspelt, marks);
        QCOMPARE(tally.total.earned, 3.5);
        QCOMPARE(tally.total.possible, 9);
        QCOMPARE(tallyOf(course.project, other, marks).total.earned, 1);
    }

    void anOverrideDecidesThePassMark() {
        const SmallClass course;
        const auto graded = [&](const QString& word) {
            return gradeSubmission(
                course.project, {{{"7"}, "7"}, course.resultOf("7", "Ann", {{.word = word}, {.word = word}}).record});
        };
        for (const auto& [word, points, passed] : {std::tuple("portl", 3.0F, 1), std::tuple("portal", 0.0F, 0)}) {
            const Gradebook book{course.project, {graded(word)}};
            const StudentGrades& student = book.students[0];
            TeacherMarks marks;
            marks.put({"7", course.question(2).id, student.exercises[0].answers[2].digest, 5.0F});
            QCOMPARE(tasksPassedBy(course.project, student, marks), 1 - passed);
            marks.put({"7", course.question(1).id, student.exercises[0].answers[1].digest, points});
            QCOMPARE(tasksPassedBy(course.project, student, marks), passed);
            QCOMPARE(completionOf(book, marks)[0][size_t(TaskOutcome::Passed)], passed);
            Progress progress;
            const QJsonObject task = statementsOf(book, marks, QUrl("https://example.org"), progress).orThrow()[1];
            QCOMPARE(task["result"]["success"].toBool(), bool(passed));
            QCOMPARE(task["result"]["score"]["raw"].toDouble(), 1 + points);
        }
    }

    void aMarkThatIsChangedBackMakesANewStatement() {
        const SmallClass course;
        const Gradebook book{course.project,
                             {gradeSubmission(course.project, {{{"7"}, "7"}, course.perfect("7", "Ann").record})}};
        TeacherMarks marks;
        QSet<QString> ids;
        Progress progress;
        qint64 clock = 0;
        for (const float points : {1.0F, 0.0F, 1.0F}) {
            marks.put(
                {"7", course.question(2).id, book.students[0].exercises[0].answers[2].digest, points, {}, ++clock});
            for (int again = 0; again < 2; ++again)
                ids << statementsOf(book, marks, QUrl("https://example.org"), progress)
                           .orThrow()
                           .last()["id"]
                           .toString();
        }
        QCOMPARE(ids.size(), 3);
    }

    void neitherSeparatorStartsAFormula() {
        const SmallClass course;
        const Gradebook book{course.project, {gradeSubmission(course.project, {{{"7"}, "7", "x,=1+1;=2+2"}, {}})}};
        const QTemporaryDir folder;
        Progress progress;
        VERIFY_OK(exportGrades(book, {}, folder.filePath("a.csv"), SheetFormat::SemicolonCsv, progress));
        VERIFY_CONTAINS(QString(contentsOf(folder.filePath("a.csv"))), "x,'=1+1;'=2+2");
    }

    void aRetakeAtHomeLeavesTheExamsMark() {
        const SmallClass course;
        const Project exam = inExamMode(course.project);
        Learner atHome(course.project);
        atHome.become({{"Ann", "7"}}, nullptr);
        atHome.absorb(course.resultOf("7", "Ann", {{false, "door"}}, SmallClass::termStart, &exam).record);
        for (const int question : {0, 1}) atHome.answer(course.quiz, bestResponse(course.question(question))).orThrow();
        atHome.finishAttempt(course.quiz).orThrow();
        const QTemporaryDir folder;
        writeResult(folder.filePath("home"), atHome.result()).orThrow();
        QCOMPARE(course.load(folder.path()).students.value(0).score.percent(), 0);
    }

    void theLastDraftCountsWhateverTheClockSaid() {
        const SmallClass course;
        const HandIn first = course.resultOf("7", "Ann", {{.essay = "First draft"}});
        HandIn final = course.resultOf("7", "Ann", {{.essay = "First draft"}, {.essay = "Final"}});
        final.time = final.record.works[0].attempts[1].time = SmallClass::termStart - 90000;
        const QTemporaryDir folder;
        for (const auto& [name, result] : {std::pair("b", final), std::pair("a", first), std::pair("c", first)}) {
            writeResult(folder.filePath(name), result).orThrow();
            const ExerciseGrade grade = course.load(folder.path()).students.value(0).exercises.value(0);
            QCOMPARE(grade.attempts, 2);
            QCOMPARE(grade.answers[2].response.text, "Final");
        }
    }

    void mergingKeepsTheOrderOfEachFile() {
        SeededRandom random(4);
        for (int round = 0; round < 300; ++round) {
            std::array<Record, 2> files{Record{.works = {{{1}}}}, Record{.works = {{{1}}}}};
            const int count = 1 + random.below(8);
            for (int i = 0; i < count; ++i) {
                const Attempt attempt{random.below(5), {{.text = QString::number(i)}}};
                const int holders = 1 + random.below(3);
                for (const int file : {0, 1})
                    if (holders & (1 << file)) files[size_t(file)].works[0].attempts << attempt;
            }
            const QList<Attempt> all = merged(files[0], files[1]).works[0].attempts;
            QCOMPARE(all.size(), count);
            for (const Record& file : files)
                QVERIFY(std::ranges::is_sorted(file.works[0].attempts, {},
                                               [&](const Attempt& one) { return all.indexOf(one); }));
        }
    }

    void twoNamesUnderOneIdStayApartUntilTheTeacherSays() {
        const SmallClass course;
        const QTemporaryDir folder;
        writeResult(folder.filePath("in/a"), course.resultOf("7", "Ann", {{.word = "door", .essay = "Ann's"}}))
            .orThrow();
        TeacherMarks marks;
        const auto essayPoints = [&](const StudentGrades& student) {
            return tallyOf(course.project, student, marks).fromTeacher;
        };
        const StudentGrades alone = course.load(folder.filePath("in")).students[0];
        marks.put({"7", course.question(2).id, alone.exercises[0].answers[2].digest, 4.0F});
        writeResult(folder.filePath("in/b"), course.resultOf("7", "Bo", {{}}, SmallClass::termStart + 500)).orThrow();

        Gradebook book = course.load(folder.filePath("in"));
        QCOMPARE(book.students.size(), 2);
        QVERIFY(book.students[0].score.percent() == 25 && book.students[1].score.percent() == 100);
        QVERIFY(essayPoints(book.students[0]) == 4 && essayPoints(book.students[1]) == 0);
        VERIFY_CONTAINS(notesOf(course, book.students[0]), "also used by: Bo");
        Progress progress;
        QVERIFY(statementsOf(book, marks, QUrl("https://example.org"), progress).orThrow().isEmpty());
        VERIFY_OK(exportGrades(book, marks, folder.filePath("a.csv"), SheetFormat::Csv, progress));
        QVERIFY(!contentsOf(folder.filePath("a.csv")).contains("\n\"7\""));

        TeacherMark given =
            markFor(marks, book.students[1], course.question(2), book.students[1].exercises[0].answers[2]);
        given.digest = book.students[1].exercises[0].answers[2].digest;
        given.points = 1;
        marks.put(given);
        TeacherMarks joined = marks;
        joinResultsWithId(book, " 7", joined);
        QCOMPARE(course.load(folder.filePath("in"), joined).students.size(), 1);
        correctSender(book.students[1].sender, "8", "Bo", marks);
        book = course.load(folder.filePath("in"), marks);
        QVERIFY(book.students[1].sender.id == "8" && book.students[0].sender.rivals.isEmpty());
        QVERIFY(essayPoints(book.students[0]) == 4 && essayPoints(book.students[1]) == 1);
    }

    void noBackslashEscapesAQuotationMark() {
        const SmallClass course;
        const Gradebook book{course.project, {course.gradeAs("7", R"(a\"b\)", {})}};
        const QTemporaryDir folder;
        Progress progress;
        VERIFY_OK(exportGrades(book, {}, folder.filePath("a.csv"), SheetFormat::Csv, progress));
        VERIFY_CONTAINS(QString(contentsOf(folder.filePath("a.csv"))), R"("7","a\ ""b\ ",0,)");
    }
};

QUAD_TEST(GradebookTest)

} // namespace quad

#include "GradebookTest.moc"
