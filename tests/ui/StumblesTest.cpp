#include "editor/document/Autosave.h"
#include "editor/document/Edits.h"
#include "runtime/assets/gltf/GlbWriter.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"
#include "tests/ui/StarterWindow.h"

#include <QDateEdit>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace quad {

/// Ordinary slips of a teacher's hand, and what must not come of them.
class StumblesTest : public QObject, StarterWindow {
    Q_OBJECT

    void comeBackToTheWindow() const {
        QEvent activated(QEvent::ActivationChange);
        drive::shortcut(m_window.get(), Qt::Key_Escape);
        QCoreApplication::sendEvent(m_window.get(), &activated);
    }

private slots:

    void init() { openStarter(); }

    void cleanup() { m_window.reset(); }

    void aFloorCannotBeRemovedInPlaceOfItsCollege() {
        drive::clickItem("scenes", "Floor 1");
        QTest::mouseClick(drive::find<QPushButton>("removeScene"), Qt::LeftButton);
        QCOMPARE(document().project().colleges.size(), 1);
    }

    void typingGoesOnWhereItLeftOff() {
        auto* description = drive::find<QPlainTextEdit>("description");
        auto* name = drive::find<QLineEdit>("name", [](QLineEdit* line) { return line->text() == "Studio"; });
        drive::type(description, "One");
        drive::type(name, "Lab");
        description->setFocus(Qt::ActiveWindowFocusReason);
        QTest::keyClicks(description, " two");
        name->setFocus(Qt::ActiveWindowFocusReason);
        QTest::keyClicks(name, " B\r");
        QCOMPARE(document().scene()->description, "One two");
        QCOMPARE(document().scene()->name, "Lab B");
    }

    void closingWhileAFileIsAttachedAsksFirst() {
        drive::clickItem("objects", "Bookshelf");
        drive::press("attach");
        // The window is closed before the copy can report back.
        connect(drive::find<QDialog>(), &QDialog::accepted, this, [this] { m_window->close(); });
        drive::chooseFile(sourcePath("sample_projects/harbour/media/finding-the-way.pdf"));
        drive::labelSaying("Save the changes");
        drive::press("Cancel");
        QCOMPARE(document().scene()->first<Bookshelf>()->station()->books.value(0).title, "Finding the way");
    }

    void anUntitledProjectOutlivesAChangeOfLanguage() {
        Progress progress;
        const ProjectFile file = createProject(untitledFolder(), Template::Starter, progress).orThrow();
        m_window = drive::openEditor(file);
        drive::command(m_window.get(), "English");
        const std::unique_ptr<EditorWindow> reopened(
            drive::find<EditorWindow>({}, [this](EditorWindow* window) { return window != m_window.get(); }));
        QVERIFY(QFile::exists(file.path));
    }

    void aModelThatIsPutBackIsShownAgain() {
        const Asset asset{.id = AssetId::generate(), .path = "models/box.glb"};
        document().edit("add", [&](Project& project, Selection& at) {
            project.assets << asset;
            at.pick({addObject(project, at.scene, {.data = Prop{{asset.id, {}}}})});
        });
        VERIFY_CONTAINS(drive::readMessage(), "box.glb");
        const ObjectId box = document().selection().object;
        writeFixture(document().file().pathOf(asset), writeGlb(boxModel({1, 2, 3})));
        comeBackToTheWindow();
        drive::waitUntil("the model", [&] { return view().sceneMirror().index().ownBoundsOf(box).has_value(); });
        QCOMPARE(view().sceneMirror().index().ownBoundsOf(box)->size().z(), 3.0F);
    }

    void sceneryBecomesAShelf() {
        document().edit("add", [](Project& project, Selection& at) {
            at.pick({addObject(project, at.scene, {.data = Prop{kitModel("bookshelf")}})});
        });
        drive::press("become-bookshelf");
        drive::find<QPushButton>("attach");
        QCOMPARE(document().selected()->as<Bookshelf>()->model, kitModel("bookshelf"));
    }

    void aPresetNamesACharacterThatHasNoName() {
        drive::press("character");
        drive::clickAt(view(), {1, 0, 1});
        drive::press("presets");
        drive::pick("Guard");
        QCOMPARE(document().selected()->name, "Guard");
    }

    void aDoubleClickAddsOneDoor() {
        const auto room = [this] { return *document().scene()->first<Room>(); };
        const qsizetype before = room().as<Room>()->openings.size();
        const auto ends = room().as<Room>()->perimeter().wallEnds(0);
        drive::press("door");
        for (int click = 0; click < 2; ++click)
            drive::clickAt(view(), room().transform().map(lerp(ends[0], ends[1], 0.9F)));
        QCOMPARE(room().as<Room>()->openings.size(), before + 1);
    }

    void scrollingPastTheDueDateLeavesIt() {
        drive::press("course");
        drive::press("Add a task");
        const QDateTime due({2030, 1, 15}, {17, 0});
        document().edit("due", [&](Project& project, Selection&) { project.tasks[0].due = due; });
        auto* field = drive::find<QDateTimeEdit>();
        QWheelEvent wheel({5, 5}, field->mapToGlobal(QPoint(5, 5)), {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(field, &wheel);
        QCOMPARE(document().project().tasks[0].due, due);
    }
};

QUAD_TEST(StumblesTest)

} // namespace quad

#include "StumblesTest.moc"
