#include "editor/generate/CourseImport.h"

#include "editor/check/Playthrough.h"
#include "editor/document/CourseEdits.h"
#include "editor/document/Edits.h"
#include "editor/generate/RoomFurnishing.h"
#include "editor/import/courses/SectionNames.h"
#include "editor/publish/Templates.h"
#include "runtime/model/ProjectJson.h"
#include "runtime/package/Archive.h"
#include "tests/fuzz/Targets.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

namespace quad {

class CourseImportTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    Progress m_progress;

    QString at(const QString& name) const { return m_folder ? m_folder->filePath(name) : QString(); }

    void put(const QString& name, const QByteArray& bytes) const { writeFixture(at("Physics/" + name), bytes); }

    CourseDraft read(const QString& name = "Physics") { return readCourse(at(name), m_progress).orThrow(); }

    CreatedCourse create(const QString& name = "Physics") {
        return createCourseProject(at("campus"), read(name), m_progress).orThrow();
    }

    ImportedCourse importAgain(ProjectFile& file, CourseDraft draft) {
        // As after closing the editor.
        file.project = projectFromJson(projectToJson(file.project)).orThrow();
        ImportMemory(file.project, draft).restoreTicks(draft);
        return mergeCourse(file.project, gatherMaterial(draft, file, m_progress).orThrow());
    }

    QString archiveOf(const QString& fixture, const QString& name, ArchiveFormat format) {
        writeListedFiles(contentsOf(sourcePath("tests/fixtures/parsers/course-source/" + fixture)), at("loose"));
        QList<ArchiveMember> members;
        for (const QString& file : filesBelow(QDir(at("loose")))) members.append({file, at("loose/" + file)});
        writeArchive(at(name), format, members, m_progress).orThrow();
        return name;
    }

    void putThreeWeeks() const {
        for (int week = 1; week <= 3; ++week) {
            put(QString("Week %1/Notes.md").arg(week), "Notes " + QByteArray::number(week));
            put(QString("Week %1/Quiz.gift").arg(week),
                "Is it week " + QByteArray::number(week) + "? {=yes ~no}\n\nTwo and two? {#4}\n");
        }
    }

    static QStringList outlineOf(const CourseDraft& draft) {
        QStringList lines;
        for (const DraftSection& section : draft.sections) {
            QStringList items;
            for (const DraftItem& item : section.items) items << (item.ticked ? item.title : '(' + item.title + ')');
            lines << section.name + ": " + items.join(", ");
        }
        return lines;
    }

    static QList<Book> booksOf(const Project& project) {
        QList<Book> books;
        forEachValue<Book>(project, [&books](const Book& book) { books << book; });
        return books;
    }

    static QString causesIn(const QList<LeftOut>& leftOut) {
        QString words;
        for (const LeftOut& item : leftOut) words += item.name + ": " + item.cause + '\n';
        return words;
    }

    void verifyPlayable(const ProjectFile& file) {
        ModelLibrary library;
        const Checked checked = Checker().check(library, file, m_progress).orThrow();
        const Playthrough played = playThrough(library, file, checked, m_progress).orThrow();
        QCOMPARE((checked.problems + played.problems).value(0).message, "");
        QVERIFY(std::ranges::all_of(played.tasks, &PlayedTask::completed));
    }

    void verifyNoSecret() const {
        for (const QString& file : filesBelow(QDir(at("campus"))))
            QVERIFY2(!contentsOf(at("campus/" + file)).contains("SECRET"), qPrintable(file));
    }

private slots:

    void init() { m_folder.emplace(); }

