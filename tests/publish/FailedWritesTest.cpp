#include "editor/document/Backups.h"
#include "editor/document/Document.h"
#include "editor/grades/Spreadsheet.h"
#include "editor/identity/CourseVault.h"
#include "editor/publish/Templates.h"
#include "runtime/package/Archive.h"
#include "runtime/package/ArchiveReader.h"
#include "runtime/package/CourseFile.h"
#include "tests/grades/Class.h"
#include "tests/support/FailingCalls.h"
#include "tests/support/Packages.h"
#include "tests/support/Test.h"

#include <QStorageInfo>

namespace quad {

/// Whatever write fails, a writer either says so and leaves the earlier file, or makes the new one whole.
class FailedWritesTest : public QObject {
    Q_OBJECT

    struct Writer {
        QString name;
        /// Writes version 1 or 2 of its file.
        std::function<Status(const QString& path, int version)> write;
        /// The version that the file holds, or 0 if it is not whole.
        std::function<int(const QString& path)> read;
    };

    QTemporaryDir m_folder;
    SmallClass m_course;
    ProjectFile m_starter;
    Progress m_progress;

    static QString nameFor(int version) { return "version " + QString::number(version); }

    static int versionIn(const QString& text) { return text.contains(nameFor(2)) ? 2 : int(text.contains(nameFor(1))); }

    static int versionInWorkbook(const QString& path) {
        QFile file(path);
        file.open(QIODevice::ReadOnly);
        ArchiveReader reader(file, ArchiveReader::Input::Zip);
        int version = 0, sheets = 0;
        while (const auto entry = reader.next()) {
            const QByteArray xml = reader.readAll(megabyte).trimmed();
            if (!xml.endsWith('>')) return 0;
            sheets += xml.endsWith("</worksheet>");
            if (xml.endsWith("</sst>")) version = versionIn(xml);
        }
        return sheets == 2 ? version : 0;
    }

    Status writeGrades(const QString& path, int version, SheetFormat format) {
        const Gradebook book{m_course.project, {m_course.gradeAs("7", nameFor(version), m_course.perfect("7", "Ann"))}};
        return exportGrades(book, {}, path, format, m_progress);
    }

    QList<Writer> writers() {
        const auto asStatus = [](const auto& result) { return result ? Status() : result.error(); };
        return {{"plain.txt",
                 [](const QString& path, int version) { return writeFile(path, nameFor(version).toUtf8()); },
                 [](const QString& path) { return versionIn(contentsOf(path)); }},
                {"campus.quadrangle",
                 [](const QString& path, int version) {
                     return Document({path, {.name = nameFor(version)}}).save();
                 },
                 [](const QString& path) {
                     const ProjectFile file = openProject(path).orThrow();
                     for (const QFileInfo& backup : backupsOf(file)) openProject(backup.filePath()).orThrow();
                     return versionIn(file.project.name);
                 }},
                {"ann.qresult",
                 [this](const QString& path, int version) {
                     return writeResult(path, m_course.perfect("7", nameFor(version)));
                 },
                 [](const QString& path) { return versionIn(readResult(path).orThrow().name); }},
                {"ann.qprofile",
                 [](const QString& path, int version) {
                     return writeProfileFile(path, {{nameFor(version), "7"}}, {});
                 },
                 [](const QString& path) { return versionIn(readProfileFile(path).orThrow().student.name); }},
                {"progress.sqlite",
                 [](const QString& path, int version) {
                     const auto store = RecordStore::open(path);
                     return store ? (*store)->save({.notes = {{{1}, nameFor(version)}}}, RecordStore::Urgency::Vital)
                                  : store.error();
                 },
                 [](const QString& path) {
                     return versionIn(RecordStore::open(path).orThrow()->record().notes.value(0).text);
                 }},
                {"marks.json",
                 [](const QString& path, int version) {
                     TeacherMarks marks = TeacherMarks::open(path).orThrow();
                     marks.put({"7", {5}, {}, {}, nameFor(version)});
                     return marks.save();
                 },
                 [](const QString& path) {
                     return versionIn(TeacherMarks::open(path).orThrow().find({{"7"}}, {5}, {}).comment);
                 }},
                {"grades.csv",
                 [this](const QString& path, int version) { return writeGrades(path, version, SheetFormat::Csv); },
                 [](const QString& path) {
                     return contentsOf(path).endsWith("\"#7\"\r\n") ? versionIn(contentsOf(path)) : 0;
                 }},
                {"grades.xlsx",
                 [this](const QString& path, int version) { return writeGrades(path, version, SheetFormat::Xlsx); },
                 versionInWorkbook},
                {"course.qcourse",
                 [=, this](const QString& path, int version) {
                     ProjectFile file = m_starter;
                     file.project.name = nameFor(version);
                     return asStatus(exportCourse(file, path, ExportKind::CourseFile, m_progress));
                 },
                 [this](const QString& path) { return versionIn(verifyCourse(path, m_progress).orThrow().name); }}};
    }

    static void verifyOutcome(const Writer& writer, const QString& path, const Status& written) {
        const auto found = guarded(path, [&] { return writer.read(path); });
        VERIFY_OK(found);
        QVERIFY2(*found == (written ? 2 : 1),
                 qUtf8Printable(QString("%1 holds version %2 after: %3").arg(path).arg(*found).arg(errorOf(written))));
    }

