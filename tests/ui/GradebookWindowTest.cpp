#include "editor/identity/CourseVault.h"
#include "tests/grades/Class.h"
#include "tests/grades/LoopbackLrs.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"
#include "tests/ui/StarterWindow.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace quad {

class GradebookWindowTest : public QObject, StarterWindow {
    Q_OBJECT

    SmallClass m_course;

    QString marksPath() const { return CourseVault(document().file()).pathOf("marks.json").orThrow(); }

    std::optional<float> storedPoints(int question) const {
        return TeacherMarks::open(marksPath())
            ->find({studentKeyOf("8", "李雷")}, m_course.question(question).id, {})
            .points;
    }

    static QString answerShown() { return drive::find<QPlainTextEdit>("studentAnswer")->toPlainText(); }

private slots:

    void init() {
        openStarter();
        useDataFolder(at("home"));
        document().edit("Course", [&](Project& project, Selection&) {
            project.tasks = m_course.project.tasks;
            project.exercises = m_course.project.exercises;
            project.edition.course = m_course.project.courseId();
        });
        writeResult(at("in/1/a.qresult"), m_course.resultOf("007", "<b>Ann</b>", {{.essay = "<h1>Mine</h1>"}}))
            .orThrow();
        writeResult(at("in/2/b.qresult"), m_course.resultOf("8", "李雷", {{.word = "door"}})).orThrow();
        writeFixture(at("in/bad.qresult"), "nonsense");
        drive::command(m_window.get(), "Gradebook");
        drive::press("openResultFiles");
        drive::chooseFile(at("in/1/a.qresult"));
        drive::labelSaying("Students: 1.");
        drive::press("openResultFolder");
        drive::chooseFile(at("in"));
        drive::labelSaying("Students: 2. Answers to mark: 2. Unreadable files: 1.");
    }

    void cleanup() { m_window.reset(); }