    void filesFindTheirSections() {
        const QList<std::pair<QString, QString>> cases{
            {"Week 3/slides.pdf", "Week 3"},          {"week_03 quiz.gift", "Week 3"},
            {"Slides/Week 3 - Optics.pdf", "Week 3"}, {"03 - Optics/01 - Lenses.pdf", "03 - Optics"},
            {"Optics/01 - Lenses.pdf", "Optics"},     {"第3周 光学.pdf", "第3周"},
            {"第十二周/讲义.pdf", "第十二周"},        {"Week 1/Lecture 2/a.pdf", "Week 1"},
            {"Part 2/Week 7/a.pdf", "Week 7"},        {"Syllabus.pdf", "Start here"},
            {"2026 calendar.pdf", "Start here"},      {"Lectures/Lecture 4.pdf", "Lecture 4"}};
        for (const auto& [path, name] : cases) QCOMPARE(sectionOfFile(path).name, name);
        QCOMPARE(sectionOfFile("Part 2/Week 7/a.pdf").part, "Part 2");
        QCOMPARE(sectionOfFile("Week 03 - Optics/a.pdf").key, sectionOfFile("Quizzes/week3.gift").key);
        QVERIFY(naturalOrderOf("第二周") < naturalOrderOf("第十周") &&
                naturalOrderOf("Week 9") < naturalOrderOf("week 10"));
        for (const char* name : {"HW1Solutions.pdf", "ps2_sol.pdf", "Exams/a.pdf", "answer key.docx", "习题答案.pdf",
                                 "Midterm.gift", "grades.xlsx"})
            QVERIFY2(!secretInName(name).isEmpty(), name);
        for (const char* name : {"Examples.pdf", "Solar cells.pdf", "Key ideas.pdf", "Keynote.pdf", "Benchmarks.pdf"})
            QVERIFY2(secretInName(name).isEmpty(), name);
    }

    void aFolderBecomesAPlayableCampus() {
        for (int week = 1; week <= 10; ++week)
            put(QString("Week %1/Notes.md").arg(week), "Notes " + QByteArray::number(week));
        put("Week 2/Talk.mp4", contentsOf(sourcePath("tests/fixtures/tone.mp4")));
        put("Week 2/Talk.en.srt", "1\n00:00:00,000 --> 00:00:01,000\nHello\n");
        put("Week 2/Broken.pdf", "no PDF");
        put("Week 2/Site.url", "[InternetShortcut]\r\nURL=https://example.org/\r\n");
        put("Week 2/Solutions.md", "SECRET");
        put("Week 2/Thumbs.db", "SECRET");
        put("week2 quiz.txt", "Two and two?\nA. 4\nB. 5\nANSWER: A\n");
        QCOMPARE(outlineOf(read()).value(1), "Week 2: Broken, Notes, Site, (Solutions), Talk, week2 quiz");
        const CreatedCourse made = create();
        const Project& project = made.file.project;
        QCOMPARE(made.course.sections.last().name, "Week 10");
        QVERIFY(project.tasks.size() == 10 && project.colleges.size() == 3 && made.course.sections[1].books == 3 &&
                made.course.questions == 1);
        QCOMPARE(project.colleges[0].name, "Week 1–3");
        QVERIFY(booksOf(project).value(3).captions);
        VERIFY_CONTAINS(causesIn(made.course.leftOut), "Broken.pdf: ");
        QSet<AssetId> badges;
        for (const ImportedSection& section : made.course.sections) badges << project.scene(section.scene)->logo;
        QCOMPARE(badges.size(), 10);
        verifyNoSecret();
        verifyPlayable(made.file);
    }

    void aMoodleBackup_data() {
        QTest::addColumn<QString>("fixture");
        QTest::addColumn<bool>("zipped");
        QTest::newRow("2.3") << "moodle-2.txt" << true;
        QTest::newRow("4") << "moodle-4.txt" << false;
    }

    void aMoodleBackup() {
        QFETCH(QString, fixture);
        QFETCH(bool, zipped);
        const QString backup = archiveOf(fixture, "backup.mbz", zipped ? ArchiveFormat::Zip : ArchiveFormat::TarGz);
        QCOMPARE(outlineOf(read(backup)), {"Section 1: Test, (Hidden page), Reader, Data, Site"});
        QCOMPARE(read(backup).files.pathOf("files/bb/bb22"), "");
        const CreatedCourse made = create(backup);
        const Exercise& quiz = made.file.project.exercises.at(0);
        QVERIFY(quiz.assessed && quiz.attempts == 2 && quiz.minutes == 10 && quiz.due.toSecsSinceEpoch() == 1800086400);
        QVERIFY(quiz.questions.size() == 4 && quiz.questions[0].points == 3 &&
                (quiz.draws == QList<Draw>{{"Pool", 2, 2}}));
        QVERIFY(made.file.project.tasks[0].passMark == 60 && made.file.project.tasks[0].goal == "Learn to fall.");
        QCOMPARE(booksOf(made.file.project).value(0).text, "## One\n\nFirst\n\n## Two\n\nSecond");
        VERIFY_CONTAINS(causesIn(made.course.leftOut), "News: It is a forum");
        verifyNoSecret();
        verifyPlayable(made.file);
    }

