#include "editor/document/Autosave.h"
#include "editor/import/questions/QuestionBank.h"
#include "runtime/mediafiles/VideoFacts.h"
#include "runtime/player/screens/StudioScreen.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"
#include "tests/ui/StarterWindow.h"

#include <QListWidget>
#include <QPlainTextEdit>
#include <QStandardPaths>
#include <QTextBrowser>

namespace quad {

/// Writing a course, with mouse and keyboard.
class CourseEditorTest : public QObject, StarterWindow {
    Q_OBJECT

    const Project& project() const { return document().project(); }

    static void fillIn(const QString& name, const QString& text) {
        drive::type(drive::find<QWidget>(name), text + '\r');
    }

    void writeAQuestion() {
        drive::press("course");
        drive::showTab("Exercises");
        drive::press("addQuestion");
        drive::pick("Single choice");
        drive::type(drive::find<QPlainTextEdit>("prompt"), "Which is **convex**?\t");
        for (const auto& [name, text] : {std::pair("answer1", "A star"), std::pair("answer2", "A triangle"),
                                         std::pair("answer3", "A ring"), std::pair("credit3", "12,5")})
            fillIn(name, text);
        drive::press("right2");
    }

private slots:

    void init() { openStarter(); }

    void cleanup() { m_window.reset(); }

