#include "runtime/player/shell/Launcher.h"

#include "editor/publish/Templates.h"
#include "runtime/package/RecentCourses.h"
#include "runtime/player/study/ProfileCards.h"
#include "tests/support/Packages.h"
#include "tests/support/Test.h"
#include "tests/support/WebServer.h"
#include "tests/ui/Driver.h"

namespace quad {

class LauncherTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    WebServer m_server;
    QByteArray m_first, m_second;
    const Launcher::Options m_small{{800, 560}, Quality::Low};

    QString at(const QString& name) const { return m_folder.filePath(name); }

    static void awaitVersion(const Launcher& launcher, int version) {
        drive::waitUntil("a player of that version", [&] {
            return launcher.player() && launcher.player()->course().file.project.edition.version == version;
        });
    }

    /// Whatever card the player opens with is closed first, as the offer waits for that.
    static void awaitOffer(const Launcher& launcher) {
        drive::waitUntil("the offer", [&] {
            if (launcher.player()->findChild<Card*>("update")) return true;
            launcher.player()->cards().close();
            return false;
        });
    }

private slots:

    void initTestCase() {
        Progress progress;
        ProjectFile file = createProject(at("law"), Template::Starter, progress).orThrow();
        file.project.name = "Law & <b>Order";
        m_first = packaged(file, at("1.qcourse"), 1, m_server.address("/c.qcourse"));
        ProjectFile second = file;
        second.project.edition.updateUrl = m_server.address("/c.qcourse");
        m_second = contentsOf(
            exportCourse(second, at("2.qcourse"), ExportKind::CourseFile, progress, {2, "A <b>typo is gone."})
                .orThrow()
                .path);
    }

    void theStartScreenOpensFilesAddressesAndRecentCourses() {
        const Courses courses{CourseCache(at("start"))};
        {
            Launcher launcher(m_small, courses);
            launcher.start(writeFixture(at("cut.qcourse"), m_first.left(2000)));
            drive::labelSaying("cut.qcourse: The file is damaged");
            drive::press("openFile");
            drive::chooseFile(at("1.qcourse"));
            awaitVersion(launcher, 1);
            QVERIFY(!launcher.startScreen().isVisible());
        }
        {
            Launcher launcher(m_small, courses);
            launcher.start();
            auto* address = drive::find<QLineEdit>("address");
            drive::type(address, m_server.serve("/linked", {.stall = true}));
            QTest::keyClick(address, Qt::Key_Return);
            drive::press("cancelWork");
            m_server.serve("/linked", {m_second});
            drive::press("openAddress");
            awaitVersion(launcher, 2);
        }
        QCOMPARE(recentCourses().size(), 2);
        m_server.serve("/linked", {.status = 503});
        Launcher launcher(m_small, courses);
        launcher.start();
        drive::labelSaying("Law & <b>Order");
        QTest::keyClick(launcher.startScreen().focusWidget(), Qt::Key_Return);
        awaitVersion(launcher, 2);
    }

    void anExportedFolderTakesACorrectionFromAFile() {
        Progress progress;
        ProjectFile file = createProject(at("tort"), Template::Starter, progress).orThrow();
        exportCourse(file, at("tort-1.qcourse"), ExportKind::CourseFile, progress, {1}).orThrow();
        exportCourse(file, at("tort-2.qcourse"), ExportKind::CourseFile, progress, {2, "Question 2"}).orThrow();
        const OpenedCourse first = Courses{CourseCache(at("unpacked"))}.open(at("tort-1.qcourse"), progress).orThrow();
        Launcher launcher(m_small, Courses{CourseCache(at("from-file"))});
        launcher.start(first.file.path);
        awaitVersion(launcher, 1);
        for (const char* name : {"1.qcourse", "tort-2.qcourse"}) {
            launcher.player()->cards().close();
            showProfile(*launcher.player());
            drive::press("openNewer");
            drive::chooseFile(at(name));
            drive::labelSaying(name[0] == '1' ? "not a newer version of this course"
                                              : "You now have version 2.\nQuestion 2");
        }
    }

    void anUpdateIsOfferedTriedAgainAndKept() {
        const Courses courses{CourseCache(at("updates"))};
        m_server.serve("/c.qcourse", {m_second});
        {
            Launcher launcher(m_small, courses);
            launcher.start(at("1.qcourse"));
            awaitVersion(launcher, 1);
            awaitOffer(launcher);
            drive::labelSaying("Version 2 of this course");
            drive::press("Later");
            launcher.player()->learner().putNote({{1}, "A guest's note"});
            drive::press("openUpdate");
            drive::labelSaying("A <b>typo is gone.");
            m_server.serve("/c.qcourse", {.body = m_second, .stopAfter = 1000, .stall = true});
            drive::press("Update now");
            drive::press("cancelWork");
            m_server.serve("/c.qcourse", {.body = m_second, .stopAfter = 1000});
            drive::press("Update now");
            drive::labelSaying("connection was cut");
            m_server.serve("/c.qcourse", {m_second});
            drive::press("Update now");
            awaitVersion(launcher, 2);
            QVERIFY(launcher.player()->isVisible());
            QCOMPARE(launcher.player()->learner().record().notes.size(), 1);
        }
        m_server.serve("/c.qcourse", {.stall = true});
        Launcher launcher(m_small, courses);
        launcher.start(at("1.qcourse"));
        awaitVersion(launcher, 2);
    }

    void unattendedRunsAskForNoUpdate() {
        WebServer server;
        const QString url = server.address("/c.qcourse");
        server.serve("/c.qcourse", {packaged(*openProject(at("law")), at("quiet.qcourse"), 1, url)});
        QVERIFY(runProgram("quadrangle-player", {at("quiet.qcourse"), "--self-test"}).json()["ok"] == true);
        QCOMPARE(server.requests(), 0);
        QCOMPARE(runProgram("quadrangle-player", {url, "--screenshot", at("shot.png"), "--quality", "low"}).status, 0);
        QVERIFY(server.requests() == 1 && !QImage(at("shot.png")).isNull());
        const QString cut = writeFixture(at("cut.qcourse"), m_first.left(2000));
        const Ran refused = runProgram("quadrangle-player", {cut, "--self-test"});
        QVERIFY(refused.status == 1 && refused.json()["ok"] == false);
        VERIFY_CONTAINS(refused.err, QDir::toNativeSeparators(cut) + ": The file is damaged");
    }

    void eachWindowTakesTheFocusEvenWithoutAWindowManager() {
        Launcher launcher(m_small, Courses{CourseCache(at("focus"))});
        launcher.start();
        QVERIFY(QTest::qWaitForWindowActive(&launcher.startScreen()));
        launcher.startScreen().open(at("1.qcourse"));
        awaitVersion(launcher, 1);
        QVERIFY(QTest::qWaitForWindowActive(launcher.player()));
    }
};

QUAD_TEST(LauncherTest)

} // namespace quad

#include "LauncherTest.moc"
