#include "editor/document/Document.h"
#include "editor/document/ProjectCopy.h"
#include "editor/identity/CourseVault.h"
#include "editor/publish/StagingFolder.h"
#include "editor/publish/Templates.h"
#include "runtime/package/Archive.h"
#include "runtime/package/CourseFile.h"
#include "runtime/package/Courses.h"
#include "tests/learning/Courses.h"
#include "tests/support/Packages.h"
#include "tests/support/Test.h"
#include "tests/support/WebServer.h"

#include <QJsonDocument>
#include <QProcess>

namespace quad {

/// Which course a project or a file is, and what may take its place.
class TrustTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::unique_ptr<WebServer> m_server;
    ProjectFile m_file;
    Courses m_courses;
    Progress m_progress;

    QString at(const QString& name) const { return m_folder ? m_folder->filePath(name) : QString(); }

    /// Keys, histories and marks are those of this teacher's computer from now on.
    void become(const QString& teacher) const { useDataFolder(at("home of " + teacher)); }

    Exported exportAs(ProjectFile file, const QString& name, const QString& title, const ExportOptions& options = {}) {
        file.project.name = title;
        return exportCourse(file, at(name), ExportKind::CourseFile, m_progress, options).orThrow();
    }

    OpenedCourse play(const QString& name) { return m_courses.newest(m_courses.open(at(name), m_progress).orThrow()); }

    QString played(const QString& name) { return play(name).file.project.name; }

    void publish(const QString& name) { m_server->serve("/c.qcourse", {contentsOf(at(name))}); }

    bool isOffered(const OpenedCourse& course) {
        return m_courses.findUpdate(course, m_progress).orThrow().value_or(FoundUpdate()).trusted;
    }

    /// Rewrites the manifest of a course file, as anybody could.
    void rewrite(const QString& name, const std::function<QByteArray(const Manifest&)>& change) {
        const QTemporaryDir unpacked;
        const Manifest manifest = unpackCourse(at(name), unpacked.path(), m_progress).orThrow();
        writeFixture(unpacked.filePath(manifestName), change(manifest));
        QList<ArchiveMember> members{{manifestName, unpacked.filePath(manifestName)}};
        for (const Manifest::File& file : manifest.files) members.append({file.path, unpacked.filePath(file.path)});
        writeArchive(at(name), ArchiveFormat::Zip, members, m_progress).orThrow();
    }

    /// As the first release wrote it.
    void removeSignature(const QString& name) {
        rewrite(name, [](const Manifest& manifest) {
            QJsonObject root = QJsonDocument::fromJson(manifest.text).object();
            for (const char* key : {"signatures", "keys", "content", "follows", "exam", "note"}) root.remove(key);
            return QJsonDocument(root).toJson();
        });
    }

    ProjectFile copyOfProject(const QString& folder) {
        return openProject(copyProject(m_file, at(folder), m_progress).orThrow()).orThrow();
    }

private slots:

    void init() {
        m_folder.emplace();
        become("Ann");
        m_server = std::make_unique<WebServer>();
        m_courses = {CourseCache(at("cache")), usualTimeout, TrustedKeys(at("trusted"))};
        m_file = createProject(at("botany"), Template::Starter, m_progress).orThrow();
        m_file.project.edition.updateUrl = m_server->address("/c.qcourse");
        offerExercise(m_file.project, SmallCourse().project.exercises.first());
        saveProject(m_file).orThrow();
    }

    void changedContentGetsTheNextVersionWhereverItGoes() {
        QCOMPARE(exportAs(m_file, "a.qcourse", "One").version, 1);
        QCOMPARE(exportAs(m_file, "b.qcourse", "One").version, 1);
        QCOMPARE(contentsOf(at("a.qcourse")), contentsOf(at("b.qcourse")));
        QCOMPARE(exportAs(m_file, "c.qcourse", "Two", {.note = "Question 3 is corrected."}).version, 2);
        QCOMPARE(readCourseManifest(at("c.qcourse")).orThrow().note, "Question 3 is corrected.");
        QCOMPARE(exportAs(m_file, "d.qcourse", "One").version, 3);
        m_file.project.exercises[0].questions[0].answers[1].credit = 0.5;
        QCOMPARE(exportAs(m_file, "e.qcourse", "One").version, 4);
        become("Bo, with the project from git");
        QCOMPARE(exportAs(m_file, "f.qcourse", "Five").version, 5);
        const Exported forced = exportAs(m_file, "g.qcourse", "Six", {.version = 2});
        QCOMPARE(forced.version, 2);
        VERIFY_CONTAINS(forced.warnings.join(' '), "only if its version is higher");
    }

