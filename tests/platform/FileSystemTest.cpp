#include "runtime/platform/FileSystem.h"

#include "editor/document/Document.h"
#include "editor/publish/Export.h"
#include "editor/publish/Templates.h"
#include "runtime/base/Text.h"
#include "runtime/package/Archive.h"
#include "runtime/package/Courses.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

#include <QTemporaryDir>

#ifdef Q_OS_WIN
#include "tests/platform/HeldFile.h"
#endif

namespace quad {

/// Where Windows is stricter than Linux, and than Wine.
class FileSystemTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    Progress m_progress;

    QString at(const QString& name) const { return m_folder->filePath(name); }

private slots:

    void init() { m_folder.emplace(); }

    void aRenameNeverReplacesAndARemovalTakesReadOnlyFilesToo() {
        writeFixture(at("a/deep/file"), "a");
        writeFixture(at("b/file"), "b");
        QVERIFY(!renamePath(at("a"), at("b")) && !renamePath(at("a/deep/file"), at("b/file")));
        QCOMPARE(contentsOf(at("b/file")), "b");
        QVERIFY(renamePath(at("a"), at("课程 c")));
        QFile::setPermissions(at("课程 c/deep/file"), QFile::ReadOwner);
        QVERIFY(removeFolder(at("课程 c")) && !QFileInfo::exists(at("课程 c")));
    }

    void dotFilesAreHidden() { QVERIFY(QFileInfo(writeFixture(at(".marker"), "x")).isHidden()); }

    void olderEncodingsAreRead() {
        for (const auto& [encoding, hex, text] :
             {std::tuple("GB18030", "d1a7c9fa", "学生"), std::tuple("WINDOWS-1251", "c4e0", "Да"),
              std::tuple("WINDOWS-1252", "e980", "é€"), std::tuple("SHIFT_JIS", "82a0", "あ")})
            QCOMPARE(decodeText(QByteArray::fromHex(hex), encoding).orThrow().text, QString(text));
    }

    void aProjectWorksBeyondTheClassicPathLimit() {
        const QString deep = at((QString(70, 'x') + "课/").repeated(4) + "campus");
        Document document(createProject(deep, Template::Starter, m_progress).orThrow());
        document.edit("rename", [](Project& project, Selection&) { project.name = "Far down"; });
        VERIFY_OK(document.save());
        VERIFY_OK(exportCourse(document.file(), deep + ".qcourse", ExportKind::CourseFile, m_progress));
        const Courses courses{CourseCache(deep + " cache")};
        QCOMPARE(courses.open(deep + ".qcourse", m_progress).orThrow().file.project.name, "Far down");
        QVERIFY(removeFolder(at(QString(70, 'x') + "课")));
    }

    /// Explorer unpacks nothing beyond 260 characters, and of two names that differ in case keeps one.
    void theNamesInAnExportSuitExplorer() {
        ProjectFile sample = sampleIn(at("campus"));
        int index = 0;
        for (Asset& asset : sample.project.assets) {
            const QString name = QString(110, index % 2 ? 'N' : 'n') + '.' + QFileInfo(asset.path).suffix();
            const QByteArray bytes = contentsOf(sample.pathOf(asset));
            asset.path = QString("media/%1/%2").arg(index++).arg(name);
            writeFixture(sample.pathOf(asset), bytes);
        }
        VERIFY_OK(exportCourse(sample, at("out"), ExportKind::Folder, m_progress));
        const QStringList names = filesBelow(QDir(at("out")));
        QSet<QString> folded;
        for (const QString& name : names) {
            QVERIFY2(name.size() <= 100, qUtf8Printable(name));
            folded << name.toCaseFolded();
        }
        QCOMPARE(folded.size(), names.size());
    }

    void aFileThatAScannerHoldsIsWaitedFor() {
#ifdef Q_OS_WIN
        constexpr int briefly = 400; // milliseconds
        const QString path = writeFixture(at("folder/marks.json"), "old");
        {
            const HeldFile held(path, HeldFile::forEver);
            QVERIFY(!QFile::remove(path));
            VERIFY_CONTAINS(errorOf(writeFile(path, "lost")), "cannot be written");
        }
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(QDir(at("folder")).entryList(QDir::Files | QDir::Hidden), QStringList{"marks.json"});
        {
            const HeldFile held(path, briefly);
            VERIFY_OK(writeFile(path, "new"));
        }
        QCOMPARE(contentsOf(path), "new");
        {
            const HeldFile held(at("folder"), briefly);
            QVERIFY(renamePath(at("folder"), at("moved")));
        }
        const HeldFile held(at("moved/marks.json"), briefly);
        QVERIFY(removeFolder(at("moved")));
#else
        QSKIP("Only Windows refuses to replace an open file");
#endif
    }

    void anExportThatIsInUseStaysWhole() {
#ifdef Q_OS_WIN
        const ProjectFile file = createProject(at("campus"), Template::Starter, m_progress).orThrow();
        VERIFY_OK(exportCourse(file, at("out"), ExportKind::Folder, m_progress));
        const QStringList before = filesBelow(QDir(at("out")));
        // Windows refuses to rename a folder when any file in it is open. Wine does only when the folder itself is.
        const HeldFile held(at("out"), HeldFile::forEver);
        VERIFY_CONTAINS(errorOf(exportCourse(file, at("out"), ExportKind::Folder, m_progress)), "Is it in use?");
        QCOMPARE(filesBelow(QDir(at("out"))), before);
        QCOMPARE(QDir(at({})).entryList({".quadrangle-*"}, QDir::Dirs | QDir::Hidden), QStringList());
#else
        QSKIP("Only Windows refuses to rename a folder that is in use");
#endif
    }
};

QUAD_TEST(FileSystemTest)

} // namespace quad

#include "FileSystemTest.moc"
