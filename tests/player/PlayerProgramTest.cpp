#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

namespace quad {

class PlayerProgramTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    ProjectFile m_sample;

    Ran selfTestWith(const QString& variable, const QString& value) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(variable, value);
        environment.insert("GST_REGISTRY_1_0", m_folder.filePath(variable + ".bin"));
        return runProgram("quadrangle-player", {m_sample.path, "--self-test"}, environment);
    }

private slots:

    void initTestCase() { m_sample = sampleIn(m_folder.filePath("样例 campus")); }

    void screenshotsShowTheMapAndAStudio() {
        const QString png = m_folder.filePath("shot.png");
        QCOMPARE(runProgram("quadrangle-player", {m_sample.folder().path(), "--screenshot", png}).status, 0);
        QCOMPARE(QImage(png).size(), QSize(1280, 720));
        const QColor grass = QImage(png).pixelColor(470, 540);
        QVERIFY2(grass.green() > grass.red() && grass.green() > grass.blue() + 30, qPrintable(grass.name()));
        QCOMPARE(runProgram("quadrangle-player", {m_sample.path, "--scene", m_sample.project.scenes[3].id.toString(),
                                                  "--screenshot", png, "--quality", "low"})
                     .status,
                 0);
        const QColor floor = QImage(png).pixelColor(470, 540);
        QVERIFY2(floor.red() > floor.green() && floor.green() > floor.blue() + 20, qPrintable(floor.name()));
        const Ran unknown = runProgram("quadrangle-player", {m_sample.path, "--scene", "nowhere", "--screenshot", png});
        QVERIFY(unknown.status == 1 && unknown.err.contains("nowhere"));
        QCOMPARE(runProgram("quadrangle-player", {"--fly"}).status, 2);
    }

    void whatTheMachineLacksIsExplained() {
#ifdef Q_OS_WIN // where a display and a video backend are always there
        const std::array lacks{
            std::tuple("QT_OPENGL_BUGLIST", sourcePath("tests/fixtures/no-opengl.json"), "needs OpenGL 3.3")};
#else
        const std::array lacks {
            std::tuple("MESA_GL_VERSION_OVERRIDE", "2.1", "needs OpenGL 3.3"),
#if QT_VERSION < QT_VERSION_CHECK(6, 5, 0)
                std::tuple("GST_PLUGIN_SYSTEM_PATH_1_0", "/nowhere", "no video backend"),
#endif
                std::tuple("DISPLAY", "", "no display")
        };
#endif
        for (const auto& [variable, value, words] : lacks) {
            const Ran ran = selfTestWith(variable, value);
            QCOMPARE(ran.status, 1);
            VERIFY_CONTAINS(ran.err, words);
        }
    }

    void theSelfTestCountsWhatWorksAndNamesWhatDoesNot() {
        const QJsonObject sound = selfTestWith("UNUSED", "").json();
        QVERIFY(sound["ok"] == true && sound["scenes"] == 15 && sound["pdfs"] == 6 && sound["videos"] == 4 &&
                sound["renderer"] != "");
        const QStringList damaged{m_sample.pathOf(m_sample.project.assets[0]),
                                  m_sample.pathOf(m_sample.project.assets[1]),
                                  m_sample.navPath(m_sample.project.scenes[1].id)};
        for (const QString& path : damaged) writeFixture(path, contentsOf(path).left(1000));
        const Ran ran = selfTestWith("UNUSED", "");
        QVERIFY(ran.status == 1 && ran.json()["ok"] == false && ran.json()["scenes"] == 14);
        for (const QString& path : damaged) VERIFY_CONTAINS(ran.err, QDir::toNativeSeparators(path));
    }
};

QUAD_TEST(PlayerProgramTest)

} // namespace quad

#include "PlayerProgramTest.moc"
