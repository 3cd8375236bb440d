#pragma once

#include "runtime/media/VideoView.h"
#include "runtime/mediafiles/Captions.h"

class QBoxLayout;
class QLabel;
class QListWidget;
class QSlider;
class QToolButton;

namespace quad {

/// The view with its controls, captions and transcript. Times are in milliseconds.
class VideoPane : public QWidget {
    Q_OBJECT
public:
    explicit VideoPane(const QString& path, QWidget* parent = nullptr, float loudness = 1);

    /// An SRT or WebVTT file; empty for none. If it cannot be read, the pane says so and the video still plays.
    void setCaptions(const QString& path);

    qint64 position() const { return m_view->position(); }

    qint64 duration() const { return m_view->duration(); }

    /// May be called before the video is open.
    void seek(qint64 ms) { m_view->seek(ms); }

    /// Also reports what has played since the last watched(), so call it before closing the pane.
    void pause() { m_view->pause(); }

signals:
    /// About once a second, and at a pause, a seek and the end.
    void positionChanged(qint64 ms);
    /// A stretch that really played. One that follows another without a seek starts exactly where that ended.
    void watched(qint64 from, qint64 to, qint64 duration);

protected:
    bool eventFilter(QObject* object, QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeTimeline();
    QLayout* makeControls(float loudness);
    QWidget* makeSpeedButton();
    void showCaption();
    void setFullScreen(bool on);
    bool takeKey(const QKeyEvent& event);

    QWidget* m_stage; ///< Everything in the pane, which becomes a window of its own for full screen.
    VideoView* m_view;
    QListWidget* m_transcript;
    QBoxLayout* m_middle;
    QLabel* m_warning;
    QSlider* m_volume = nullptr;
    QToolButton *m_mute = nullptr, *m_captionsButton = nullptr, *m_transcriptButton = nullptr, *m_fullScreen = nullptr;
    QList<Caption> m_captions;
    int m_spoken = -1;
};

} // namespace quad