    /// Leaves this many pages of the disk free.
    static void fillDisk(const QDir& disk, int freePages) {
        constexpr qint64 page = 4096;
        QFile filler(disk.filePath("filler"));
        filler.remove();
        filler.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
        filler.write(QByteArray(std::max<qint64>(0, QStorageInfo(disk).bytesAvailable() - freePages * page), 'x'));
    }

private slots:

    void initTestCase() {
        m_starter = createProject(m_folder.filePath("starter"), Template::Starter, m_progress).orThrow();
    }

    void eachWriteFailsInTurn() {
#ifdef Q_OS_LINUX
        for (const Writer& writer : writers()) {
            int refusals = 0;
            for (int which = 0;; ++which) {
                const QString path = m_folder.filePath(QString("%1 %2/%1").arg(writer.name).arg(which));
                QFileInfo(path).dir().mkpath(".");
                VERIFY_OK(writer.write(path, 1));
                std::optional<FailingWrite> failing(which);
                const Status written = writer.write(path, 2);
                failing.reset();
                verifyOutcome(writer, path, written);
                refusals += !written;
                if (!FailingWrite::happened() || QTest::currentTestFailed()) break;
            }
            QVERIFY2(refusals > 0, qPrintable(writer.name));
        }
#else
        QSKIP("It replaces Linux's system calls");
#endif
    }

    /// Not a test by itself: aReallyFullDisk() runs it where a small file system is mounted.
    void onASmallDisk() {
        if (!qEnvironmentVariableIsSet("QUADRANGLE_TEST_CHILD")) QSKIP("It runs only as a child");
        const QDir disk(qEnvironmentVariable("QUADRANGLE_TEST_CHILD"));
        disk.mkpath("temporary");
        qputenv("TMPDIR", QFile::encodeName(disk.filePath("temporary")));
        for (const Writer& writer : writers()) {
            const QString path = disk.filePath(writer.name);
            VERIFY_OK(writer.write(path, 1));
            int freePages = 0;
            for (Status written = Error(); !written && !QTest::currentTestFailed(); ++freePages) {
                QVERIFY2(freePages < 200, qUtf8Printable(errorOf(written)));
                fillDisk(disk, freePages);
                written = writer.write(path, 2);
                QFile::remove(disk.filePath("filler"));
                verifyOutcome(writer, path, written);
            }
            QVERIFY2(freePages > 1, qPrintable(writer.name));
        }

        const QString bank = writeFixture(m_folder.filePath("bank.txt"), "Two and two? {#4}\n");
        const QString model = writeFixture(m_folder.filePath("model.gltf"), GltfFixture().json());
        for (const auto& [command, input, name] :
             {std::tuple("questions", bank, "bank.gift"), std::tuple("compress", model, "model.glb")}) {
            const QStringList words{command, input, "-o", disk.filePath(name)};
            QCOMPARE(runProgram("quadrangle", words).status, 0);
            const QByteArray before = contentsOf(disk.filePath(name));
            fillDisk(disk, 0);
            const Ran ran = runProgram("quadrangle", words);
            QFile::remove(disk.filePath("filler"));
            QCOMPARE(ran.status, 1);
            VERIFY_CONTAINS(ran.err, "cannot be written");
            QCOMPARE(contentsOf(disk.filePath(name)), before);
        }
    }

    void aReallyFullDisk() {
#ifdef Q_OS_LINUX
        const QTemporaryDir mountPoint;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QUADRANGLE_TEST_CHILD", mountPoint.path());
        const Ran ran = runProgram("/bin/bash",
                                   {sourcePath("tests/publish/on-a-small-disk"), mountPoint.path(),
                                    QCoreApplication::applicationFilePath(), "FailedWritesTest", "onASmallDisk"},
                                   environment);
        if (ran.status == 77) QSKIP("Mounting is not allowed here");
        QVERIFY2(ran.status == 0 && ran.out.contains("PASS   : quad::FailedWritesTest::onASmallDisk"),
                 qUtf8Printable(ran.out + ran.err));
#else
        QSKIP("It mounts a file system");
#endif
    }

    void aDraftThatCouldNotBeStoredIsTriedAgain() {
#ifdef Q_OS_LINUX
        Learner learner(m_course.project);
        const auto store = RecordStore::open(m_folder.filePath("retry.sqlite")).orThrow();
        learner.become({{ "Ann", "7" }}, store);
        {
            const FailingWrite failing(0);
            QVERIFY(!learner.answer(m_course.quiz, {.key = m_course.question(2).id, .text = "My last words"}));
        }
        QVERIFY(learner.hasUnsavedChanges());
        QTRY_VERIFY_WITH_TIMEOUT(!learner.hasUnsavedChanges(), 60000);
        QCOMPARE(store->record().works.value(0).draft.value(0).text, "My last words");
#else
        QSKIP("It replaces Linux's system calls");
#endif
    }
};

QUAD_TEST(FailedWritesTest)

} // namespace quad

#include "FailedWritesTest.moc"
