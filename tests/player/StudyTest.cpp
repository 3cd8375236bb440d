#include "editor/import/media/MediaIntake.h"
#include "runtime/media/PdfPane.h"
#include "runtime/media/VideoPane.h"
#include "runtime/player/screens/StudioScreen.h"
#include "runtime/player/study/BookPanes.h"
#include "runtime/player/study/ExerciseSheet.h"
#include "runtime/player/study/MarkNotes.h"
#include "runtime/player/study/Reader.h"
#include "runtime/widgets/RichTextView.h"
#include "tests/player/StudyCourse.h"
#include "tests/support/Fixtures.h"

#include <QPlainTextEdit>
#include <QProcess>
#include <QScopedValueRollback>

namespace quad {

/// Learning in the 3D player, with mouse and keyboard.
class StudyTest : public QObject, StudyPlayer {
    Q_OBJECT

    void goNext(const char* arrival) {
        drive::press("goNext");
        hurry(arrival, [&] { return shows(arrival); });
    }

    void openBook(const QString& title) {
        drive::press(title);
        hurry("the book", [this] { return m_player->cards().isOpen(); });
    }

    void stepBack() {
        drive::press("leaveStation");
        hurry("the room", [this] { return m_player->router().roaming(); });
    }

    qsizetype booksShown() const { return m_player->findChildren<QPushButton*>("book").size(); }

    void answerEverything() {
        drive::press("handIn");
        drive::labelSaying("Not answered yet: 1, 2, 3, 4, 5, 6, 7, 8");
        for (const QStringList& ticks : {QStringList{"<b>right</b>"}, {"one", "two"}, {"True"}}) {
            for (const QString& option : ticks) drive::press(option);
            drive::press("next");
        }
        for (const QString typed : {" 门 户", "2,5"}) {
            drive::type(drive::find<QLineEdit>("answer"), typed);
            drive::press("next");
        }
        for (const auto& [left, right] : {std::pair("g", "walked"), std::pair("h", "to go")})
            drive::choose(
                drive::find<QComboBox>({}, [name = left](QComboBox* box) { return box->accessibleName() == name; }),
                right);
        drive::press("next");
        drive::type(drive::find<QPlainTextEdit>("answer"), "Мой ответ");
        drive::press("next");
        auto* code = drive::find<QPlainTextEdit>("answer");
        drive::type(code, "if x:\r\treturn 1\r");
        QCOMPARE(code->toPlainText(), "if x:\n    return 1\n    ");
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_Tab}) QTest::keyClick(code, key);
        QVERIFY(m_player->focusWidget() != code && m_player->cards().isOpen());
        drive::press("handIn");
        drive::labelSaying("Points: 6 of 6 (100%)");
        drive::labelSaying("Just so.");
    }

