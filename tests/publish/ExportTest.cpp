#include "editor/publish/Export.h"

#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

namespace quad {

class ExportTest : public QObject {
    Q_OBJECT

    Progress m_progress;

    static Result<Exported> exportFolder(const ProjectFile& file, const QString& path, Progress& progress) {
        return exportCourse(file, path, ExportKind::Folder, progress);
    }

    static QStringList everythingIn(const QString& folder) {
        return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private slots:

    void onlyAnEarlierExportIsReplaced() {
        const QTemporaryDir folder;
        const ProjectFile sample = sampleIn(folder.filePath("project"));
        const QString notes = writeFixture(folder.filePath("mine/notes.txt"), "keep"), out = folder.filePath("out");
        VERIFY_CONTAINS(errorOf(exportFolder(sample, folder.filePath("mine"), m_progress)), "not an earlier export");
        VERIFY_CONTAINS(errorOf(exportFolder(sample, notes, m_progress)), "not a folder");
        for (int round = 0; round < 2; ++round) {
            const auto exported = exportFolder(sample, out, m_progress);
            VERIFY_OK(exported);
            QVERIFY(exported->bytes - exported->courseBytes <= mostPlayerBytes);
            QCOMPARE(exported->warnings, QStringList());
        }
        VERIFY_CONTAINS(errorOf(exportFolder(*openProject(out + "/course"), out, m_progress)), "as students get it");
        VERIFY_CONTAINS(errorOf(exportFolder({out + "/course/a.quadrangle", sample.project}, out, m_progress)),
                        "project itself");
        writeFixture(out + "/handout.txt", "keep");
        VERIFY_CONTAINS(errorOf(exportFolder(sample, out, m_progress)), "handout.txt");
        QCOMPARE(contentsOf(notes), "keep");
        QCOMPARE(everythingIn(folder.path()), (QStringList{"mine", "out", "project"}));
    }

    void aCancelledExportLeavesNothing() {
        const QTemporaryDir folder;
        const ProjectFile sample = sampleIn(folder.filePath("project"));
        Progress progress;
        std::atomic<bool> over = false;
        std::thread canceller([&] {
            while (!over && progress.state().fraction < 0.5F) std::this_thread::yield();
            progress.cancel();
        });
        const auto exported = exportFolder(sample, folder.filePath("out"), progress);
        over = true;
        canceller.join();
        QVERIFY(!exported && exported.error().cancelled);
        QCOMPARE(everythingIn(folder.path()), QStringList{"project"});
    }

    void missingAndTruncatedMediaStopIt() {
        const QTemporaryDir folder;
        const ProjectFile sample = sampleIn(folder.filePath("project"));
        // One of each kind. Half a file of captions is still captions.
        QSet<int> tried{int(AssetKind::Captions)};
        for (const Asset& asset : sample.project.assets) {
            if (tried.contains(int(asset.kind))) continue;
            tried << int(asset.kind);
            const QString path = QDir::toNativeSeparators(sample.pathOf(asset));
            const QByteArray whole = contentsOf(path);
            writeFixture(path, whole.left(whole.size() / 2));
            VERIFY_CONTAINS(errorOf(exportFolder(sample, folder.filePath("out"), m_progress)),
                            path + (asset.kind == AssetKind::Picture ? ": The file is not a picture, or is damaged"
                                    : asset.kind == AssetKind::Pdf   ? ": The PDF is damaged or cut short"
                                                                     : ": The video is damaged or cut short"));
            QFile::remove(path);
            VERIFY_CONTAINS(errorOf(exportFolder(sample, folder.filePath("out"), m_progress)),
                            path + ": The file does not exist");
            writeFixture(path, whole);
        }
        QCOMPARE(everythingIn(folder.path()), QStringList{"project"});
    }

    void theLauncherLeadsEachInputMethodToThePluginThatIsThere() {
        if (thisSystem != System::Linux) QSKIP("The launcher for Linux is a shell script");
        const QTemporaryDir folder;
        const QString play = writeFixture(folder.filePath("play"), contentsOf(sourcePath("resources/package/play")));
        QFile::setPermissions(
            writeFixture(folder.filePath("bin/quadrangle-player"), "#!/bin/sh\necho $QT_IM_MODULE $IBUS_USE_PORTAL"),
            QFile::ReadOwner | QFile::ExeOwner);
        for (const auto& [module, modifiers, expected] :
             {std::tuple("fcitx", "", "ibus 1"), std::tuple("", "@im=fcitx", "ibus 1"),
              std::tuple("", "@im=ibus", "ibus"), std::tuple("compose", "@im=ibus", "compose")}) {
            QProcessEnvironment environment;
            environment.insert("PATH", qEnvironmentVariable("PATH"));
            environment.insert("QT_IM_MODULE", module);
            environment.insert("XMODIFIERS", modifiers);
            QCOMPARE(runProgram("/bin/sh", {play}, environment).out.trimmed(), expected);
        }
    }
};

QUAD_TEST(ExportTest)

} // namespace quad

#include "ExportTest.moc"
