#include "editor/import/media/MediaIntake.h"

#include "editor/import/media/Converters.h"
#include "runtime/mediafiles/Captions.h"
#include "runtime/mediafiles/VideoFacts.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

#include <QJsonArray>
#include <QStandardPaths>

namespace quad {

class MediaIntakeTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    ProjectFile m_file{m_folder.filePath("project/course.quadrangle")};
    Progress m_progress;

    static QString fault(const QString& name) { return testData("faults/" + name); }

private slots:

    void initTestCase() {
        QVERIFY(QDir().mkpath(m_file.folder().path()));
        VERIFY_OK(saveProject(m_file));
    }

    void whatPlayersCannotShowIsConvertedWhateverItsName() {
#ifdef Q_OS_WIN
        if (QStandardPaths::findExecutable("ffmpeg").isEmpty()) QSKIP("FFmpeg for Windows is not installed");
#endif
        for (const char* fixture : {"hevc-ac3.mp4", "h264-444.mp4", "av1.webm"}) {
            const QByteArray bytes = contentsOf(sourcePath(QString("tests/fixtures/") + fixture));
            const QString path = writeFixture(m_folder.filePath(QString("-i concat; $(x) %d ") + fixture), bytes);
            const ImportedBook made = importBook(m_file, path, m_progress).orThrow();
            QCOMPARE(probeVideo(m_file.pathOf(made.assets.at(0))).orThrow().unplayable, QStringList());
            QCOMPARE(contentsOf(path), bytes);
        }
    }

    void aDamagedDocumentIsNotPrintedAsGibberish() {
        SeededRandom random(3);
        QByteArray noise(3000, 0);
        for (char& byte : noise) byte = char(random.below(256));
        for (const QString& suffix : documentSuffixes()) {
            const Result<QString> pdf =
                convertToPdf(writeFixture(m_folder.filePath("noise." + suffix), noise), m_folder.path(), m_progress);
            QVERIFY(!pdf);
            VERIFY_CONTAINS(pdf.error().cause, "damaged");
        }
    }

    void captionsAndLinksAreRecognised() {
        QCOMPARE(captionsAmong({"Talk 2.srt", "Talk.zh-CN.vtt", "Talk.pdf"}, "Talk.mp4"), "Talk.zh-CN.vtt");
        const QString link =
            writeFixture(m_folder.filePath("Site.webloc"),
                         "<plist><key>URL</key><string>https://example.org/?a=1&amp;b=2</string></plist>");
        QCOMPARE(importBook(m_file, link, m_progress).orThrow().book.link, "https://example.org/?a=1&b=2");
    }

    void recordingsAsPhonesAndBrowsersMakeThem() {
        NEED_TEST_DATA();
        const auto factsOf = [](const QString& name) { return probeVideo(fault("media/" + name)).orThrow(); };
        QVERIFY(factsOf("portrait.mp4").turn % 180 == 90 && factsOf("anamorphic.mp4").pixelAspect > 1.1);
        QVERIFY(factsOf("fullrange.mp4").fullRange && !factsOf("portrait.mp4").fullRange &&
                !factsOf("anamorphic.mp4").fullRange);
        VERIFY_NEAR(double(factsOf("two-minutes.webm").milliseconds), 120000, 1100);
        QCOMPARE(importBook(m_file, fault("media/lecture.mp3"), m_progress).orThrow().assets.at(0).kind,
                 AssetKind::Sound);
        const QList<Caption> rolling = readCaptions(fault("media/auto.vtt")).orThrow().captions;
        QVERIFY(rolling.size() == 3 && rolling.first().from < 1000);
    }

    void modelsAsTheyAreDownloaded() {
        NEED_TEST_DATA();
        for (const char* name : {"ktx2.glb", "panel.zip"})
            QCOMPARE(
                runProgram("quadrangle", {"inspect", fault(QString("models/") + name), "--json"}).json()["triangles"],
                2);
    }
};

QUAD_TEST(MediaIntakeTest)

} // namespace quad

#include "MediaIntakeTest.moc"
