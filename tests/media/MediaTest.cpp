#include "runtime/media/PdfPane.h"
#include "runtime/media/Video.h"
#include "runtime/media/VideoPane.h"
#include "runtime/mediafiles/MediaFiles.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"
#include "tests/ui/Driver.h"

#include <QPainter>
#include <QPdfWriter>

namespace quad {

class MediaTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:

    void aPdfShowsItsPagesOnWhite() {
        {
            QPdfWriter writer(m_folder.filePath("讲义 1.pdf"));
            QPainter painter(&writer);
            for (const Qt::GlobalColor colour : {Qt::red, Qt::blue}) {
                if (colour == Qt::blue) writer.newPage();
                painter.fillRect(2000, 0, 6000, 3000, colour);
            }
        }
        PdfPane pane(Pdf::open(m_folder.filePath("讲义 1.pdf")).orThrow());
        pane.resize(600, 500);
        pane.show();
        auto* view = drive::find<PdfView>();
        const auto colourAt = [&](int x, int y) { return view->grab().toImage().pixelColor(x, y); };
        QTRY_COMPARE(colourAt(300, 100), QColor(Qt::red));
        QCOMPARE(colourAt(300, 350), QColor(Qt::white));
        drive::press("Next page");
        QTRY_COMPARE(colourAt(300, 100), QColor(Qt::blue));
        QCOMPARE(view->currentPage(), 1);
    }

    void aVideoPlaysPausesAndSeeks() {
        VideoPane pane(writeFixture(m_folder.filePath("视频 #1 50%.mp4"),
                                    contentsOf(sourcePath("sample_projects/harbour/media/the-funnel.mp4"))));
        pane.resize(640, 420);
        pane.show();
        auto* view = drive::find<VideoView>({}, [](VideoView* video) {
            return video->duration() > 0 && video->position() > 100 && !video->frame().isNull();
        });
        const QColor paper = view->frame().pixelColor(900, 500);
        QVERIFY2(std::abs(paper.red() - 250) < 6 && std::abs(paper.blue() - 238) < 6, qPrintable(paper.name()));
        drive::press("Pause");
        QTRY_VERIFY(!view->playing());
        view->seek(view->duration() - 700);
        // Only the last shot has a coral band on its panel.
        QTRY_VERIFY_WITH_TIMEOUT(view->frame().pixelColor(820, 80).red() > 210, 20000);
        drive::press("Play");
        QTRY_VERIFY_WITH_TIMEOUT(!view->playing(), 20000);
    }

    void damagedFilesAreNamed() {
        const QString fake = writeFixture(m_folder.filePath("fake.pdf"), "%PDF-1.4 nothing here %%EOF");
        VERIFY_CONTAINS(errorOf(Pdf::open(fake)), "fake.pdf: The file is not a PDF, or is damaged");
        VERIFY_CONTAINS(errorOf(firstVideoFrame(fake)), "not an MP4 or WebM");
        QByteArray scrambled = contentsOf(sourcePath("sample_projects/harbour/media/the-funnel.mp4"));
        scrambled.replace(scrambled.indexOf("moov") + 4, 600, QByteArray(600, 'x'));
        VERIFY_CONTAINS(errorOf(firstVideoFrame(writeFixture(m_folder.filePath("scrambled.mp4"), scrambled))),
                        "scrambled.mp4");
        const QByteArray webm = contentsOf(sourcePath("tests/fixtures/six-seconds.webm"));
        QVERIFY(checkVideoFile(writeFixture(m_folder.filePath("a.webm"), webm)));
        VERIFY_CONTAINS(errorOf(checkVideoFile(writeFixture(m_folder.filePath("a.webm"), webm.chopped(1)))),
                        "cut short");
    }
};

QUAD_TEST(MediaTest)

} // namespace quad

#include "MediaTest.moc"