    void aClassIsMarkedExportedAndSent() {
        drive::press("nextUnmarked");
        QCOMPARE(answerShown(), "<h1>Mine</h1>");
        auto* points = drive::find<QLineEdit>("markPoints");
        drive::type(points, "12");
        drive::labelSaying("from 0 to 5");
        drive::type(drive::find<QPlainTextEdit>("markComment"), "Clear");
        drive::type(points, "4,5");
        QTest::keyClick(points, Qt::Key_Return);
        QCOMPARE(answerShown(), "Because.");
        drive::type(points, "1");
        drive::labelSaying("Answers to mark: 0");
        drive::waitUntil("the marks to be saved", [&] { return storedPoints(2) == 1.0F; });

        drive::press("closeGradebook");
        writeResult(at("in/2/c.qresult"),
                    m_course.resultOf("8", "李雷", {{.essay = "Better."}}, SmallClass::termStart + 500))
            .orThrow();
        drive::command(m_window.get(), "Gradebook");
        drive::labelSaying("another text since you marked");
        QCOMPARE(answerShown(), "Better.");
        drive::press("keepMark");
        drive::labelSaying("Answers to mark: 0");

        const QAbstractItemModel* table = drive::find<QTreeView>("students")->model();
        drive::type(drive::find<QLineEdit>("studentSearch"), "ANN");
        QCOMPARE(table->rowCount(), 1);
        QCOMPARE(answerShown(), "<h1>Mine</h1>");
        QCOMPARE(table->index(0, 3).data().toString(), "94.4");
        QTest::keyClick(drive::find<QLineEdit>("studentSearch"), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(drive::find<QLineEdit>("studentSearch"), Qt::Key_Delete);
        const QHeaderView* headings = drive::find<QTreeView>("students")->header();
        QTest::mouseClick(headings->viewport(), Qt::LeftButton, {}, {headings->sectionViewportPosition(3) + 20, 5});
        QCOMPARE(table->index(0, 0).data().toString(), "8");
        drive::showTab("Charts");
        QCOMPARE(drive::find<QTreeWidget>("completionChart")->topLevelItem(0)->text(1), "100 %");

        // A button's menu runs a loop of its own inside the click.
        auto* formats = drive::find<QPushButton>("exportGrades");
        QTimer::singleShot(0, this, [] { drive::pick("CSV for Moodle"); });
        QTest::mousePress(formats, Qt::LeftButton);
        drive::chooseFile(at("grades.csv"));
        drive::labelSaying("grades.csv");
        VERIFY_CONTAINS(QString(contentsOf(at("grades.csv"))), "Clear");

        LoopbackLrs lrs;
        drive::press("sendGrades");
        drive::type(drive::find<QLineEdit>("lrsEndpoint"), lrs.address());
        drive::type(drive::find<QLineEdit>("lrsKey"), "key");
        drive::type(drive::find<QLineEdit>("lrsSecret"), "s3cret");
        drive::press("go");
        drive::labelSaying("Statements accepted: 6");
        editorSettings().sync();
        QVERIFY(!contentsOf(editorSettings().fileName()).contains("s3cret"));
    }

    void damagedMarksTurnMarkingOff() {
        writeFixture(marksPath(), "{ broken");
        drive::press("reloadResults");
        drive::labelSaying("Marking and export are off");
        QVERIFY(!drive::find<QPushButton>("exportGrades")->isEnabled());
        drive::press("closeGradebook");
        QCOMPARE(contentsOf(marksPath()), "{ broken");
    }

    void anAutomaticMarkIsOverriddenAndStaysOutOfACopy() {
        drive::clickItem("students", "8");
        auto* work = drive::find<QTreeWidget>("studentWork");
        const QTreeWidgetItem* answer = work->findItems("door", Qt::MatchRecursive, 1).value(0);
        QVERIFY(answer);
        work->scrollToItem(answer);
        QTest::mouseClick(work->viewport(), Qt::LeftButton, {}, work->visualItemRect(answer).center());
        const QTreeWidgetItem* task = work->topLevelItem(0)->child(0);
        QCOMPARE(task->text(2), "1 / 9");
        drive::type(drive::find<QLineEdit>("markPoints"), "2");
        QCOMPARE(answer->text(2), "2 / 3");
        QCOMPARE(task->text(2), "3 / 9");
        drive::press("closeGradebook");
        drive::command(m_window.get(), "Save as");
        drive::type(drive::find<QLineEdit>("folder"), at("copies"));
        drive::press("go");
        drive::waitUntil("the copy", [&] { return document().file().path.contains("copies"); });
        QCOMPARE(storedPoints(1), 2.0F);
        QVERIFY(!document().file().folder().exists("gradebook"));
    }

    void aRewordedAnswerIsComparedAndAcceptedForAll() {
        document().edit("Reword", [](Project& project, Selection&) {
            project.exercises[0].questions[0].answers[0].text = "Yes, it is";
        });
        drive::labelSaying("Answers to mark: 4");
        drive::press("nextUnmarked");
        VERIFY_CONTAINS(drive::find<QPlainTextEdit>("oldWording")->toPlainText(), "• yes");
        VERIFY_CONTAINS(drive::find<QPlainTextEdit>("newWording")->toPlainText(), "• Yes, it is");
        drive::press("sameMeaning");
        drive::labelSaying("Answers to mark: 2");
    }

    void theTeacherSaysWhoIsWho() {
        writeResult(at("in/3/c.qresult"), m_course.perfect("8", "Cy")).orThrow();
        drive::press("reloadResults");
        drive::labelSaying("Students: 3.");
        drive::clickItem("students", "8");
        drive::press("joinStudents");
        drive::labelSaying("Students: 2.");
        drive::clickItem("students", "007");
        drive::press("correctStudent");
        drive::type(drive::find<QLineEdit>("trueId"), "0070");
        drive::press("go");
        drive::labelSaying("Ann</b>  ·  0070");
    }
};

QUAD_TEST(GradebookWindowTest)

} // namespace quad

#include "GradebookWindowTest.moc"