    void aCartridge() {
        const QString cartridge = archiveOf("cartridge.txt", "course.imscc", ArchiveFormat::Zip);
        QCOMPARE(outlineOf(read(cartridge)), QStringList({"Light: Rays, Data, Check, Site, (Draft)",
                                                          "Next week: (Later)", "Other material: (Stray)"}));
        const CreatedCourse made = create(cartridge);
        QVERIFY(made.file.project.name == "Optics" && made.course.sections.size() == 1 &&
                made.file.project.exercises.at(0).attempts == 2);
        VERIFY_CONTAINS(causesIn(made.course.leftOut), "nothing is fetched");
        verifyNoSecret();
    }

    void importingAgainFollowsTheSourceAndKeepsEditsAndIds() {
        putThreeWeeks();
        ProjectFile file = create().file;
        const Project first = file.project;
        importAgain(file, read());
        QCOMPARE(projectToJson(file.project), projectToJson(first));

        file.project.exercises[0].attempts = 3;
        file.project.exercises[0].questions[1].prompt = "My own words";
        file.project.scenes[1].name = "My studio";
        removeExercise(file.project, first.exercises[2].id);
        put("Week 1/Quiz.gift", "New? {T}\n\nIs this week 1? {=yes ~no}\n\nTwo and two? {#4:0.5}\n");
        QVERIFY(QFile::remove(at("Physics/Week 1/Notes.md")));
        put("Week 1/Notes (v2 FINAL).md", "Better notes");
        put("Week 4/Notes.md", "Notes 4");
        QVERIFY(QDir(at("Physics")).rename("Week 2", "Waves") && QFile::remove(at("Physics/Week 3/Notes.md")));
        const ImportedCourse again = importAgain(file, read());
        const Exercise& quiz = file.project.exercises[0];
        QVERIFY(quiz.attempts == 3 && quiz.questions.size() == 3 && quiz.questions[1].prompt == "Is this week 1?");
        QVERIFY(quiz.questions[1].id == first.exercises[0].questions[0].id &&
                quiz.questions[1].answers == first.exercises[0].questions[0].answers);
        QVERIFY(quiz.questions[2].prompt == "My own words" && quiz.questions[2].answers[0].tolerance == 0.5);
        QVERIFY(file.project.exercises.size() == 2 && file.project.scenes.size() == 5);
        QVERIFY(file.project.scenes[1].name == "My studio" && file.project.scenes[2].name == "Waves");
        QVERIFY(file.project.task(first.tasks[1].id)->steps == first.tasks[1].steps);
        const QList<Book> books = booksOf(file.project);
        QVERIFY(books.size() == 3 && books[0].id == booksOf(first)[0].id && books[0].text == "Better notes");
        QVERIFY(again.changes.added == 1 && again.changes.removed == 1 && again.changes.kept == 3);
    }

    void choicesInThePreviewLast() {
        putThreeWeeks();
        put("Week 1/Solutions.md", "Worked out");
        CourseDraft draft = read();
        draft.sections[0].newName = "Motion";
        draft.sections[0].items[0].ticked = false;
        draft.sections[0].items[1].ticked = true;
        draft.sections[0].items[1].newTitle = "Examples";
        ProjectFile file = createCourseProject(at("campus"), draft, m_progress).orThrow().file;
        const Project first = file.project;
        QVERIFY(first.tasks[0].title == "Motion" && booksOf(first)[0].title == "Examples");
        QVERIFY(QDir(at({})).rename("Physics", "Physics (copy)"));
        importAgain(file, read("Physics (copy)"));
        QCOMPARE(projectToJson(file.project), projectToJson(first));
    }

