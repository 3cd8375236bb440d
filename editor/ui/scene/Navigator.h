#pragma once

#include "runtime/render/Viewport.h"

#include <QSet>
#include <QWheelEvent>

namespace quad {

/// Moves a viewport's camera as an author wants it: orbit, pan, zoom, fly, and square-on views.
class Navigator : public QObject {
    Q_OBJECT
public:
    enum class View { Perspective, Top, Front, Side };
    /// `depthAt` gives the distance to whatever a ray meets.
    Navigator(Viewport& view, std::function<std::optional<float>(const Ray&)> depthAt);

    /// While flying, a drag looks round from where the camera is.
    void setFlying(bool flying) { m_flying = flying; }

    void turn(QPointF pixels);
    void pan(QPointF pixels);
    void zoom(QPointF towards, float factor);
    /// A wheel or two fingers zoom; with Shift they pan, and with Alt they turn.
    void scroll(const QWheelEvent& event);
    /// False for a key that does not fly.
    bool key(int key, bool down);

    void releaseKeys() { m_keys.clear(); }

    void look(View view, const Box& bounds);
    void frame(const Box& bounds);

signals:
    void moved();

private:
    void set(const Camera& camera);
    void fly();

    Viewport& m_view;
    std::function<std::optional<float>(const Ray&)> m_depthAt;
    bool m_flying = false;
    QSet<int> m_keys;
    QTimer m_flight;
    QElapsedTimer m_clock;
};

} // namespace quad
