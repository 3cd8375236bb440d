#include "runtime/media/VideoView.h"

#include "runtime/media/Video.h"
#include "runtime/media/VideoFrames.h"
#include "runtime/platform/System.h"

#include <QAudioDevice>
#include <QAudioOutput>
#include <QKeyEvent>
#include <QMediaDevices>
#include <QMediaPlayer>
#include <QPainter>
#include <QScopedValueRollback>
#include <QUrl>
#include <QVideoSink>

namespace quad {

namespace {

QImage pictureOfSound() {
    constexpr int bars = 15, pitch = 24;
    QImage image(960, 540, QImage::Format_RGB32);
    image.fill(0x10141c);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(0x7fd6d0), 12, Qt::SolidLine, Qt::RoundCap));
    for (int bar = -bars / 2; bar <= bars / 2; ++bar) {
        const int x = image.width() / 2 + pitch * bar, half = (bar % 2 == 0 ? 84 : 52) - 6 * std::abs(bar);
        painter.drawLine(x, 230 - half, x, 230 + half);
    }
    return image;
}

} // namespace

struct VideoView::Backend {
    QVideoSink sink;
    std::unique_ptr<QAudioOutput> audio;
    QMediaPlayer player;
    QVideoFrame newest;
};

VideoView::VideoView(const QString& path, Sound sound, QWidget* parent)
    : QWidget(parent), m_meter([this](qint64 from, qint64 to) {
          m_unreported.append({from, to});
          reportWatched();
          if (!m_seeking && m_wasPlaying) emit positionChanged(to);
      }) {
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(Tr::tr("Video"));
    setMinimumSize(160, 90);
    m_clock.start();
    m_onlySound = holdsOnlySound(path);
    const auto facts = m_onlySound ? probeSound(path) : probeVideo(path);
    m_facts = facts.valueOrDefault();
    Status audible;
    if (m_onlySound && videoAvailable() && QMediaDevices::audioOutputs().isEmpty())
        audible = Error{{}, Tr::tr("This computer has no speakers or headphones to play the recording on.")};
    for (const Status& ready : {facts ? Status() : facts.error(), videoAvailable(), audible})
        if (!ready) {
            fail({facts && videoAvailable() ? QString() : path, ready.error().cause});
            return;
        }
    m_backend = std::make_unique<Backend>();
    QMediaPlayer& player = m_backend->player;
    if (sound == Sound::On && !QMediaDevices::audioOutputs().isEmpty()) {
        m_backend->audio = std::make_unique<QAudioOutput>();
        player.setAudioOutput(m_backend->audio.get());
        // PulseAudio moves the sound by itself when headphones are plugged in or out. Windows does not.
        if (thisSystem == System::Windows)
            connect(new QMediaDevices(&player), &QMediaDevices::audioOutputsChanged, m_backend->audio.get(),
                    [audio = m_backend->audio.get()] { audio->setDevice(QMediaDevices::defaultAudioOutput()); });
    }
    player.setVideoSink(&m_backend->sink);
    // Queued: a slot that blocks the decoder's thread stops playback. Frames that pile up are skipped.
    connect(&m_backend->sink, &QVideoSink::videoFrameChanged, this, &VideoView::takeFrame, Qt::QueuedConnection);
    const QString advice = Tr::tr("Save it as MP4 (H.264 with AAC) or WebM.");
    connect(&player, &QMediaPlayer::errorOccurred, this, [=, this](QMediaPlayer::Error, const QString& why) {
        fail({path, Tr::tr("The video cannot be played: %1 %2").arg(why, advice)});
    });
    connect(&player, &QMediaPlayer::positionChanged, this, &VideoView::follow);
    connect(&player, &QMediaPlayer::durationChanged, this, &VideoView::follow);
    connect(&player, &QMediaPlayer::seekableChanged, this, &VideoView::follow);
    connect(&player, &QMediaPlayer::playbackStateChanged, this, &VideoView::follow);
    connect(&player, &QMediaPlayer::mediaStatusChanged, this, &VideoView::follow);
    connect(&m_openingTimeout, &QTimer::timeout, this, [=, this] {
        fail({path, Tr::tr("No picture could be decoded. %1").arg(advice)});
    });
    m_openingTimeout.start(15000);
    player.setSource(QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath()));
    player.play();
    // Or the start would not count as watched where the first picture is slow to be shown.
    m_wasPlaying = true;
}

VideoView::~VideoView() {
    if (m_backend) m_backend->player.disconnect(this);
}

void VideoView::fail(const Error& error) {
    m_openingTimeout.stop();
    m_problem = error;
    update();
    emit changed();
}

void VideoView::takeFrame() {
    const QVideoFrame frame = m_backend->sink.videoFrame();
    if (!frame.isValid() || std::exchange(m_backend->newest, frame) == frame) return;
    m_openingTimeout.stop();
    if ((window()->isMinimized() || m_wantedPosition) && !m_frame.isNull()) return;
    m_frame = imageOfFrame(frame, m_facts.fullRange);
    if (m_facts.pixelAspect != 1)
        m_frame = m_frame.scaled(qRound(m_frame.width() * m_facts.pixelAspect), m_frame.height(), Qt::IgnoreAspectRatio,
                                 Qt::SmoothTransformation);
    if (m_facts.turn != 0) m_frame = m_frame.transformed(QTransform().rotate(m_facts.turn));
    update();
    follow();
}

/// A stretch means nothing without the length, which comes only once the file is open.
void VideoView::reportWatched() {
    if (duration() <= 0) return;
    for (const auto& [from, to] : std::exchange(m_unreported, {})) emit watched(from, to, std::max(to, duration()));
}