    void aSectionIsAddedOnceAndAnotherCourseTakesNothingAway() {
        putThreeWeeks();
        ProjectFile file = create().file;
        put("Week 4/Notes.md", "Notes 4");
        importAgain(file, readSectionFolder(at("Physics/Week 4"), m_progress).orThrow());
        QCOMPARE(importAgain(file, read()).changes.added, 0);
        QCOMPARE(file.project.tasks.size(), 4);
        writeFixture(at("Music/Week 1/Notes.md"), "Scales");
        importAgain(file, read("Music"));
        QVERIFY(file.project.tasks.size() == 5 && booksOf(file.project).size() == 5);
    }

    void aRoomOfAnySizeAndTurnIsFurnishedSoThatItCanBeUsed() {
        putThreeWeeks();
        ProjectFile file = createProject(at("campus"), Template::Starter, m_progress).orThrow();
        CourseDraft draft = read();
        SeededRandom random(22);
        for (DraftSection& section : draft.sections) {
            const float width = random.between(5, 9), depth = random.between(5, 7), turn = random.between(-180, 180);
            section.venue.scene = addStudio(file.project, Template::Empty);
            const Room room{.corners = {{-width / 2, 0, -depth / 2},
                                        {width / 2, 0, -depth / 2},
                                        {width / 2, 0, depth / 2},
                                        {-width / 2, 0, depth / 2}},
                            .openings = {{OpeningKind::Door, random.below(4), 2}}};
            section.venue.room = addObject(file.project, section.venue.scene, {.rotation = {0, turn, 0}, .data = room});
            addObject(file.project, section.venue.scene, {.data = Spawn()});
        }
        const qsizetype scenes = file.project.scenes.size();
        QCOMPARE(causesIn(importCourseInto(file, draft, m_progress).orThrow().leftOut), "");
        QCOMPARE(file.project.scenes.size(), scenes);
        verifyPlayable(file);
    }

    void badSourcesAreRefusedByNameAndLeaveNothing() {
        const QByteArray whole = contentsOf(at(archiveOf("moodle-4.txt", "whole.mbz", ArchiveFormat::TarGz)));
        for (const QByteArray& bytes : {whole.left(whole.size() / 2), QByteArray("text"), QByteArray()})
            VERIFY_CONTAINS(errorOf(readCourse(writeFixture(at("bad.mbz"), bytes), m_progress)), "bad.mbz");
        writeFixture(at("zeros"), QByteArray(1000, 0));
        writeArchive(at("escape.zip"), ArchiveFormat::Zip,
                     {{"../out.md", at("zeros")}, {"a/Notes.md", at("loose/files/aa/aa11")}}, m_progress)
            .orThrow();
        QCOMPARE(outlineOf(read("escape.zip")), {"Start here: Notes"});
        putThreeWeeks();
        Progress cancelled;
        cancelled.cancel();
        QVERIFY(createCourseProject(at("campus"), read(), cancelled).error().cancelled &&
                !QFileInfo::exists(at("campus")));
    }

    void realCoursesAreAccountedFor() {
        NEED_TEST_DATA();
        const CourseDraft algebra = readCourse(testData("courses/openstax-algebra1.mbz"), m_progress).orThrow();
        qsizetype items = 0;
        for (const DraftSection& section : algebra.sections) items += section.items.size();
        QCOMPARE(items, 46 + 1);
        QCOMPARE(causesIn(algebra.leftOut).count("no text of its own"), 252 + 39);
        const Ran ran = runProgram(
            "quadrangle", {"import", testData("courses/canvas-ally-workshop.imscc"), "-o", at("campus"), "--json"});
        QCOMPARE(ran.json()["sections"].toArray().at(0)["name"].toString(), "Part 1: Overview: Accessibility and ALLY");
        verifyPlayable(openProject(at("campus")).orThrow());
    }
};

QUAD_TEST(CourseImportTest)

} // namespace quad

#include "CourseImportTest.moc"
