#include "editor/identity/CourseVault.h"
#include "editor/publish/PrebuiltPlayer.h"
#include "runtime/package/CourseFile.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"
#include "tests/ui/StarterWindow.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QLineEdit>

namespace quad {

class ExportDialogTest : public QObject, StarterWindow {
    Q_OBJECT

    int exportedVersion() const { return readCourseManifest(at("out.qcourse")).orThrow().version; }

private slots:

    void theEditionIsEditedExportedAndRaised() {
        openStarter();
        drive::press("export");
        drive::type(drive::find<QLineEdit>("folder"), at("out"));
        drive::choose(drive::find<QComboBox>("kind"), "Course file");
        QCOMPARE(drive::find<QLineEdit>("folder")->text(), at("out.qcourse"));
        drive::type(drive::find<QDoubleSpinBox>("version"), "3\t");
        drive::choose(drive::find<QComboBox>("icon"), "Choose a file");
        drive::chooseFile(sourcePath("sample_projects/harbour/media/logo-star.png"));
        drive::waitUntil("the icon", [&] { return bool(document().project().edition.icon); });
        drive::showTab("Credits");
        auto* credit = drive::find<QLineEdit>("credit");
        drive::shortcut(credit, Qt::Key_Home); // with no window manager, the file dialog leaves no window active
        drive::type(credit, "The print room");
        drive::press("go");
        drive::labelSaying("Exported to");
        drive::labelSaying("Campus and navmeshes");
        QCOMPARE(exportedVersion(), 3);
        QCOMPARE(document().project().assets.value(0).credit, "The print room");
        drive::press("close");

        drive::press("export");
        QCOMPARE(drive::find<QLineEdit>("folder")->text(), QDir::toNativeSeparators(at("out.qcourse")));
        drive::press("exam");
        drive::type(drive::find<QLineEdit>("updateNote"), "Now an exam");
        drive::press("go");
        drive::labelSaying("This is version 4");
        drive::press("close");
        QVERIFY(exportedVersion() == 4 && document().project().edition.version == 4);
        QCOMPARE(readCourseManifest(at("out.qcourse")).orThrow().note, "Now an exam");
    }

    void eachSystemGetsItsOwnNameAndAMissingPlayerIsExplained() {
        openStarter();
        qputenv("QUADRANGLE_PLAYERS", QFile::encodeName(at("players")));
        const auto restore = qScopeGuard([] { qunsetenv("QUADRANGLE_PLAYERS"); });
        drive::press("export");
        const auto* path = drive::find<QLineEdit>("folder");
        drive::press("linux");
        drive::choose(drive::find<QComboBox>("kind"), "Archive");
        QVERIFY2(path->text().endsWith(" for Linux.tar.gz"), qUtf8Printable(path->text()));
        drive::press("windows");
        QVERIFY2(path->text().endsWith(" for Windows.zip"), qUtf8Printable(path->text()));
        drive::labelSaying("has no player for Windows");

        for (const char* name : {"play.exe", "bin/quadrangle-player.exe"})
            writeFixture(at("players/windows/") + name, name);
        writeFixture(at("players/windows/") + playerVersionName, contentsOf(QString(":/") + playerVersionName));
        drive::press("go");
        drive::labelSaying("Exported to");
        drive::press("close");
        drive::press("export");
        drive::labelSaying("unpack and start with “play.exe”");
        drive::press("close");
    }

    void aCopyIsAskedAboutOnceAndAKeyIsPassedOn() {
        openStarter();
        const CourseId original = document().project().courseId();
        const auto exportTo = [this](const QString& name) {
            drive::press("export");
            drive::type(drive::find<QLineEdit>("folder"), at(name));
            drive::press("go");
        };
        const auto finish = [this](const QString& name) {
            drive::labelSaying("Exported to");
            drive::press("close");
            return readCourseManifest(at(name)).orThrow();
        };
        const auto saveAs = [this](const QString& folder) {
            drive::command(m_window.get(), "Save as");
            drive::type(drive::find<QLineEdit>("folder"), at(folder));
            drive::press("go");
            drive::waitUntil("the copy", [&] { return document().file().path.contains(folder); });
            drive::settle(*m_window);
        };
        exportTo("1.qcourse");
        const Manifest first = finish("1.qcourse");
        drive::command(m_window.get(), "Save the signing key");
        drive::chooseFile(at("course.qkey"));
        VERIFY_CONTAINS(drive::readMessage(), "The key is saved");

        useDataFolder(at("another computer"));
        saveAs("same");
        exportTo("2.qcourse");
        drive::press("The same course");
        drive::labelSaying("not on this computer");
        drive::press("firstAnswer");
        drive::chooseFile(at("course.qkey"));
        QVERIFY(finish("2.qcourse").keys == first.keys);
        exportTo("2.qcourse");
        QVERIFY(finish("2.qcourse").course == original);

        saveAs("next year");
        exportTo("3.qcourse");
        drive::press("A new course");
        const CourseId fresh = finish("3.qcourse").course;
        QVERIFY(fresh != original && fresh == openProject(document().file().path).orThrow().project.courseId());
    }

    void cleanup() { m_window.reset(); }
};

QUAD_TEST(ExportDialogTest)

} // namespace quad

#include "ExportDialogTest.moc"
