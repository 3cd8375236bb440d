#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"
#include "tests/ui/StarterWindow.h"

#include <QLineEdit>
#include <QTreeWidget>

namespace quad {

class CourseImportDialogTest : public QObject, StarterWindow {
    Q_OBJECT

    static QTreeWidget* outline() {
        return drive::find<QTreeWidget>("outline", [](QTreeWidget* tree) { return tree->topLevelItemCount() > 0; });
    }

private slots:

    void init() { openStarter(); }

    void cleanup() { m_window.reset(); }

    void aCourseIsPreviewedImportedAndUndoneInOneStep() {
        for (const QString name : {"Week 1/Notes.md", "Week 2/Waves.md", "Week 2/Extra.md", "Week 2/Solutions.md"})
            writeFixture(at("Physics/" + name), name.toUtf8());
        const Project before = document().project();
        drive::command(m_window.get(), "import a course");
        drive::press("chooseFolder");
        drive::chooseFile(at("Physics"));
        QCOMPARE(outline()->topLevelItem(1)->child(1)->checkState(0), Qt::Unchecked);
        drive::clickItem("outline", "Extra");
        QTest::keyClick(outline(), Qt::Key_Space);
        drive::clickItem("outline", "Week 2");
        drive::press("up");
        drive::press("rename");
        auto* name = drive::find<QLineEdit>({}, [](QLineEdit* edit) { return edit->text() == "Week 2"; });
        drive::type(name, "Waves");
        QTest::keyClick(name, Qt::Key_Return);
        drive::choose(drive::find<QComboBox>("room", [](QComboBox* box) { return box->y() > 40; }), "Studio");
        drive::press("Import");
        VERIFY_CONTAINS(drive::readMessage(), "Added: 2.");
        const Project& project = document().project();
        QVERIFY(project.tasks.size() == 2 && project.tasks[0].title == "Waves" &&
                project.scenes.size() == before.scenes.size() + 1);
        QCOMPARE(project.scenes[1].first<Bookshelf>()->station()->books.value(0).title, "Notes");
        drive::settle(*m_window);
        drive::shortcut(m_window.get(), Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(document().project() == before);
    }

    void oneMoreWeekComesFromAFolder() {
        writeFixture(at("Physics/Week 13/Slides/Notes.md"), "Notes");
        drive::command(m_window.get(), "add a section");
        drive::chooseFile(at("Physics/Week 13"));
        outline();
        drive::press("Import");
        drive::readMessage();
        QCOMPARE(document().project().scenes.last().name, "Week 13");
    }
};

QUAD_TEST(CourseImportDialogTest)

} // namespace quad

#include "CourseImportDialogTest.moc"
