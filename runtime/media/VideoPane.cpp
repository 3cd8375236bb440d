#include "runtime/media/VideoPane.h"

#include "runtime/base/MediaFiles.h"
#include "runtime/media/Video.h"
#include "runtime/media/VideoFrames.h"

#include <QAudioDevice>
#include <QAudioOutput>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QMediaDevices>
#include <QMediaPlayer>
#include <QPainter>
#include <QPushButton>
#include <QSlider>
#include <QUrl>
#include <QVideoSink>

namespace quad {

struct VideoView::Backend {
    QVideoSink sink;
    std::unique_ptr<QAudioOutput> audio;
    QMediaPlayer player;
    QVideoFrame newest;
};

VideoView::VideoView(const QString& path, Sound sound, QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::StrongFocus);
    for (const Status& ready : {checkVideoFile(path), videoAvailable()})
        if (!ready) {
            fail({path, ready.error().cause});
            return;
        }
    m_backend = std::make_unique<Backend>();
    QMediaPlayer& player = m_backend->player;
    if (sound == Sound::On && !QMediaDevices::audioOutputs().isEmpty()) {
        m_backend->audio = std::make_unique<QAudioOutput>();
        player.setAudioOutput(m_backend->audio.get());
    }
    player.setVideoSink(&m_backend->sink);
    // Queued: a slot that blocks the decoder's thread stops playback. Frames that pile up are skipped.
    connect(
        &m_backend->sink, &QVideoSink::videoFrameChanged, this,
        [this] {
            const QVideoFrame frame = m_backend->sink.videoFrame();
            if (!frame.isValid() || std::exchange(m_backend->newest, frame) == frame) return;
            m_patience.stop();
            if (window()->isMinimized() && !m_frame.isNull()) return;
            m_frame = imageOfFrame(frame);
            update();
            emit changed();
        },
        Qt::QueuedConnection);
    const QString advice = Tr::tr("Save it as MP4 (H.264 with AAC) or WebM.");
    connect(&player, &QMediaPlayer::errorOccurred, this, [=, this](QMediaPlayer::Error, const QString& why) {
        fail({path, Tr::tr("The video cannot be played: %1 %2").arg(why, advice)});
    });
    connect(&player, &QMediaPlayer::positionChanged, this, &VideoView::changed);
    connect(&player, &QMediaPlayer::playbackStateChanged, this, &VideoView::changed);
    connect(&m_patience, &QTimer::timeout, this, [=, this] {
        fail({path, Tr::tr("No picture could be decoded. %1").arg(advice)});
    });
    m_patience.start(15000);
    player.setSource(QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath()));
    player.play();
}

VideoView::~VideoView() {
    if (m_backend) m_backend->player.disconnect(this);
}

void VideoView::fail(const Error& error) {
    m_patience.stop();
    m_problem = error;
    update();
    emit changed();
}

// EndOfMedia can go missing after a seek.
bool VideoView::ended() const {
    return duration() > 0 && position() >= duration();
}

bool VideoView::playing() const {
    return m_backend && m_backend->player.playbackState() == QMediaPlayer::PlayingState && !ended();
}

qint64 VideoView::position() const {
    return m_backend ? m_backend->player.position() : 0;
}

qint64 VideoView::duration() const {
    return m_backend ? m_backend->player.duration() : 0;
}

void VideoView::togglePlaying() {
    if (!m_backend) return;
    if (playing()) return m_backend->player.pause();
    if (ended()) seek(0);
    m_backend->player.play();
}

void VideoView::seek(qint64 position) {
    if (m_backend) m_backend->player.setPosition(std::clamp<qint64>(position, 0, std::max<qint64>(0, duration())));
}

void VideoView::setVolume(float volume) {
    if (m_backend && m_backend->audio) m_backend->audio->setVolume(volume);
}

void VideoView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), Qt::black);
    if (m_problem || m_frame.isNull()) {
        painter.setPen(Qt::white);
        painter.drawText(rect().adjusted(32, 0, -32, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         m_problem ? m_problem->message() : Tr::tr("Opening the video…"));
        return;
    }
    QRect place({}, m_frame.size().scaled(size(), Qt::KeepAspectRatio));
    place.moveCenter(rect().center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(place, m_frame);
}

void VideoView::mousePressEvent(QMouseEvent*) {
    togglePlaying();
}

void VideoView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space)
        togglePlaying();
    else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        seek(position() + (event->key() == Qt::Key_Left ? -5000 : 5000));
    else
        event->ignore();
}

VideoPane::VideoPane(const QString& path, QWidget* parent, float loudness) : QWidget(parent) {
    auto* view = new VideoView(path, VideoView::Sound::On);
    auto* play = new QPushButton;
    auto* timeline = new QSlider(Qt::Horizontal);
    auto* time = new QLabel;
    auto* volume = new QSlider(Qt::Horizontal);
    play->setMinimumWidth(88);
    timeline->setAccessibleName(Tr::tr("Position"));
    volume->setAccessibleName(Tr::tr("Volume"));
    volume->setRange(0, 100);
    volume->setValue(int(std::lround(100 * loudness)));
    view->setVolume(loudness);
    volume->setFixedWidth(90);
    const auto refresh = [=] {
        const auto clock = [](qint64 ms) {
            return QString("%1:%2").arg(ms / 60000).arg(ms / 1000 % 60, 2, 10, QChar('0'));
        };
        play->setText(view->playing() ? Tr::tr("Pause") : Tr::tr("Play"));
        play->setEnabled(!view->problem());
        time->setText(clock(view->position()) + " / " + clock(view->duration()));
        const QSignalBlocker quiet(timeline);
        timeline->setMaximum(int(view->duration()));
        timeline->setPageStep(std::max(1000, int(view->duration() / 10)));
        if (!timeline->isSliderDown()) timeline->setValue(int(view->position()));
    };
    refresh();
    connect(view, &VideoView::changed, this, refresh);
    connect(play, &QPushButton::clicked, view, &VideoView::togglePlaying);
    connect(timeline, &QSlider::valueChanged, view, &VideoView::seek);
    connect(volume, &QSlider::valueChanged, view, [view](int value) { view->setVolume(float(value) / 100); });
    timeline->setTracking(false);

    auto* bar = new QHBoxLayout;
    bar->setSpacing(12);
    for (QWidget* part : std::initializer_list<QWidget*>{play, timeline, time, new QLabel(Tr::tr("Volume")), volume})
        bar->addWidget(part, part == timeline);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(view, 1);
    layout->addLayout(bar);
    setFocusProxy(view);
}

} // namespace quad
