#include "editor/publish/Export.h"
#include "editor/publish/Templates.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Packages.h"
#include "tests/support/Test.h"

#include <QDataStream>
#include <QTemporaryDir>

#include <windows.h>
// It needs the types above.
#include <wincrypt.h>

namespace quad {

/// The real player for Windows, as a student gets it.
class WindowsPlayerTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    Progress m_progress;
    Exported m_exported;
    QString m_play;

    QString at(const QString& name) const { return m_folder.filePath(name); }

    /// Nothing of the build is on the path, or is the working folder.
    Ran play(const QString& program, const QStringList& arguments) const {
        const QString before = QDir::currentPath();
        QDir::setCurrent(m_folder.path());
        const Ran ran = runProgram(program, arguments);
        QDir::setCurrent(before);
        return ran;
    }

    /// As the system's settings store it. An empty address means none.
    static void setProxy(const QByteArray& address) {
        constexpr quint32 version = 0x46, direct = 1, proxied = 3;
        QByteArray value;
        QDataStream out(&value, QIODevice::WriteOnly);
        out.setByteOrder(QDataStream::LittleEndian);
        out << version << quint32(1) << (address.isEmpty() ? direct : proxied) << quint32(address.size());
        value += address + QByteArray(40, '\0');
        QCOMPARE(RegSetKeyValueW(HKEY_CURRENT_USER,
                                 LR"(Software\Microsoft\Windows\CurrentVersion\Internet Settings\Connections)",
                                 L"DefaultConnectionSettings", REG_BINARY, value.constData(), DWORD(value.size())),
                 LSTATUS(ERROR_SUCCESS));
    }

private slots:

    void initTestCase() {
        m_exported =
            exportCourse(sampleIn(at("campus")), at("港口 course.zip"), ExportKind::Archive, m_progress).orThrow();
        m_play = unzip(m_exported.path, at("学生 的 stick")).filePath("港口 course/play.exe");
    }

    void theZipIsSmall() {
        const qint64 bytes = m_exported.bytes;
        qInfo("The zip has %lld bytes, with a course of %lld", bytes, m_exported.courseBytes);
        QVERIFY(bytes <= 60'000'000);
    }

    void itPlaysFromAFolderWithSpacesAndChinese() {
        const Ran ran = play(m_play, {"--self-test"});
        const QJsonObject report = ran.json();
        QVERIFY2(ran.status == 0 && report["ok"] == true && report["pdfs"] == 6 && report["videos"] == 4,
                 qUtf8Printable(ran.out + ran.err));
    }

    void noProgramOpensAConsole() {
        for (const QString& program : {m_play, QFileInfo(m_play).dir().filePath("bin/quadrangle-player.exe"),
                                       programPath("quadrangle-editor.exe")}) {
            const QByteArray bytes = contentsOf(program);
            const auto* start = reinterpret_cast<const IMAGE_DOS_HEADER*>(bytes.constData());
            const auto* headers = reinterpret_cast<const IMAGE_NT_HEADERS*>(bytes.constData() + start->e_lfanew);
            QCOMPARE(headers->OptionalHeader.Subsystem, WORD(IMAGE_SUBSYSTEM_WINDOWS_GUI));
            QVERIFY(bytes.contains("asInvoker"));
        }
    }

    /// Explorer unpacks only the file that was double-clicked.
    void startedInsideTheZipItSaysWhatToDo() {
        const Ran ran = play(writeFixture(at("Temp1_course.zip/play.exe"), contentsOf(m_play)), {"--self-test"});
        QCOMPARE(ran.status, 1);
        VERIFY_CONTAINS(ran.err, "Extract All");
    }

    void httpsGoesThroughTheSystemsProxyAndCertificates() {
        if (!qEnvironmentVariableIsSet("QUADRANGLE_TEST_SITE"))
            QSKIP(
                "It changes the system's proxy and certificates, so it runs only in the prefix that under-wine makes");
        const QDir site(qEnvironmentVariable("QUADRANGLE_TEST_SITE"));
        packaged(createProject(at("starter"), Template::Starter, m_progress).orThrow(),
                 site.filePath("pages/c.qcourse"));
        setProxy("127.0.0.1:" + contentsOf(site.filePath("proxy-port")).trimmed());
        const auto restore = qScopeGuard([] { setProxy({}); });

        const QStringList words{"https://courses.test/c.qcourse", "--self-test"};
        const Ran untrusted = play(m_play, words);
        QCOMPARE(untrusted.status, 1);
        VERIFY_CONTAINS(untrusted.err, "SSL handshake failed");

        const QByteArray authority = contentsOf(site.filePath("authority.der"));
        QVERIFY(CertAddEncodedCertificateToSystemStoreW(L"ROOT", reinterpret_cast<const BYTE*>(authority.constData()),
                                                        DWORD(authority.size())));
        const Ran trusted = play(m_play, words);
        QVERIFY2(trusted.status == 0, qUtf8Printable(trusted.err));
    }
};

QUAD_TEST(WindowsPlayerTest)

} // namespace quad

#include "WindowsPlayerTest.moc"
