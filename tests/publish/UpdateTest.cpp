#include "runtime/package/Courses.h"
#include "tests/support/Packages.h"
#include "tests/support/Test.h"
#include "tests/support/WebServer.h"

namespace quad {

class UpdateTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    ProjectFile m_sample;
    std::unique_ptr<WebServer> m_server;
    QString m_cache, m_url;
    Courses m_courses;
    QByteArray m_first, m_second;
    Progress m_progress;

    QString at(const QString& name) const { return m_folder.filePath(name); }

    OpenedCourse open(const QString& source) { return m_courses.open(source, m_progress).orThrow(); }

    static int versionOf(const OpenedCourse& course) { return course.file.project.edition.version; }

    int offered(const OpenedCourse& course) {
        return m_courses.findUpdate(course, m_progress)
            .orThrow()
            .value_or(FoundUpdate{{.version = 0}})
            .manifest.version;
    }

private slots:

    void initTestCase() { m_sample = sampleIn(at("project")); }

    void init() {
        m_server = std::make_unique<WebServer>();
        m_url = m_server->address("/c.qcourse");
        m_cache = at(QTest::currentTestFunction());
        m_courses = {CourseCache(m_cache)};
        m_first = packaged(m_sample, at("1.qcourse"), 1, m_url);
        m_second = packaged(m_sample, at("2.qcourse"), 2, m_url);
    }

    void anAddressOpensThenWorksOffline() {
        m_server->serve("/c.qcourse", {m_first});
        m_server->serve("/a/moved", {.status = 301, .location = "../c.qcourse"});
        const QString url =
            m_server->serve("/start", {.status = 302, .location = m_server->address("/a/moved").toUtf8()});
        QCOMPARE(versionOf(open(url)), 1);
        const qint64 once = m_server->bytesSent();
        QCOMPARE(versionOf(open(url)), 1);
        QVERIFY(m_server->bytesSent() - once <= 65536 && once > 2 * 65536);
        m_server->serve("/c.qcourse", {.body = m_second, .ranges = false, .sized = false});
        QCOMPARE(versionOf(open(url)), 2);
        m_server->stop();
        const OpenedCourse offline = open(url);
        QCOMPARE(versionOf(offline), 2);
        VERIFY_CONTAINS(offline.file.warnings.join(' '), "copy on this computer");
        VERIFY_CONTAINS(errorOf(m_courses.open(m_url, m_progress)), m_url + ": It cannot be downloaded");
    }

    void anUpdateSupersedesEvenABundledCourse() {
        m_server->serve("/c.qcourse", {m_first});
        const OpenedCourse unpacked = open(at("1.qcourse"));
        const OpenedCourse bundled = open(unpacked.file.folder().path());
        QCOMPARE(m_server->requests(), 0);
        QCOMPARE(offered(bundled), 0);
        m_server->serve("/c.qcourse", {m_second});
        QCOMPARE(offered(bundled), 2);
        QVERIFY(m_server->bytesSent() <= 2 * 65536);
        QCOMPARE(versionOf(m_courses.newest(bundled)), 1);
        const OpenedCourse second = m_courses.update(bundled, m_progress).orThrow();
        QVERIFY(versionOf(second) == 2 && offered(second) == 0);

        // The third version moves to another address, and the fourth is found there.
        const QString moved = m_server->serve("/d.qcourse", {packaged(m_sample, at("4.qcourse"), 4)});
        m_server->serve("/c.qcourse", {packaged(m_sample, at("3.qcourse"), 3, moved)});
        QVERIFY(m_courses.update(m_courses.update(second, m_progress).orThrow(), m_progress));
        m_server->stop();
        QCOMPARE(versionOf(m_courses.newest(bundled)), 4);
        QCOMPARE(versionOf(open(bundled.file.path)), 1);
    }

    void aVersionOpenedFromAFileTakesOverToo() {
        const OpenedCourse first = m_courses.newest(open(at("1.qcourse")));
        const OpenedCourse bundled = open(first.file.folder().path());
        QCOMPARE(versionOf(m_courses.newest(bundled)), 1);
        QCOMPARE(versionOf(m_courses.newest(open(at("2.qcourse")))), 2);
        QCOMPARE(versionOf(m_courses.newest(open(at("1.qcourse")))), 2);
        QVERIFY(versionOf(m_courses.newest(bundled)) == 2 && m_server->requests() == 0);
    }

