#include "editor/ui/ProjectDialogs.h"
#include "runtime/course/CourseFile.h"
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
        QCOMPARE(drive::find<QLineEdit>("folder")->text(), at("out.qcourse"));
        drive::press("exam");
        drive::press("go");
        drive::labelSaying("would replace version 3");
        QCOMPARE(exportedVersion(), 3);
        drive::press("raiseVersion");
        drive::labelSaying("Exported to");
        drive::press("close");
        QVERIFY(exportedVersion() == 4 && document().project().edition.exam);
        document().history().undo();
        QCOMPARE(document().project().edition.version, 3);

        askToExport(m_window.get(), document().file());
        drive::press("go");
        drive::press("keepVersion");
        drive::labelSaying("Warning: This is version 3");
        QCOMPARE(exportedVersion(), 3);
        drive::press("close");
    }

    void cleanup() { m_window.reset(); }
};

QUAD_TEST(ExportDialogTest)

} // namespace quad

#include "ExportDialogTest.moc"
