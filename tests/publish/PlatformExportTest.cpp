#include "editor/publish/Export.h"
#include "editor/publish/PrebuiltPlayer.h"
#include "editor/publish/Templates.h"
#include "runtime/package/Archive.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Packages.h"
#include "tests/support/Test.h"

#include <QTemporaryDir>

namespace quad {

/// Exports from a prebuilt player. What is in it does not matter here; WindowsPlayerTest runs the real one.
class PlatformExportTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    QString m_project;

    QString at(const QString& name) const { return m_folder->filePath(name); }

    Ran exportTo(const QString& name) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QUADRANGLE_PLAYERS", at("players"));
        return runProgram("quadrangle", {"export", m_project, "-o", at(name), "--platform", "windows", "--json"},
                          environment);
    }

    void addPlayer() const {
        for (const char* name : {"play.exe", "bin/quadrangle-player.exe", "bin/qt.conf", "Thumbs.db"})
            writeFixture(at("players/windows/") + name, name);
        writeFixture(at("players/windows/") + playerVersionName, contentsOf(QString(":/") + playerVersionName));
    }

private slots:

    void init() {
        m_folder.emplace();
        Progress progress;
        m_project = createProject(at("campus"), Template::Starter, progress).orThrow().path;
    }

    void aMissingOrOutdatedPlayerIsExplained() {
        VERIFY_CONTAINS(exportTo("out.zip").err, "has no player for Windows");
        QCOMPARE(exportTo("out.qcourse").status, 0);
        addPlayer();
        writeFixture(at("players/windows/") + playerVersionName, "0.0.1");
        VERIFY_CONTAINS(exportTo("out").err, "another version of Quadrangle");
        QCOMPARE(entriesOf(at({})), (QStringList{"campus", "out.qcourse", "players"}));
    }

    void aZipHoldsThePlayerAndTheCourseInOneFolder() {
        addPlayer();
        for (int twice = 0; twice < 2; ++twice) QCOMPARE(exportTo("法律 101.zip").json()["version"], 1);
        const QDir unpacked = unzip(at("法律 101.zip"), at("unpacked"));
        QCOMPARE(entriesOf(unpacked.path()), QStringList{"法律 101"});
        QCOMPARE(entriesOf(unpacked.filePath("法律 101")),
                 (QStringList{".quadrangle-export", "bin", "course", "CREDITS.txt", "icon.png", "licences", "play.exe",
                              "README.txt"}));
        VERIFY_CONTAINS(contentsOf(unpacked.filePath("法律 101/README.txt")), "double-click play.exe");

        writeArchiveOfNotes();
        VERIFY_CONTAINS(exportTo("notes.zip").err, "not an earlier export");
    }

    void whatExplorerLeavesDoesNotBlockTheNextExport() {
        addPlayer();
        QCOMPARE(exportTo("out").status, 0);
        for (const char* name : {"out/Thumbs.db", "out/course/Desktop.ini"}) writeFixture(at(name), "litter");
        QCOMPARE(exportTo("out").status, 0);
    }

private:
    void writeArchiveOfNotes() const {
        Progress progress;
        writeArchive(at("notes.zip"), ArchiveFormat::Zip, {{"notes.txt", m_project}}, progress).orThrow();
    }
};

QUAD_TEST(PlatformExportTest)

} // namespace quad

#include "PlatformExportTest.moc"
