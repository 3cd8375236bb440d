#include "editor/document/Autosave.h"
#include "editor/document/Backups.h"
#include "editor/document/Document.h"
#include "editor/document/ProjectCopy.h"
#include "editor/document/ProjectLock.h"
#include "editor/import/AssetImport.h"
#include "editor/import/media/MediaIntake.h"
#include "runtime/model/ProjectJson.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

#include <QProcess>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <sys/resource.h>

#include <csignal>
#endif

namespace quad {

class RecoveryTest : public QObject {
    Q_OBJECT

    static void rename(Document& document, const QString& name) {
        document.edit("rename", [&](Project& project, Selection&) { project.name = name; });
    }

private slots:

    /// Not a test: the program that aKillDuringASaveLeavesAWholeFile() kills.
    void saveForEver() {
        if (!qEnvironmentVariableIsSet("QUADRANGLE_TEST_CHILD")) QSKIP("It runs only as a child");
        Document document(openProject(qEnvironmentVariable("QUADRANGLE_TEST_CHILD")).orThrow());
        const ProjectLock lock(document.file().path);
        for (int save = 1; lock.rival().isEmpty(); ++save) {
            rename(document, QString::number(save));
            writeAutosave(document.file()).orThrow();
            document.save().orThrow();
            std::fprintf(stderr, "%d\n", save);
        }
    }

    void aKillDuringASaveLeavesAWholeFile() {
        const QTemporaryDir folder;
        const ProjectFile sample = sampleIn(folder.filePath("campus"));
        SeededRandom random(1);
        for (int round = 0; round < 15; ++round) {
            QProcess child;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("QUADRANGLE_TEST_CHILD", sample.path);
            child.setProcessEnvironment(environment);
            child.setReadChannel(QProcess::StandardError);
            child.start(QCoreApplication::applicationFilePath(), {"RecoveryTest", "saveForEver"});
            while (child.readLine().trimmed() != "1") QVERIFY(child.canReadLine() || child.waitForReadyRead(60000));
            QVERIFY(!ProjectLock(sample.path).rival().isEmpty() && !projectsToRecover().contains(sample.path));
            QThread::usleep(ulong(random.below(20000)));
            child.kill();
            child.waitForFinished();
            const int acknowledged = child.readAllStandardError().trimmed().split('\n').last().toInt();
            const auto found = openProject(sample.folder().path());
            VERIFY_OK(found);
            QVERIFY(found->project.name.toInt() >= acknowledged && found->project.scenes == sample.project.scenes);
            QVERIFY(readAutosave(sample.path).value_or(Project()).name.toInt() >= found->project.name.toInt());
            QVERIFY(projectsToRecover().contains(sample.path));
        }
    }

    void aFullDiskKeepsTheOldFileAndTheModifiedMark() {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        Document document(sampleIn(folder.filePath("campus")));
        const QByteArray before = contentsOf(document.file().path);
        rename(document, "changed");
        // A limit on file size fails a write partway, as a full disk does.
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tiny{4096, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tiny);
        const Status saved = document.save();
        setrlimit(RLIMIT_FSIZE, &usual);
        VERIFY_CONTAINS(errorOf(saved), "campus.quadrangle: The file cannot be written");
        QVERIFY(document.modified() && contentsOf(document.file().path) == before && !document.changedOnDisk());
        QCOMPARE(document.file().folder().entryList(QDir::Files | QDir::Hidden), QStringList{"campus.quadrangle"});
#else
        QSKIP("It needs setrlimit");
#endif
    }

    void backupsRotate() {
        const QTemporaryDir folder;
        Document document({folder.filePath("a [1].quadrangle"), {}});
        for (int save = 0; save < 14; ++save) {
            rename(document, QString::number(save));
            QVERIFY(document.save() && document.save());
        }
        QStringList names;
        for (const QFileInfo& backup : backupsOf(document.file()))
            names << openProject(backup.filePath()).orThrow().project.name;
        QCOMPARE(names.join(' '), "12 11 10 9 8 7 6 5 4 3");
    }

    void reloadingAChangedFileCanBeUndone() {
        const QTemporaryDir folder;
        Document document(sampleIn(folder.filePath("campus")));
        rename(document, "mine");
        ProjectFile theirs = document.file();
        theirs.project.name = "theirs";
        QVERIFY(!document.changedOnDisk() && saveProject(theirs) && document.changedOnDisk());
        QVERIFY(document.reload() && document.project().name == "theirs" && !document.modified() &&
                !document.changedOnDisk());
        document.history().undo();
        QVERIFY(document.project().name == "mine" && document.modified());
    }

    void onlyAnUntitledProjectIsEverDeleted() {
        const QTemporaryDir folder;
        const ProjectFile untitled = sampleIn(untitledFolder());
        Progress progress;
        const QString copy = copyProject(untitled, folder.filePath("校园"), progress).orThrow();
        VERIFY_CONTAINS(errorOf(copyProject(untitled, folder.filePath("校园"), progress)), "not an empty folder");
        discardWork(untitled.path);
        discardWork(copy);
        QVERIFY(!untitled.folder().exists());
        const Ran checked = runProgram("quadrangle", {"check", copy});
        QCOMPARE(checked.out, "No problems found.\n");
    }

    void undoingPastACopyStillFindsWhatWasImported() {
        const QTemporaryDir folder;
        const QString source = writeFixture(folder.filePath("chair.obj"), "o chair");
        Document document(sampleIn(folder.filePath("first")));
        document.edit("Import", [](Project& project, Selection&) { project.assets[0].source = "../chair.obj"; });
        document.edit("Rename", [](Project& project, Selection&) { project.name = "Renamed"; });
        Progress progress;
        const QString copy = copyProject(document.file(), folder.filePath("deeper/down"), progress).orThrow();
        document.continueIn(openProject(copy).orThrow());
        QVERIFY(!document.modified());
        QCOMPARE(document.history().count(), 2);
        for (const int step : {1, 2}) {
            document.history().setIndex(step);
            QCOMPARE(QDir::cleanPath(document.file().folder().filePath(document.project().assets[0].source)), source);
        }
    }

    void aClockThatWasSetBackLosesNoBackup() {
        const QTemporaryDir folder;
        for (int i = 0; i < backupsKept; ++i)
            writeFixture(folder.filePath(QString("backups/a-29990101-12000000%1.backup").arg(i)), "{}");
        Document document({folder.filePath("a.quadrangle"), {}});
        for (const char* name : {"first", "second", "third"}) {
            rename(document, name);
            VERIFY_OK(document.save());
        }
        const QFileInfoList backups = backupsOf(document.file());
        QCOMPARE(backups.size(), backupsKept);
        QCOMPARE(openProject(backups[0].filePath()).orThrow().project.name, "second");
        QCOMPARE(openProject(backups[1].filePath()).orThrow().project.name, "first");
    }

    void nothingIsWrittenWhereTheFolderWas() {
        const QTemporaryDir folder;
        Document document(sampleIn(folder.filePath("campus")));
        QVERIFY(QDir().rename(folder.filePath("campus"), folder.filePath("renamed")));
        Progress progress;
        VERIFY_CONTAINS(errorOf(document.save()), "moved, renamed or deleted");
        QVERIFY(
            !importMedia(document.file(), sourcePath("tests/fixtures/six-seconds.webm"), AssetKind::Video, progress));
        QVERIFY(!QFileInfo::exists(folder.filePath("campus")));
    }
};

QUAD_TEST(RecoveryTest)

} // namespace quad

#include "RecoveryTest.moc"