private slots:

    void feedbackFollowsAKeyThatIsCorrectedLater() {
        Project project{.exercises = {{.id = {7},
                                       .questions = {questionOf(QuestionType::Short, {{{}, "mistake", 1}}, 3),
                                                     questionOf(QuestionType::Essay, {}, 5)}}}};
        const QList<Question> questions = project.exercises[0].questions;
        Learner learner(project);
        learner.answer({7}, {.key = questions[0].id, .text = "portal"}).orThrow();
        learner.finishAttempt({7}).orThrow();
        ReturnedExercise returned{{7},
                                  learner.record().works[0].attempts[0].time,
                                  2,
                                  8,
                                  {{.key = questions[0].id, .possible = 3}, {questions[1].id, 2, 5}}};
        QCOMPARE(returnedScore(project, learner.record(), returned).earned, 2);
        project.exercises[0].questions[0].answers[0].text = "portal";
        QCOMPARE(returnedScore(project, learner.record(), returned).earned, 5);
        returned.answers[0].points = 1;
        QCOMPARE(returnedScore(project, learner.record(), returned).earned, 3);
        QCOMPARE(returnedScore(project, learner.record(), returned).possible, 8);
    }

    void cleanup() { m_player.reset(); }

    void aTaskFromTheReceptionistToTheResult() {
        start(true);
        signIn("s-1");
        drive::labelSaying("Receptionist has a task for you");
        goNext("taskCentre");
        drive::labelSaying("Learn it all.");
        drive::press("take");

        goNext("stationBar");
        drive::labelSaying("Page 5 of 5");
        openBook("Film");
        auto* video = drive::find<VideoPane>();
        drive::waitUntil("the film", [&] { return video->duration() > 0; });
        video->seek(video->duration() - 300);
        drive::waitUntil("its end", [&] { return !drive::find<VideoView>()->playing(); });
        QCOMPARE(standing().requiredStepsDone(), 0);
        drive::press("Close");
        openBook("Film");
        drive::labelSaying("Done: Watch “Film”");
        drive::press("Close");
        stepBack();

        goNext("computer");
        openBook("Notes on portals");
        drive::waitUntil("the reading", [this] { return standing().requiredStepsDone() == 2; });
        drive::press("Close");
        stepBack();
        drive::waitUntil("the talk", [this] {
            drive::press("goNext");
            for (int frame = 0; frame < 60 && standing().requiredStepsDone() < 3; ++frame)
                m_player->router().screen()->advance(0.05F);
            return standing().requiredStepsDone() >= 3;
        });
        drive::press("goNext");
        hurry("the visit", [this] { return standing().requiredStepsDone() == 4; });
        hurry("a station", [this] { return shows("stationBar"); });
        if (!shows("computer")) {
            stepBack();
            goNext("computer");
        }
        drive::press("Quiz");
        drive::choose(drive::find<QComboBox>("beside"), "Volume 1");
        drive::find<PdfView>({}, [](PdfView* pdf) { return pdf->pageReady(0); });
        answerEverything();
        drive::press("Close");
        drive::find<QWidget>("fireworks");
        QCOMPARE(drive::find<QWidget>("stars")->accessibleName(), "Stars: 3 of 3");
        drive::press("carryOn");
        stepBack();

        drive::labelSaying("give the file to your teacher");
        drive::press("goNext");
        drive::labelSaying("Exercises with full marks: 1 of 1");
        drive::press("exportResult");
        drive::chooseFile(m_folder.filePath("ann.qresult"));
        drive::waitUntil("the result", [this] { return QFile::exists(m_folder.filePath("ann.qresult")); });
        const HandIn result = readResult(m_folder.filePath("ann.qresult")).orThrow();
        QVERIFY(result.studentId == "s-1" && result.record.works[0].attempts[0].responses[6].text == "Мой ответ");

        const QVector3D left = m_player->learner().record().travels.position;
        start(true);
        drive::press("Ann");
        drive::press("resume");
        drive::arrive(*m_player);
        QCOMPARE(standing().status(), TaskStatus::Finished);
        QVERIFY(
            (static_cast<StudioScreen*>(m_player->router().screen())->simulation().student().position - left).length() <
            0.01F);
    }

    void eightyBooksArePagedAndSearched() {
        start(false, m_file.project.scenes[1].id);
        drive::press("Bookshelf");
        hurry("the shelf", [this] { return shows("stationBar"); });
        QCOMPARE(booksShown(), 18);
        for (int page = 0; page < 4; ++page) drive::press("laterBooks");
        QCOMPARE(booksShown(), 8);
        drive::type(drive::find<QLineEdit>("searchBooks"), "VOLUME 7");
        QCOMPARE(booksShown(), 11);
        m_player->router().settle();
        // The labels follow the picture, which lags the camera.
        m_player->renderNow();
        m_player->renderNow();
        auto* book = drive::find<QPushButton>(
            "book", [](QPushButton* button) { return button->accessibleName() == "Volume 7"; });
        const int resting = book->y();
        m_player->activateWindow();
        book->setFocus();
        hurry("the book to slide out", [&] { return book->y() < resting - 8; });
    }

    void notesAreLinkedSearchedAndExported() {
        start(false, m_file.project.scenes[1].id);
        drive::press("Practice table");
        hurry("the table", [this] { return shows("computer"); });
        openBook("Notes on portals");
        drive::press("showNotes");
        drive::type(drive::find<QPlainTextEdit>("noteText"), "**Apex** 顶点 <img src=x>");
        drive::press("Preview");
        QCOMPARE(drive::find<QTextBrowser>()->toPlainText(), "Apex 顶点 <img src=x>");
        drive::press("Close");
        drive::shortcut(m_player.get(), Qt::Key_N);
        drive::type(drive::find<QPlainTextEdit>("noteText"), "Another");
        drive::type(drive::find<QLineEdit>("searchNotes"), "apex");
        QCOMPARE(drive::find<QAbstractItemView>("notes")->model()->rowCount(), 1);
        drive::press("exportNotes");
        drive::chooseFile(m_folder.filePath("notes.md"));
        drive::waitUntil("the file", [this] { return QFile::exists(m_folder.filePath("notes.md")); });
        VERIFY_CONTAINS(contentsOf(m_folder.filePath("notes.md")), "*Notes on portals, page 1*\n\n**Apex**");
        drive::clickItem("notes", "Apex");
        drive::press("removeNote");
        drive::press("Undo");
        QCOMPARE(m_player->learner().record().notes.size(), 2);
        drive::press("noteLink");
        drive::find<PdfPane>();
    }

    void markdownShowsOnlyTheProjectsOwnPictures() {
        QImage red(200, 200, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(red.save(m_folder.filePath("red.png")));
        Progress progress;
        ProjectFile file = m_file;
        file.project.assets << importMedia(file, m_folder.filePath("red.png"), AssetKind::Picture, progress).orThrow();
        const auto showsRed = [&](const QString& markdown) {
            RichTextView view(markdown, Syntax::Markdown, file);
            view.show();
            return view.grab().toImage().pixelColor(20, view.height() / 2) == Qt::red;
        };
        QVERIFY(showsRed(pictureMarkdown("red", file.project.assets.last().id)));
        QVERIFY(!showsRed("![red](" + m_folder.filePath("red.png") + ")") &&
                !showsRed("![red](file://" + m_folder.filePath("red.png") + ")"));
    }

    void thePathLabCountsOnlyAWholeWalkThrough() {
        start(false, m_file.project.scenes[1].id);
        drive::press("Practice table");
        hurry("the table", [this] { return shows("computer"); });
        drive::press("Path Lab");
        drive::press("Funnel");
        auto* slider = drive::find<QSlider>();
        QTest::keyClick(slider, Qt::Key_End);
        drive::labelSaying("Finish:");
        QCOMPARE(m_player->learner().record().travels.pathsStudied, 0);
        for (int step = slider->maximum(); step > 0; --step) drive::press("stepBack");
        QCOMPARE(m_player->learner().record().travels.pathsStudied, 1);
    }

    void aPasswordAndADamagedStoreAtSignIn() {
        start(true);
        drive::type(drive::find<QLineEdit>("password"), "secret");
        drive::type(drive::find<QLineEdit>("passwordAgain"), "secret");
        drive::type(drive::find<QLineEdit>("name"), "Ann");
        drive::type(drive::find<QLineEdit>("studentId"), "s-2\r");
        drive::press("codeKept");
        m_player->learner().take({7});
        const QString store =
            m_player->learner().profile().folder + '/' + m_file.project.courseId().toString() + ".sqlite";
        drive::press("profile");
        drive::press("signOut");
        QVERIFY(!standing().run());
        writeFixture(store, QByteArray(9000, 'x'));
        drive::type(drive::find<QLineEdit>("studentId"), "S-2");
        drive::type(drive::find<QLineEdit>("password"), "guess\r");
        drive::labelSaying("not the password");
        drive::type(drive::find<QLineEdit>("password"), "secret\r");
        drive::press("restore");
        QCOMPARE(standing().status(), TaskStatus::Active);
    }

    /// Not a test: the player that aKilledPlayerKeepsEveryAcknowledgedAnswer() kills.
    void answerForEver() {
        if (!qEnvironmentVariableIsSet("QUADRANGLE_TEST_CHILD")) QSKIP("It runs only as a child");
        const ProjectFile file = openProject(qEnvironmentVariable("QUADRANGLE_TEST_CHILD")).orThrow();
        m_player = std::make_unique<Player>(
            Course{.file = file, .remembers = true, .profiles = file.folder().filePath("students")});
        m_player->preferenceStore().change([](Preferences& chosen) { chosen.listView = true; });
        m_player->show();
        m_player->router().enter(file.project.scenes[1].id);
        signIn("killed");
        drive::press("Quiz");
        for (;;) {
            const Work* work = findByKey(m_player->learner().record().works, ExerciseId{4});
            const qsizetype attempts = work ? work->attempts.size() : 0;
            if (drive::find<QPushButton>("handIn")->text() == "Try again") drive::press("handIn");
            for (auto* line = drive::find<QLineEdit>("answer"); line->text().size() < 30;) {
                QTest::keyClick(line, 'a');
                std::fprintf(stderr, "stored %d\n", int(attempts * 30 + line->text().size()));
            }
            drive::press("handIn");
        }
    }

    void aKilledPlayerKeepsEveryAcknowledgedAnswer() {
        ProjectFile file = studyCourseIn(m_folder.filePath("killed"));
        file.project.exercises[0].questions = {questionOf(QuestionType::Short, {{{}, "b", 1}})};
        file.project.exercises[0].attempts = 0;
        saveProject(file).orThrow();
        SeededRandom random(4);
        qsizetype kept = 0;
        for (int round = 0; round < 8; ++round) {
            QProcess child;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("QUADRANGLE_TEST_CHILD", file.path);
            environment.insert("TMPDIR", m_folder.path());
            child.setProcessEnvironment(environment);
            child.start(QCoreApplication::applicationFilePath(), {"StudyTest", "answerForEver"});
            QByteArray said;
            drive::waitUntil("an answer", [&] { return (said += child.readAllStandardError()).contains("stored "); });
            QThread::usleep(ulong(random.below(150000)));
            child.kill();
            child.waitForFinished();
            said += child.readAllStandardError();
            const int acknowledged = said.mid(said.lastIndexOf("stored ") + 7).split('\n').first().toInt();
            const Profiles profiles(file.folder().filePath("students"));
            const auto store = profiles.openStore({profiles.all().value(0)}, file.project.courseId()).orThrow();
            const Work work = store->record().works.value(0);
            QVERIFY(store->setAside().isEmpty() && acknowledged > kept);
            kept = work.draft.value(0).text.size();
            for (const Attempt& attempt : work.attempts) kept += attempt.responses[0].text.size();
            QVERIFY2(kept == acknowledged || kept == acknowledged + 1,
                     qPrintable(QString("%1 of %2").arg(kept).arg(acknowledged)));
        }
    }

    void scrollingPastAPairLeavesIt() {
        start(false);
        openExercise(*m_player, {4});
        drive::find<ExerciseSheet>()->showQuestion(m_file.project.exercises[0].questions[5].id);
        auto* pair = drive::find<QComboBox>({}, [](QComboBox* box) { return box->accessibleName() == "g"; });
        drive::choose(pair, "to go");
        QWheelEvent wheel({5, 5}, pair->mapToGlobal(QPoint(5, 5)), {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(pair, &wheel);
        QCOMPARE(m_player->learner().record().works[0].draft[0].pairs[0].right, "to go");
    }

    void aTextAmongTheQuestionsHasNoNumber() {
        const QScopedValueRollback before(m_file);
        QList<Question>& questions = m_file.project.exercises[0].questions;
        questions = {questionOf(QuestionType::Description, {}), questions[0], questions[1]};
        start(false);
        openExercise(*m_player, {4});
        drive::labelSaying("To read");
        drive::press("next");
        drive::labelSaying("Question 1 of 2");
        drive::press("handIn");
        drive::labelSaying("Not answered yet: 1, 2");
    }

    void aPageIsNotReadBeforeItsFormulasAreThere() {
        Book book;
        for (int i = 0; i < 300; ++i) book.text += QString(R"(\(\frac{%1}{7}\) )").arg(i);
        std::optional<bool> readWhileTypesetting;
        const RichTextView* text = nullptr;
        const std::unique_ptr<QWidget> pane(
            makeBookPane(m_file, book, {[&](qint64, qint64, qint64) { readWhileTypesetting = text->isTypesetting(); }})
                .widget);
        text = dynamic_cast<const RichTextView*>(pane->findChild<QTextBrowser*>());
        pane->resize(1200, 1100);
        pane->show();
        drive::waitUntil("the page to be read", [&] { return readWhileTypesetting.has_value(); });
        QCOMPARE(readWhileTypesetting, false);
    }

    void aTaskIsFetchedFromAShelf() {
        start(false, m_file.project.scenes[1].id);
        drive::press("Bookshelf");
        hurry("the shelf", [this] { return shows("stationBar"); });
        drive::press("openTasks");
        drive::press("fetch");
        hurry("the receptionist", [this] { return shows("take"); });
        QVERIFY(!shows("stationBar"));
    }

    void theListCountsAVisitToTheStudioThatIsOpen() {
        const QScopedValueRollback tasks(m_file.project.tasks);
        const SceneId studio = m_file.project.scenes[1].id;
        m_file.project.tasks[0].steps.prepend({.id = {29}, .kind = StepKind::Visit, .studio = studio});
        start(false, studio);
        m_player->preferenceStore().change([](Preferences& chosen) { chosen.listView = true; });
        drive::find<QWidget>("listView");
        drive::press("openTasks");
        drive::press("take");
        drive::find<QPushButton>("listNext", [](QPushButton* row) { return row->accessibleName().contains("Visit"); });
        drive::press("listNext");
        QCOMPARE(standing().requiredStepsDone(), 1);
    }
};

QUAD_TEST(StudyTest)

} // namespace quad

#include "StudyTest.moc"
