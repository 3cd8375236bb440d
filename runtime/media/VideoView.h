#pragma once

#include "runtime/base/Result.h"
#include "runtime/media/WatchMeter.h"
#include "runtime/mediafiles/VideoFacts.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

#include <optional>

namespace quad {

/// Plays a sound; or a video, by painting its frames, since a QVideoWidget hides whatever is drawn over it.
class VideoView : public QWidget {
    Q_OBJECT
public:
    enum class Sound { On, Off };

    /// Starts at once. What goes wrong is shown in place of the picture.
    VideoView(const QString& path, Sound sound, QWidget* parent = nullptr);
    ~VideoView() override;

    const QImage& frame() const { return m_frame; }

    const std::optional<Error>& problem() const { return m_problem; }

    bool playing() const;
    void togglePlaying();
    void pause();
    /// Milliseconds.
    qint64 position() const;
    qint64 duration() const;
    /// May be called before the video is open.
    void seek(qint64 position);
    void setVolume(float volume);
    /// From 0.5 to 2.
    void setSpeed(qreal speed);

    qreal speed() const { return m_speed; }

    /// Plain text, drawn over the picture.
    void setCaption(const QString& text);

    const QString& caption() const { return m_caption; }

signals:
    void changed();
    /// About once a second, and at a pause, a seek and the end.
    void positionChanged(qint64 position);
    void watched(qint64 from, qint64 to, qint64 duration);
    void doubleClicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fail(const Error& error);
    bool ended() const;
    bool loaded() const;
    bool seekable() const;
    void takeFrame();
    void follow();
    void reportWatched();
    void paintCaption(QPainter& painter, const QRect& picture) const;

    struct Backend;
    std::unique_ptr<Backend> m_backend;
    VideoFacts m_facts;
    bool m_onlySound = false;
    QImage m_frame;
    std::optional<Error> m_problem;
    QTimer m_openingTimeout;
    std::optional<qint64> m_wantedPosition;
    qreal m_speed = 1;
    QString m_caption;
    QElapsedTimer m_clock;
    WatchMeter m_meter;
    QList<std::pair<qint64, qint64>> m_unreported;
    bool m_wasPlaying = false, m_wasEnded = false, m_seeking = false;
};

} // namespace quad
