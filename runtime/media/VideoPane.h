#pragma once

#include "runtime/base/Result.h"

#include <QTimer>
#include <QWidget>

#include <optional>

namespace quad {

/// Plays a video by painting its frames, since a QVideoWidget hides whatever is drawn over it.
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
    /// Milliseconds.
    qint64 position() const;
    qint64 duration() const;
    void seek(qint64 position);
    void setVolume(float volume);

signals:
    void changed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fail(const Error& error);
    bool ended() const;

    struct Backend;
    std::unique_ptr<Backend> m_backend;
    QImage m_frame;
    std::optional<Error> m_problem;
    QTimer m_patience;
};

/// The view with its controls.
class VideoPane : public QWidget {
public:
    explicit VideoPane(const QString& path, QWidget* parent = nullptr, float loudness = 1);
};

} // namespace quad
