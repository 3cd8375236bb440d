#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace quad {

/// Covers the change from one place to the next: the old picture rushes in and fades, a bar shows the loading, and
/// the new place fades in.
class Transition : public QWidget {
public:
    explicit Transition(QWidget* parent);

    /// `picture` may be null. `progress` is asked from 0 to 1 for as long as it is drawn.
    void begin(const QPixmap& picture, QPointF towards, const QString& title, const std::function<float()>& progress);
    /// Milliseconds until the old picture has gone.
    int fadeTimeLeft() const;
    void end();

    /// Cuts instead of zooming.
    void setStill(bool still) { m_still = still; }

protected:
    void paintEvent(QPaintEvent* event) override;

    void mousePressEvent(QMouseEvent*) override {}

    void mouseReleaseEvent(QMouseEvent*) override {}

private:
    QPixmap m_picture;
    QPointF m_towards;
    QString m_title;
    std::function<float()> m_progress;
    float m_shown = 0;
    bool m_ending = false, m_still = false;
    QElapsedTimer m_clock;
    QTimer m_tick;
};

} // namespace quad
