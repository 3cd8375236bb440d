#include "editor/grades/FeedbackExport.h"
#include "editor/grades/Totals.h"
#include "editor/identity/CourseVault.h"
#include "runtime/learning/Draws.h"
#include "runtime/learning/FeedbackFile.h"
#include "runtime/package/Archive.h"
#include "tests/grades/Class.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

namespace quad {

class TermTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    Progress m_progress;

    QString at(const QString& name) const { return m_folder ? m_folder->filePath(name) : QString(); }

    QList<Enrolled> listOf(const QByteArray& csv) {
        return readClassList(writeFixture(at("list.csv"), csv), m_progress).orThrow();
    }

private slots:

    void init() {
        m_folder.emplace();
        useDataFolder(at("data"));
        VERIFY_OK(CourseVault({at("project/course.quadrangle"), SmallClass().project}).keysToSignWith());
    }

    void classListsAsTheyAreSaved() {
        const QList<Enrolled> wanted{{"007", "Jo Bond"}};
        QCOMPARE(listOf("First name,Last name,ID number,Email address\nJo,Bond,007,jo@example.org\n"), wanted);
        QCOMPARE(listOf("\xEF\xBB\xBFPhysics 1;\r\n;\r\nStudent ID;Name\r\n007;Jo Bond\r\n"), wanted);
        QCOMPARE(listOf(inLegacyEncoding(
                            "学号,姓名,学院\n007,Jo Bond,计算机科学与技术学院\n008,张伟,物理学院\n009,王芳,数学学院\n",
                            "GB18030"))
                     .mid(0, 1),
                 wanted);
    }

    void theMissingAndTheMistypedAreFoundInMoodlesZip() {
        const SmallClass course;
        writeResult(at("a"), course.perfect("20260012", "Ann Lee")).orThrow();
        writeResult(at("b"), course.perfect("20260043", "Bo Chen")).orThrow();
        writeArchive(at("all.zip"), ArchiveFormat::Zip,
                     {{"Ann Lee_11_assignsubmission_file/work.qresult", at("a")},
                      {"Bo Chen_12_assignsubmission_file/work.qresult", at("b")}},
                     m_progress)
            .orThrow();
        const Gradebook book = course.load(at("all.zip"));
        const Attendance attendance =
            attendanceOf(book, {{"20260012", "Ann Lee"}, {"20260034", "Chen Bo"}, {"20260099", "Cy Twombly"}});
        QVERIFY(attendance.missing.size() == 2 && attendance.unknown.size() == 1);
        QCOMPARE(attendance.unknown[0].suggestion.value_or(Enrolled()).studentId, "20260034");

        QCOMPARE(writeFeedback({at("project/course.quadrangle"), course.project}, book, {}, at("back.zip"), false,
                               m_progress)
                     .orThrow()
                     .files,
                 2);
        QVERIFY(contentsOf(at("back.zip")).contains("Bo Chen_12_assignsubmission_file"));
    }

    void feedbackIsForOneStudentAndCannotBeAltered() {
        const SmallClass course;
        const ProjectFile file{at("project/course.quadrangle"), course.project};
        writeResult(at("in/a.qresult"), course.resultOf("1", "Ann", {{false, "door"}})).orThrow();
        writeResult(at("in/b.qresult"), course.perfect("2", "Bo")).orThrow();
        const Gradebook book = course.load(at("in"));
        TeacherMarks marks;
        TeacherMark mark =
            marks.find(book.students[0].sender, course.question(2).id, book.students[0].exercises[0].answers[2].digest);
        mark.digest = book.students[0].exercises[0].answers[2].digest;
        mark.points = 4;
        mark.comment = "Well argued";
        marks.put(mark);
        for (const bool reveal : {false, true}) {
            const QDir folder(at(reveal ? "with" : "without"));
            writeFeedback(file, book, marks, folder.path(), reveal, m_progress).orThrow();
            QByteArrayList keys;
            for (const SigningKey& key : CourseVault(file).keys().orThrow()) keys << key.publicKey().toHex();
            const QString ann = folder.filePath(filesBelow(folder).filter("Ann").value(0));
            const ReturnedExercise returned =
                readFeedback(ann, course.project.courseId(), "1", keys).orThrow().exercises.value(0);
            QVERIFY(returned.earned == 4 && returned.possible == 9 && returned.answers.last().comment == "Well argued");
            QVERIFY(!returned.answers.first().points && returned.answers.last().points == 4);
            QCOMPARE(returned.answers.value(1).rightAnswer.contains("portal"), reveal);
            QVERIFY(!readFeedback(ann, course.project.courseId(), "2", keys) && !readFeedback(ann, {99}, "1", keys));
            QByteArray bytes = contentsOf(ann);
            bytes[bytes.size() / 2] = char(bytes[bytes.size() / 2] ^ 1);
            QVERIFY(!readFeedback(writeFixture(at("altered"), bytes), course.project.courseId(), "1", keys));
        }
    }