    void onlyAHigherVersionOfTheSameCourseIsAnUpdate() {
        const OpenedCourse second = open(at("2.qcourse"));
        ProjectFile other = m_sample;
        other.project.edition.course = CourseId::generate();
        for (const QByteArray& body : {m_first, m_second, packaged(other, at("other.qcourse"), 9, m_url)}) {
            m_server->serve("/c.qcourse", {body});
            QCOMPARE(offered(second), 0);
            VERIFY_CONTAINS(errorOf(m_courses.update(second, m_progress)), m_url + ": The file is not a newer version");
        }
        // A file that is only unpacked, as for --self-test, does not take its place.
        packaged(m_sample, at("5.qcourse"), 5, m_url);
        open(at("5.qcourse"));
        QCOMPARE(versionOf(m_courses.newest(second)), 2);
    }

    void noAddressOrNoPackageMeansNoRequest() {
        packaged(m_sample, at("plain.qcourse"));
        QCOMPARE(offered(open(at("plain.qcourse"))), 0);
        OpenedCourse project = open(m_sample.path);
        project.file.project.edition.updateUrl = m_url;
        QCOMPARE(offered(project), 0);
        QCOMPARE(m_server->requests(), 0);
    }

    void aFailedTransferChangesNothing() {
        const OpenedCourse first = m_courses.newest(open(at("1.qcourse")));
        const QStringList before = entriesOf(m_cache);
        QByteArray bent = m_second;
        bent.replace(bent.size() / 2, 8, "damaged!");
        const QList<std::pair<WebServer::Page, QString>> faults{
            {{.status = 404}, "answered 404"},
            {{.body = m_second, .status = 500}, "answered 500"},
            {{.body = m_second, .stopAfter = 90000}, "connection was cut"},
            {{.body = m_second, .stopAfter = 90000, .sized = false}, "cut short"},
            {{.body = m_second, .stopAfter = 90000, .stall = true}, "did not answer in time"},
            {{.stall = true}, "did not answer in time"},
            {{bent}, "damaged"},
            {{"<html>Sign in to the Wi-Fi</html>"}, "not a Quadrangle course"},
            {{.status = 302, .location = "/c.qcourse"}, "too many times"},
            {{.status = 302, .location = QUrl::fromLocalFile(at("2.qcourse")).toEncoded()}, "not safe to follow"}};
        for (const auto& [page, words] : faults) {
            m_server->serve("/c.qcourse", page);
            m_courses.timeout = page.stall ? Timeout(300) : usualTimeout;
            const QString message = errorOf(m_courses.update(first, m_progress));
            VERIFY_CONTAINS(message, words);
            QVERIFY2(message.startsWith(m_url), qUtf8Printable(message));
            QCOMPARE(entriesOf(m_cache), before);
            QCOMPARE(versionOf(m_courses.newest(first)), 1);
        }
    }

    void downloadsAreLimitedAndCanBeCancelled() {
        for (const bool sized : {true, false}) {
            const QUrl big(m_server->serve("/big", {.body = QByteArray(2 * megabyte, 'x'), .sized = sized}));
            VERIFY_CONTAINS(errorOf(download(big, at("big"), megabyte, usualTimeout, m_progress)), "limit of 1 MB");
        }
        // A server that knows no ranges is left as soon as the manifest is in.
        m_server->serve("/c.qcourse", {.body = m_second, .stopAfter = 90000, .stall = true, .ranges = false});
        QCOMPARE(offered(open(at("1.qcourse"))), 2);

        const QStringList before = entriesOf(m_cache);
        Progress progress;
        std::atomic<bool> over = false;
        std::thread canceller([&] {
            while (!over && progress.state().fraction == 0) std::this_thread::yield();
            progress.cancel();
        });
        const auto opened = m_courses.open(m_url, progress);
        over = true;
        canceller.join();
        QVERIFY(!opened && opened.error().cancelled);
        QCOMPARE(entriesOf(m_cache), before);
    }

    void redirectsNeverLeaveHttpsOrTheWeb() {
        const QUrl plain("http://a.invalid/c"), secure("https://b.invalid/c");
        QVERIFY(mayRedirect(plain, secure) && mayRedirect(plain, plain) && mayRedirect(secure, secure));
        QVERIFY(!mayRedirect(secure, plain));
        for (const char* other : {"ftp://a.invalid/c", "file:///c", "qrc:/c", "data:,c", ""})
            QVERIFY(!mayRedirect(plain, QUrl(other)));
        VERIFY_CONTAINS(errorOf(m_courses.open("ftp://a.invalid/c", m_progress)), "not a web address");
    }
};

QUAD_TEST(UpdateTest)

} // namespace quad

#include "UpdateTest.moc"
