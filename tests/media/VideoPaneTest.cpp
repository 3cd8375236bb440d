#include "runtime/media/VideoPane.h"

#include "runtime/widgets/Hud.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"
#include "tests/ui/Driver.h"

#include <QListWidget>
#include <QSlider>

namespace quad {

class VideoPaneTest : public QObject {
    Q_OBJECT

    using Stretches = QList<std::pair<qint64, qint64>>;
    QTemporaryDir m_folder;
    std::unique_ptr<VideoPane> m_pane;
    Stretches m_watched; ///< Joined wherever one starts exactly at the end of the last.
    qint64 m_reported = -1;

    void note(qint64 from, qint64 to) {
        if (!m_watched.isEmpty() && m_watched.last().second == from)
            m_watched.last().second = to;
        else
            m_watched.append({from, to});
    }

    void open(const QString& file = "tests/fixtures/six-seconds.webm") {
        m_pane = std::make_unique<VideoPane>(sourcePath(file));
        m_pane->setStyleSheet(styleSheetNamed("player"));
        connect(m_pane.get(), &VideoPane::watched, this, &VideoPaneTest::note);
        connect(m_pane.get(), &VideoPane::positionChanged, this, [this](qint64 ms) { m_reported = ms; });
        m_pane->resize(620, 560);
        m_pane->show();
    }

    static VideoView* picture() {
        return drive::find<VideoView>({},
                                      [](VideoView* view) { return !view->frame().isNull() && view->duration() > 0; });
    }

private slots:

    void cleanup() {
        m_pane.reset();
        m_watched.clear();
    }

    void playingThroughEarnsOneStretch() {
        open();
        VideoView* view = picture();
        drive::waitUntil("a second", [&] { return m_reported > 500; });
        drive::press("Pause");
        QCOMPARE(m_watched, Stretches({{0, m_reported}}));
        drive::press("speed");
        drive::pick("2×");
        QCOMPARE(view->speed(), 2.0);
        drive::press("Play");
        drive::waitUntil("the end", [&] { return !view->playing(); });
        QCOMPARE(m_watched, Stretches({{0, view->duration()}}));
        QCOMPARE(m_reported, view->duration());
        drive::press("Play");
        drive::waitUntil("the start again", [&] { return m_watched.size() == 2; });
        QCOMPARE(m_watched.last().first, 0);
    }

    void resumingAndJumpingEarnNothing() {
        for (const char* file : {"tests/fixtures/six-seconds.webm", "sample_projects/harbour/media/the-funnel.mp4"}) {
            open(file);
            m_pane->seek(2500);
            QCOMPARE(m_pane->position(), 2500);
            VideoView* view = picture();
            drive::waitUntil("some playing", [&] { return m_pane->position() > 2700; });
            m_pane->pause();
            QCOMPARE(m_watched.size(), 1);
            VERIFY_NEAR(m_watched.first().first, 2500, 50);
            const Stretches before = m_watched;
            auto* timeline = drive::find<QSlider>("timeline");
            for (const int x : {timeline->width() / 10, timeline->width() - 1}) {
                QTest::mouseClick(timeline, Qt::LeftButton, {}, {x, 10});
                QTest::qWait(200);
                VERIFY_NEAR(m_reported, double(view->duration()) * x / timeline->width(),
                            double(view->duration()) / 30);
            }
            QCOMPARE(m_watched, before);
            cleanup();
        }
    }

    void theMeterCountsOnlyWhatPlayed() {
        SeededRandom random(8);
        for (int round = 0; round < 200; ++round) {
            qint64 counted = 0, played = 0, position = 0, now = 0;
            WatchMeter meter([&](qint64 from, qint64 to) { counted += to - from; });
            const qreal speed = 0.5 * (1 + random.below(4));
            for (int tick = 0; tick < 100; ++tick) {
                const int wall = 2 * random.below(200), happening = random.below(12);
                now += wall;
                const qint64 step = happening == 0   ? 10000
                                    : happening == 1 ? random.below(900) - 450
                                                     : qint64(wall * speed);
                position += step;
                played += happening > 1 ? step : 0;
                if (happening == 1)
                    meter.restart(position, now);
                else
                    meter.advance(position, now, speed);
            }
            meter.flush();
            QCOMPARE(counted, played);
        }
    }

    void theTranscriptSeeksAndCaptionsFollow() {
        open();
        m_pane->pause();
        m_pane->setCaptions(writeFixture(m_folder.filePath("a.srt"),
                                         "1\n00:00:01,000 --> 00:00:02,000\nFirst\n\n"
                                         "2\n00:00:04,000 --> 00:00:05,000\n<i>Second</i>\n"));
        VideoView* view = picture();
        QVERIFY(!view->playing());
        auto* list = drive::find<QListWidget>("transcript");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(1)).center());
        QTRY_COMPARE(view->caption(), "Second");
        QCOMPARE(m_pane->position(), 4000);
        drive::press("Captions");
        QCOMPARE(view->caption(), "");
        QVERIFY(m_pane->minimumSizeHint().width() <= 520);
        m_pane->setCaptions(writeFixture(m_folder.filePath("b.srt"), "nothing timed"));
        VERIFY_CONTAINS(drive::labelSaying("b.srt")->text(), "no captions");
        QVERIFY(!list->isVisible());
    }

    void fullScreenComesAndGoes() {
        open();
        VideoView* view = picture();
        const QSize size = view->size();
        QTest::keyClick(view, Qt::Key_F);
        QTRY_VERIFY(view->window() != m_pane.get() && view->window()->isFullScreen() && view->width() > size.width());
        QTest::keyClick(view, Qt::Key_Escape);
        QTRY_VERIFY(view->window() == m_pane.get() && view->isVisible());
        QTRY_COMPARE(view->size(), size);
    }
};

QUAD_TEST(VideoPaneTest)

} // namespace quad

#include "VideoPaneTest.moc"