    void anExportOfTheFirstReleaseIsOutnumbered() {
        become("the past");
        exportAs(copyOfProject("then"), "c.qcourse", "One", {.version = 4});
        removeSignature("c.qcourse");
        become("Ann");
        QCOMPARE(exportAs(m_file, "c.qcourse", "One").version, 5);
    }

    void aCopyNeverPlaysInPlaceOfAnother() {
        exportAs(copyOfProject("zoology"), "zoology.qcourse", "Zoology");
        exportAs(m_file, "botany.qcourse", "Botany");
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(played("botany.qcourse"), "Botany");
            QCOMPARE(played("zoology.qcourse"), "Zoology");
            removeSignature("botany.qcourse");
            removeSignature("zoology.qcourse");
        }
    }

    void anExamNeverBecomesPractice_data() {
        QTest::addColumn<bool>("examMode");
        QTest::newRow("exam mode") << true;
        QTest::newRow("one assessed exercise") << false;
    }

    void anExamNeverBecomesPractice() {
        QFETCH(bool, examMode);
        ProjectFile exam = m_file;
        exam.project.edition.exam = examMode;
        exam.project.exercises[0].assessed = !examMode;
        exportAs(exam, "exam.qcourse", "Exam");
        QCOMPARE(exportAs(m_file, "practice.qcourse", "Practice").version, 2);
        QCOMPARE(play("practice.qcourse").file.project.exercises[0].questions[0].answers[0].credit, 1);
        const OpenedCourse sat = play("exam.qcourse");
        QCOMPARE(sat.file.project.name, "Exam");
        QCOMPARE(sat.file.project.exercises[0].questions[0].answers[1].credit, 0);
        QCOMPARE(played("practice.qcourse"), "Practice");
        if (!examMode) return;
        publish("practice.qcourse");
        QVERIFY(!isOffered(sat) && !m_courses.update(sat, m_progress));
        QCOMPARE(played("exam.qcourse"), "Exam");
    }

    void onlyTheSameKeyUpdates() {
        exportAs(m_file, "1.qcourse", "One");
        publish("1.qcourse");
        const QString address = m_server->address("/c.qcourse");
        QCOMPARE(m_courses.open(address, m_progress).orThrow().file.project.name, "One");
        become("a stranger");
        exportAs(copyOfProject("forged"), "forged.qcourse", "Forged", {.version = 9});
        for (const bool withoutSignature : {false, true}) {
            if (withoutSignature) removeSignature("forged.qcourse");
            publish("forged.qcourse");
            QVERIFY(!isOffered(play("1.qcourse")));
            VERIFY_CONTAINS(errorOf(m_courses.update(play("1.qcourse"), m_progress)),
                            "not signed with this course's key");
            const OpenedCourse linked = m_courses.open(address, m_progress).orThrow();
            QCOMPARE(linked.file.project.name, "One");
            VERIFY_CONTAINS(linked.file.warnings.join(' '), "not signed with this course's key");
            QVERIFY(!Courses({CourseCache(at("emptied")), usualTimeout, m_courses.trusted}).open(address, m_progress));
        }
        QCOMPARE(played("forged.qcourse"), "Forged");
        QCOMPARE(played("1.qcourse"), "One");
    }

    void noByteOfAManifestCanBeChanged() {
        exportAs(m_file, "1.qcourse", "One");
        const Manifest manifest = readCourseManifest(at("1.qcourse")).orThrow();
        for (qsizetype place = 0; place < manifest.text.size(); ++place) {
            QByteArray bent = manifest.text;
            bent[place] = char(bent[place] ^ 1);
            QVERIFY2(!manifestFromJson(bent), bent.constData());
        }
        const QByteArray smuggled =
            QByteArray(manifest.text).replace("\",\n    \"content\"", "\", \"zz\": \"\",\n    \"content\"");
        QVERIFY(smuggled != manifest.text);
        VERIFY_CONTAINS(errorOf(manifestFromJson(smuggled)), "changed since it was signed");
    }

    void aCourseFromBeforeSigningTrustsTheFirstKey() {
        exportAs(m_file, "1.qcourse", "One");
        exportAs(m_file, "2.qcourse", "Two");
        exportAs(m_file, "3.qcourse", "Three");
        removeSignature("1.qcourse");
        removeSignature("2.qcourse");
        publish("2.qcourse");
        VERIFY_OK(m_courses.update(play("1.qcourse"), m_progress));
        QCOMPARE(played("1.qcourse"), "Two");
        publish("3.qcourse");
        QVERIFY(isOffered(play("1.qcourse")));

        become("a stranger");
        exportAs(copyOfProject("forged"), "forged.qcourse", "Forged", {.version = 9});
        publish("forged.qcourse");
        QVERIFY(!isOffered(play("1.qcourse")) && !m_courses.update(play("1.qcourse"), m_progress));
        publish("3.qcourse");
        VERIFY_OK(m_courses.update(play("1.qcourse"), m_progress));
        QCOMPARE(played("1.qcourse"), "Three");
    }

    void whatTheFirstPlayerDownloadedStillOpens() {
        exportAs(m_file, "1.qcourse", "Botany");
        exportAs(m_file, "2.qcourse", "Botany", {.version = 2});
        exportAs(m_file, "other.qcourse", "Zoology", {.version = 3});
        for (const char* name : {"1.qcourse", "2.qcourse", "other.qcourse"}) removeSignature(name);
        const Edition& edition = m_file.project.edition;
        for (const auto& [name, version] : {std::pair("2.qcourse", 2), std::pair("other.qcourse", 1)}) {
            const Manifest stored = play(name).manifest.value_or(Manifest());
            m_courses.cache.link("update " + edition.course.toString() + ' ' + edition.updateUrl, stored).orThrow();
            QCOMPARE(play("1.qcourse").file.project.edition.version, version);
        }
    }

    void aCoTeacherIsGivenTheKey() {
        exportAs(m_file, "1.qcourse", "One");
        VERIFY_CONTAINS(errorOf(CourseVault(m_file).saveKeyFile(at("botany/keys/a.qkey"))), "would travel");
        VERIFY_OK(CourseVault(m_file).saveKeyFile(at("a.qkey")));
        const QByteArray secret = CourseVault(m_file).keys().orThrow().first().seed.toBase64();
        QVERIFY(contentsOf(at("a.qkey")).contains(secret));
        for (const QString& name : filesBelow(m_file.folder()))
            QVERIFY(!contentsOf(m_file.folder().filePath(name)).contains(secret));

        become("Bo");
        const ProjectFile shared = copyOfProject("shared");
        QVERIFY(CourseVault(shared).lacksKey() && CourseVault(shared).isUnconfirmedCopy());
        VERIFY_CONTAINS(errorOf(CourseVault(sampleIn(at("other"))).addKeyFile(at("a.qkey"))), "another course");
        VERIFY_OK(CourseVault(shared).addKeyFile(at("a.qkey")));
        QCOMPARE(exportAs(shared, "2.qcourse", "Two").warnings, QStringList());
        publish("2.qcourse");
        VERIFY_OK(m_courses.update(play("1.qcourse"), m_progress));
        QCOMPARE(played("1.qcourse"), "Two");
    }

    void aLostKeyStrandsNobody() {
        exportAs(m_file, "1.qcourse", "One");
        publish("1.qcourse");
        const QString address = m_server->address("/c.qcourse");
        const CourseId course = m_courses.open(address, m_progress).orThrow().file.project.courseId();
        become("Ann's new laptop");
        VERIFY_CONTAINS(exportAs(m_file, "2.qcourse", "Two").warnings.join(' '), "not on this computer");
        QVERIFY(play("2.qcourse").file.project.courseId() == course);
        QCOMPARE(exportAs(m_file, "3.qcourse", "Three").warnings, QStringList());
        publish("3.qcourse");
        QVERIFY(isOffered(play("2.qcourse")));
        QCOMPARE(m_courses.open(address, m_progress).orThrow().file.project.name, "Three");
    }

    void aCopyIsToldFromAMove() {
        QVERIFY(!CourseVault(m_file).isUnconfirmedCopy());
        Document copy(copyOfProject("copy"));
        QVERIFY(CourseVault(copy.file()).isUnconfirmedCopy());
        copy.edit("Rename", [](Project& project, Selection&) { project.name = "Unsaved"; });
        VERIFY_OK(copy.becomeNewCourse());
        const Project stored = openProject(copy.file().path).orThrow().project;
        QVERIFY(stored.courseId() == copy.project().courseId() && stored.courseId() != m_file.project.courseId());
        QVERIFY(stored.name != "Unsaved" && copy.modified() && !copy.changedOnDisk());
        copy.history().undo();
        QVERIFY(copy.project() == stored && !CourseVault(copy.file()).isUnconfirmedCopy());

        QVERIFY(QDir().rename(at("botany"), at("moved")));
        QVERIFY(!CourseVault(openProject(at("moved")).orThrow()).isUnconfirmedCopy());
    }

    void aNewCourseFromAnotherSharesNothing() {
        exportAs(m_file, "1.qcourse", "One", {.version = 7});
        m_file.project.edition.version = 7;
        saveProject(m_file).orThrow();
        writeFixture(at("botany/gradebook/marks.json"), "{}");
        const Ran ran = runProgram("quadrangle", {"new", at("zoology"), "--from", at("botany"), "--json"});
        QVERIFY2(ran.status == 0, qUtf8Printable(ran.err));
        const ProjectFile made = openProject(ran.json()["project"].toString()).orThrow();
        QVERIFY(made.project.courseId() != m_file.project.courseId() && made.project.edition.updateUrl.isEmpty());
        QVERIFY(made.project.exercises == m_file.project.exercises && made.project.scenes == m_file.project.scenes);
        QCOMPARE(entriesOf(at("zoology")), (QStringList{"navmesh", "zoology.quadrangle"}));
        QCOMPARE(exportAs(made, "z.qcourse", "Zoology").version, 1);
    }

    void eachCopyOfASampleIsACourseOfItsOwn() {
        for (const QString sample : {"garden", "harbour"})
            QVERIFY(openProject(sourcePath("sample_projects/" + sample)).orThrow().project.edition.sample);
        m_file = openProject(sourcePath("sample_projects/garden")).orThrow();
        QSet<CourseId> ids{m_file.project.courseId()};
        for (const QString name : {"mine", "yours"}) {
            const ProjectFile copy = copyOfProject(name);
            for (int twice = 0; twice < 2; ++twice) {
                QCOMPARE(runProgram("quadrangle", {"export", copy.path, "-o", at(name + ".qcourse")}).status, 0);
                ids << readCourseManifest(at(name + ".qcourse")).orThrow().course;
                ids << openProject(copy.path).orThrow().project.courseId();
            }
        }
        QCOMPARE(ids.size(), 3);
    }

    void whatAKilledExportLeavesIsRemoved() {
        const auto staged = [this] {
            return QDir(at("out")).entryList({".quadrangle-staging-*"}, QDir::Dirs | QDir::Hidden);
        };
        QDir().mkpath(at("out"));
        QProcess exporting;
        exporting.start(programPath("quadrangle"), {"export", m_file.path, "-o", at("out/player.tar.gz")});
        QTRY_VERIFY_WITH_TIMEOUT(folderBytes(at("out")) > megabyte, 60000);
        removeAbandonedStaging();
        exporting.kill();
        exporting.waitForFinished();
        QCOMPARE(staged().size(), 1);
        // As if it had been killed between moving an earlier export aside and putting the new one there.
        writeFixture(at("out/" + staged().first() + "/earlier/play"), "the earlier export");
        exportAs(m_file, "elsewhere.qcourse", "One");
        QCOMPARE(staged(), QStringList());
        QCOMPARE(contentsOf(at("out/player.tar.gz/play")), "the earlier export");
    }
};

QUAD_TEST(TrustTest)

} // namespace quad

#include "TrustTest.moc"
