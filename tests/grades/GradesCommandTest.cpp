#include "editor/publish/Export.h"
#include "runtime/package/CourseFile.h"
#include "tests/grades/Class.h"
#include "tests/grades/LoopbackLrs.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

#include <QDirIterator>

namespace quad {

class GradesCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    SmallClass m_course;

    QString at(const QString& name) const { return m_folder.filePath(name); }

    Ran grades(const QStringList& words, const QString& secret = {}) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QUADRANGLE_LRS_KEY", "key");
        environment.insert("QUADRANGLE_LRS_SECRET", secret);
        return runProgram("quadrangle", QStringList{"grades", at("small")} + words, environment);
    }

private slots:

    void initTestCase() {
        for (Asset& asset : m_course.project.assets) asset.path = "media/" + asset.id.toString();
        saveProject({at("small/small.quadrangle"), m_course.project}).orThrow();

        writeResult(at("in/a.qresult"), m_course.perfect("007", "李雷, \"Иван\"")).orThrow();
        writeResult(at("in/b.qresult"), m_course.resultOf("8", "=1+1", {{.word = "door"}})).orThrow();
        writeResult(at("c.qresult"), m_course.resultOf("9", "x;@y", {})).orThrow();
        writeFixture(at("in/bad.qresult"), "nonsense");
        TeacherMarks marks = TeacherMarks::open(at("small/gradebook/marks.json")).orThrow();
        marks.put({"007", m_course.question(2).id, m_course.load(at("in")).students[0].exercises[0].answers[2].digest,
                   2.5F, "Good"});
        marks.save().orThrow();
    }

    void csvKeepsTextAsText() {
        const Ran ran = grades({at("in"), at("c.qresult"), "-o", at("out.csv"), "--json"});
        QVERIFY2(ran.status == 0, qPrintable(ran.err));
        QCOMPARE(ran.json()["students"].toArray().at(1)["percent"].toDouble(), 25);
        QCOMPARE(ran.json()["students"].toArray().at(0)["id"].toString(), "007");
        VERIFY_CONTAINS(ran.json()["unreadable"].toArray().at(0)["file"].toString(), "bad.qresult");
        const QByteArray bytes = contentsOf(at("out.csv"));
        QVERIFY(bytes.startsWith("\xEF\xBB\xBF\"ID number\",\"Name\""));
        VERIFY_CONTAINS(QString(bytes), "\r\n\"007\",\"李雷, \"\"Иван\"\"\",100,72.22,4,2.5,6.5,9,0,6.5,\"Passed\"");
        VERIFY_CONTAINS(QString(bytes), "Good\",,,72.22,\"#007\"\r\n\"8\",\"'=1+1\",25,");
        VERIFY_CONTAINS(QString(bytes), "\"9\",\"x;'@y\",0,0,0,0,0,9,0,,\"Started\"");

        QCOMPARE(grades({at("in"), "-o", at("out.csv"), "--separator", "semicolon"}).status, 0);
        VERIFY_CONTAINS(QString(contentsOf(at("out.csv"))), ";100;72,22;4;2,5;");
        QCOMPARE(grades({at("in"), "-o", at("表.xlsx")}).status, 0);
        QVERIFY(contentsOf(at("表.xlsx")).contains("xl/worksheets/sheet2.xml"));
    }

    void mistakesAreNamedAndWriteNothing() {
        QCOMPARE(grades({"-o", at("x.csv")}).status, 2);
        QCOMPARE(grades({at("in")}).status, 2);
        QCOMPARE(grades({at("in"), "-o", at("c.qresult")}).status, 2);
        QCOMPARE(runProgram("quadrangle", {"check", at("small"), at("in")}).status, 2);
        const Ran bad = grades({at("in/bad.qresult"), "-o", at("x.csv")});
        QCOMPARE(bad.status, 1);
        VERIFY_CONTAINS(bad.err, "bad.qresult");
        QVERIFY(!QFile::exists(at("x.csv")));
    }

    void statementsGoOutWithTheSecretFromTheEnvironment() {
        LoopbackLrs lrs;
        QCOMPARE(grades({at("in"), "--lrs", lrs.address()}).status, 2);
        VERIFY_CONTAINS(grades({at("in"), "--lrs", lrs.address()}, "wrong").err, "does not accept");
        VERIFY_CONTAINS(grades({at("in"), "--lrs", lrs.address()}, "s3cret").out, "accepted: 6");
        VERIFY_CONTAINS(grades({at("in"), "--lrs", lrs.address()}, "s3cret").out, "in the store: 6");
    }

    void anExamPackageHoldsNoMarksAndItsResultsAreMarked() {
        ProjectFile file = sampleIn(at("sample"));
        file.project.edition.exam = true;
        if (file.project.exercises.isEmpty()) file.project.exercises = m_course.project.exercises;
        saveProject(file).orThrow();
        TeacherMarks marks = TeacherMarks::openFor(file).orThrow();
        marks.put({"1", {5}, {}, 1.0F});
        marks.save().orThrow();
        Progress progress;
        exportCourse(file, at("exam.qcourse"), ExportKind::CourseFile, progress).orThrow();
        unpackCourse(at("exam.qcourse"), at("exam"), progress).orThrow();
        QVERIFY(!QDirIterator(at("exam"), {"marks*"}, QDir::Files, QDirIterator::Subdirectories).hasNext());

        Learner learner(openProject(at("exam")).orThrow().project);
        learner.become({{"Ann", "1"}}, nullptr);
        for (const Exercise& exercise : std::as_const(file.project.exercises)) {
            for (const Question& question : exercise.questions)
                learner.answer(exercise.id, bestResponse(question)).orThrow();
            learner.finishAttempt(exercise.id).orThrow();
        }
        writeResult(at("exam.qresult"), learner.result()).orThrow();
        const Ran ran =
            runProgram("quadrangle", {"grades", file.path, at("exam.qresult"), "-o", at("exam.csv"), "--json"});
        const QJsonValue student = ran.json()["students"].toArray().at(0);
        QCOMPARE(student["percent"].toDouble(), 100);
        QCOMPARE(student["notes"].toArray(), QJsonArray());
        VERIFY_CONTAINS(runProgram("quadrangle", {"grades", at("exam"), at("exam.qresult"), "-o", at("exam.csv")}).err,
                        "without its answer keys");
    }

    void marksLeaveTheProjectAndArePassedOnDeliberately() {
        const auto total = [this] {
            return grades({at("in"), "-o", at("out.csv"), "--json"})
                .json()["students"]
                .toArray()
                .at(0)["totalPercent"]
                .toDouble();
        };
        const auto course = [this](const char* option, const QString& path) {
            return runProgram("quadrangle", {"course", at("small"), option, path});
        };
        QCOMPARE(total(), 72.22);
        QVERIFY(!QFileInfo::exists(at("small/gradebook")));
        VERIFY_CONTAINS(course("--save-marks", at("small/class.qmarks")).err, "would travel");
        QCOMPARE(course("--save-marks", at("class.qmarks")).status, 0);
        useDataFolder(at("a co-teacher's home"));
        QCOMPARE(total(), 44.44);
        QCOMPARE(course("--add-marks", at("class.qmarks")).status, 0);
        QCOMPARE(total(), 72.22);
    }

    void twoNamesAreJoinedOnlyOnRequest() {
        writeResult(at("renamed.qresult"), m_course.perfect("8", "Bo")).orThrow();
        const QStringList words{at("in"), at("renamed.qresult"), "-o", at("out.csv"), "--json"};
        QCOMPARE(grades(words).json()["students"].toArray().size(), 3);
        QCOMPARE(grades(words + QStringList{"--same-student", "8"}).json()["students"].toArray().size(), 2);
        QCOMPARE(grades(words).json()["students"].toArray().size(), 2);
    }
};

QUAD_TEST(GradesCommandTest)

} // namespace quad

#include "GradesCommandTest.moc"