    void totalsCountOnlyWhatHasBeenDue() {
        SmallClass course;
        course.project.exercises[0].questions.removeLast();
        Exercise later{.id = {40},
                       .title = "Exam",
                       .questions = {questionOf(QuestionType::Short, {{{}, "x", 1}})},
                       .assessed = true};
        later.due = QDateTime::fromSecsSinceEpoch(SmallClass::termStart + 9000, Qt::UTC);
        course.project.exercises << later;
        Learner learner(course.project);
        learner.answer(course.quiz, {.key = course.question(1).id, .text = "portal"}).orThrow();
        learner.finishAttempt(course.quiz).orThrow();
        const Gradebook book{course.project, {course.grade(learner.result())}};
        const Totals before = TermTotals(book, SmallClass::termStart).of(book.students[0], {});
        QVERIFY(before.practice == 75.0 && !before.assessed);
        QVERIFY(TermTotals(book, SmallClass::termStart + 9001).of(book.students[0], {}).assessed == 0.0);
    }

    void aTimeLimitSurvivesARestartAndKeepsTheDraft() {
        SmallClass course;
        course.project.exercises[0].minutes = 10;
        Moment now = SmallClass::termStart;
        const auto start = [&] {
            auto learner = std::make_unique<Learner>(course.project);
            learner->setClock([&now] { return now; });
            learner->become({{"Ann", "1"}}, RecordStore::open(at("progress.sqlite")).orThrow());
            return learner;
        };
        std::unique_ptr<Learner> learner = start();
        VERIFY_OK(learner->startClock(course.quiz));
        VERIFY_OK(learner->answer(course.quiz, {.key = course.question(1).id, .text = "portal"}));
        learner.reset();
        now += 300;
        learner = start();
        QCOMPARE(learner->endOfAttempt(course.project.exercises[0]), SmallClass::termStart + 600);
        VERIFY_OK(learner->takeFeedback({.written = now, .extensions = {{.minutes = 5}}}));
        QCOMPARE(learner->endOfAttempt(course.project.exercises[0]), SmallClass::termStart + 900);
        now += 601;
        learner->finishOverdue();
        QVERIFY(course.grade(learner->result()).score.earned == 3 && learner->hasUnsentWork());
        VERIFY_OK(learner->saveResult(at("work.qresult")));
        QVERIFY(!learner->hasUnsentWork());
    }

    void aDrawIsTheSameForOneStudentAndAttempt() {
        Exercise pool{.id = {1}, .draws = {{{}, 3, 2}}};
        for (int i = 0; i < 20; ++i) pool.questions << questionOf(QuestionType::Short, {{{}, "x", 1}});
        QSet<QuestionId> asked;
        for (int student = 0; student < 60; ++student) {
            const auto drawn = [&] { return drawQuestions(pool, seedOfAttempt(QString::number(student), pool.id, 0)); };
            QVERIFY(drawn().size() == 3 && drawn() == drawn());
            for (const Question& question : drawn()) asked << question.id;
        }
        QVERIFY(asked.size() >= 19 && pointsOf(pool) == 6);
    }
};

QUAD_TEST(TermTest)

} // namespace quad

#include "TermTest.moc"