void VideoView::follow() {
    if (m_seeking) return;
    if (m_onlySound && m_frame.isNull() && m_backend && m_backend->player.duration() > 0) {
        m_openingTimeout.stop();
        m_frame = pictureOfSound();
        update();
    }
    reportWatched();
    // Some live recordings never take a seek, and play from the start instead.
    if (m_wantedPosition && loaded() && !seekable() && m_backend->player.position() > 3000) m_wantedPosition.reset();
    if (m_backend && m_backend->audio) m_backend->audio->setMuted(m_wantedPosition.has_value());
    // A seek that came too early is made now.
    if (m_wantedPosition && seekable()) return seek(*m_wantedPosition);
    if (!m_wantedPosition && !m_frame.isNull() && !m_problem) {
        const bool was = std::exchange(m_wasPlaying, playing());
        if (was || ended())
            m_meter.advance(position(), m_clock.elapsed(), m_speed);
        else
            m_meter.resume(m_clock.elapsed());
        if (!m_wasPlaying) m_meter.flush();
        if (std::exchange(m_wasEnded, ended()) != ended() || (was && !m_wasPlaying)) emit positionChanged(position());
    }
    emit changed();
}

bool VideoView::loaded() const {
    return !m_frame.isNull() && m_backend->player.mediaStatus() != QMediaPlayer::LoadingMedia;
}

bool VideoView::seekable() const {
    return loaded() && duration() > 0 && m_backend->player.isSeekable();
}

// EndOfMedia can go missing after a seek.
bool VideoView::ended() const {
    return duration() > 0 && position() >= duration();
}

bool VideoView::playing() const {
    return m_backend && m_backend->player.playbackState() == QMediaPlayer::PlayingState && !ended();
}

qint64 VideoView::position() const {
    if (m_wantedPosition || !m_backend) return m_wantedPosition.value_or(0);
    const qint64 at = m_backend->player.position();
    if (duration() <= 0) return at;
    return m_backend->player.mediaStatus() == QMediaPlayer::EndOfMedia ? duration() : std::min(at, duration());
}

qint64 VideoView::duration() const {
    if (!m_backend) return 0;
    // Of a file that states no length, the backend only guesses.
    return m_facts.statesLength ? m_backend->player.duration() : m_facts.milliseconds;
}

void VideoView::togglePlaying() {
    if (!m_backend) return;
    if (playing()) return pause();
    if (ended()) seek(0);
    m_backend->player.play();
}

void VideoView::pause() {
    // Since Qt 6.5, a video that is still loading does not count as playing, though it is about to.
    if (playing() || (m_backend && m_backend->player.mediaStatus() == QMediaPlayer::LoadingMedia))
        m_backend->player.pause();
}

void VideoView::seek(qint64 position) {
    position = std::max<qint64>(0, position);
    if (!seekable()) {
        if ((!loaded() || duration() > 0) && (position > 0 || m_wantedPosition)) m_wantedPosition = position;
        m_wasPlaying = m_wasPlaying && !m_wantedPosition;
        return;
    }
    const qint64 target = std::min(position, duration());
    {
        const QScopedValueRollback seeking(m_seeking, true);
        if (m_wasPlaying) m_meter.advance(this->position(), m_clock.elapsed(), m_speed);
        m_wantedPosition.reset();
        m_backend->player.setPosition(target);
        m_meter.restart(this->position(), m_clock.elapsed());
    }
    emit positionChanged(this->position());
    follow();
}

void VideoView::setVolume(float volume) {
    if (m_backend && m_backend->audio) m_backend->audio->setVolume(volume);
}

void VideoView::setSpeed(qreal speed) {
    follow();
    m_speed = std::clamp(speed, 0.5, 2.0);
    if (m_backend) m_backend->player.setPlaybackRate(m_speed);
    emit changed();
}

void VideoView::setCaption(const QString& text) {
    if (std::exchange(m_caption, text) != text) update();
}

void VideoView::paintCaption(QPainter& painter, const QRect& picture) const {
    // Captions grow with the picture, from the style sheet's size up.
    QFont lettering = font();
    lettering.setPixelSize(std::max(fontInfo().pixelSize(), picture.height() / 25));
    painter.setFont(lettering);
    const int margin = lettering.pixelSize() / 2, flags = Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap;
    const QRect room(4 * margin, 0, width() - 8 * margin, picture.bottom() - 2 * margin);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 20, 28, 215));
    painter.drawRoundedRect(
        painter.fontMetrics().boundingRect(room, flags, m_caption).adjusted(-margin, -margin / 2, margin, margin / 2),
        6, 6);
    painter.setPen(Qt::white);
    painter.drawText(room, flags, m_caption);
}

void VideoView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing);
    painter.fillRect(rect(), QColor(0x10141c));
    if (m_problem || m_frame.isNull()) {
        painter.setPen(Qt::white);
        painter.drawText(rect().adjusted(32, 0, -32, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         m_problem ? m_problem->message() : Tr::tr("Opening the video…"));
        return;
    }
    QRect place({}, m_frame.size().scaled(size(), Qt::KeepAspectRatio));
    place.moveCenter(rect().center());
    painter.drawImage(place, m_frame);
    if (!m_caption.isEmpty()) paintCaption(painter, place);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(QPen(QColor(0xf2bc4e), 4));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect());
    }
}

void VideoView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) togglePlaying();
}

void VideoView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    togglePlaying();
    emit doubleClicked();
}

void VideoView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space)
        togglePlaying();
    else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        seek(position() + (event->key() == Qt::Key_Left ? -5000 : 5000));
    else if (event->key() == Qt::Key_Home)
        seek(0);
    else
        event->ignore();
}

} // namespace quad