    void aQuestionIsWrittenAndTriedInThePreview() {
        writeAQuestion();
        const Question question = project().exercises[0].questions[0];
        QVERIFY(question.answers[0].credit == 0 && question.answers[1].credit == 1 &&
                question.answers[2].credit == 0.125);
        QCOMPARE(document().scene()->first<PracticeTable>()->as<PracticeTable>()->exercises,
                 QList{project().exercises[0].id});
        QCOMPARE(drive::find<QTextBrowser>()->toPlainText(), "Which is convex?");
        drive::press("A triangle");
        drive::press("handIn");
        drive::labelSaying("Points: 1 of 1");

        QImage picture(40, 40, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QVERIFY(picture.save(at("shape.png")));
        drive::press("addPicture");
        drive::chooseFile(at("shape.png"));
        drive::waitUntil("the picture", [this] { return project().usedAssets().size() == 1; });
        drive::choose(drive::find<QComboBox>("type"), "Number");
        fillIn("value1", "0,001");
        QCOMPARE(project().exercises[0].questions[0].answers[0].value, 0.001);
        drive::press("duplicateRow");
        drive::shortcut(drive::find<QDialog>("courseWindow"), Qt::Key_S, Qt::ControlModifier);
        QVERIFY(openProject(at("campus")).orThrow().project == project() &&
                project().exercises[0].questions.size() == 2);
        while (document().history().canUndo())
            drive::shortcut(drive::find<QDialog>("courseWindow"), Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(project().exercises.isEmpty());
    }

    void aBankIsPreviewedImportedAndExported() {
        drive::press("course");
        drive::showTab("Exercises");
        drive::press("importQuestions");
        drive::chooseFile(
            writeFixture(at("week 1.txt"), "Two and two? {#4}\n\nBroken {=a ~b\n\nThe sky is blue. {T}\n"));
        VERIFY_CONTAINS(drive::find<QListWidget>("bankWarnings")->item(0)->text(), "Line 3");
        QVERIFY(project().exercises.isEmpty());
        drive::choose(drive::find<QComboBox>("assessed"), "Assessed");
        drive::press("importBank");
        QVERIFY(project().exercises[0].assessed && project().exercises[0].attempts == 1);
        QVERIFY(project().exercises[0].title == "week 1" && project().exercises[0].questions.size() == 2);
        drive::press("exportGift");
        drive::chooseFile(at("out.gift"));
        drive::waitUntil("the bank", [this] { return QFile::exists(at("out.gift")); });
        QCOMPARE(readQuestionBank(at("out.gift")).orThrow().questions[0].answers[0].value, 4.0);
    }

    void aVideoIsPreviewedWithItsCaptionsAndConvertedIfItMustBe() {
        drive::clickItem("objects", "Bookshelf");
        const char* second = "hevc-ac3.mp4";
#ifdef Q_OS_WIN
        if (QStandardPaths::findExecutable("ffmpeg").isEmpty()) {
            drive::press("attach");
            drive::chooseFile(sourcePath(QString("tests/fixtures/") + std::exchange(second, "tone.mp4")));
            VERIFY_CONTAINS(drive::readMessage(), "takes the free program FFmpeg");
        }
#endif
        for (const auto& [file, count] : {std::pair("six-seconds.webm", 1), std::pair(second, 2)}) {
            drive::press("attach");
            drive::chooseFile(sourcePath(QString("tests/fixtures/") + file));
            drive::waitUntil("the book", [this, books = count] { return project().assets.size() == books; });
        }
        drive::press("books1");
        drive::choose(drive::find<QComboBox>("captions"), "Choose a file");
        drive::chooseFile(writeFixture(at("words.srt"), "1\n00:00:00,000 --> 00:00:05,000\nSpoken words\n"));
        drive::waitUntil("the captions", [this] { return project().usedAssets().size() == 3; });
        QCOMPARE(probeVideo(document().file().pathOf(project().assets[1])).orThrow().unplayable, QStringList());
        drive::press("previewBook");
        drive::clickItem({}, "0:00");
    }

    void aTaskIsWrittenProvedAndPlayedFrom() {
        writeAQuestion();
        drive::showTab("Tasks");
        drive::press("addTask");
        drive::press("addReceptionist");
        drive::press("add-steps");
        drive::press("closeCourse");
        drive::press("problemCount");
        drive::clickItem("problems", "Step 1 of “Task” is about nothing");
        drive::choose(drive::find<QComboBox>("do"), "Talk");
        drive::choose(drive::find<QComboBox>("person"), "Receptionist");
        drive::press("addTask");
        fillIn("title", "Second");
        drive::press("Task");
        drive::press("add-steps");
        drive::choose(drive::find<QComboBox>("do"), "Practise");
        drive::choose(drive::find<QComboBox>("exercise"), "Exercise");
        drive::labelSaying("Finish “Task” first.");
        drive::showTab("Achievements");
        drive::press("achievements1");
        fillIn("title", "Off we go");
        drive::labelSaying("Off we go");
        drive::showTab("Proof");
        drive::press("prove");
        drive::labelSaying("Tasks finished: 2 of 2");
        drive::showTab("Tasks");
        drive::press("playTask");
        drive::labelSaying("Answer “Exercise”");
        QVERIFY(m_window->player()->learner().isGuest() &&
                dynamic_cast<StudioScreen*>(m_window->player()->router().screen()));
    }

    void anAssessedExerciseHasOptionsThatMoveAndASharedTolerance() {
        drive::press("course");
        drive::showTab("Exercises");
        drive::press("addExercise");
        drive::pick("Assessed");
        QVERIFY(project().exercises[0].assessed && project().exercises[0].attempts == 1);
        writeAQuestion();
        QList<Answer> expected = project().exercises[0].questions[0].answers;
        expected.move(1, 0);
        drive::press("upAnswer2");
        QVERIFY(project().exercises[0].questions[0].answers == expected);
        drive::choose(drive::find<QComboBox>("type"), "Number");
        fillIn("value1", "9.8");
        fillIn("tolerance1", "2%");
        QCOMPARE(drive::find<QLineEdit>("tolerance1")->text(), "0.196");
        fillIn("value1", "50");
        QCOMPARE(drive::find<QLineEdit>("tolerance1")->text(), "1");
        fillIn("tolerance1", "0.5");
        fillIn("value1", "9.8");
        QCOMPARE(drive::find<QLineEdit>("tolerance1")->text(), "0.5");
        fillIn("value1", "1,250");
        drive::labelSaying("can be read in two ways");
        QCOMPARE(project().exercises[0].questions[0].answers[0].value, 9.8);
    }

    void textThatIsBeingTypedIsAutosaved() {
        writeAQuestion();
        const int steps = document().history().count();
        const auto autosaved = [this] {
            return readAutosave(document().file().path).value_or(Project()).exercises.value(0).questions.value(0);
        };
        drive::shortcut(drive::find<QDialog>("courseWindow"), Qt::Key_Shift);
        drive::type(drive::find<QPlainTextEdit>("prompt"), "A long paragraph");
        drive::waitUntil("the autosave", [&] { return autosaved().prompt == "A long paragraph"; });
        QCOMPARE(document().history().count(), steps);
        drive::type(drive::find<QLineEdit>("answer1"), "Half an opt");
        drive::waitUntil("the next autosave", [&] { return autosaved().answers.value(0).text == "Half an opt"; });
    }

    void savingFollowsAFolderThatWasMoved() {
        const auto renameAndSave = [this](const QString& from, const QString& to) {
            drive::settle(*m_window);
            QVERIFY(QDir().rename(at(from), at(to)));
            document().edit("Rename", [&](Project& changed, Selection&) { changed.name = to; });
            drive::shortcut(m_window.get(), Qt::Key_S, Qt::ControlModifier);
        };
        renameAndSave("campus", "renamed");
        QCOMPARE(openProject(at("renamed")).orThrow().project.name, "renamed");
        QDir().mkpath(at("far"));
        renameAndSave("renamed", "far/away");
        drive::press("Find the project…");
        drive::chooseFile(at("far/away/campus.quadrangle"));
        drive::waitUntil("the save", [this] { return !document().modified(); });
        drive::settle(*m_window);
        QCOMPARE(openProject(at("far/away")).orThrow().project.name, "far/away");
        QCOMPARE(QDir(at(".")).entryList(QDir::Dirs | QDir::NoDotAndDotDot), QStringList{"far"});
    }
};

QUAD_TEST(CourseEditorTest)

} // namespace quad

#include "CourseEditorTest.moc"
