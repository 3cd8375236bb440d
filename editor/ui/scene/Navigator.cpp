#include "editor/ui/scene/Navigator.h"

namespace quad {

namespace {

/// So narrow that a square-on view has next to no perspective.
constexpr float flatFieldOfView = 3;

Camera withFieldOfView(Camera camera, float degrees) {
    camera.distance *= std::tan(radians(camera.fieldOfView) / 2) / std::tan(radians(degrees) / 2);
    camera.fieldOfView = degrees;
    return camera;
}

} // namespace

Navigator::Navigator(Viewport& view, std::function<std::optional<float>(const Ray&)> depthAt)
    : m_view(view), m_depthAt(std::move(depthAt)) {
    m_flight.setInterval(16);
    connect(&m_flight, &QTimer::timeout, this, &Navigator::fly);
}

void Navigator::set(const Camera& camera) {
    m_view.setCamera(camera);
    emit moved();
}

void Navigator::turn(QPointF pixels) {
    Camera camera = withFieldOfView(m_view.camera(), Camera().fieldOfView);
    const QVector3D eye = camera.eye();
    const bool looking = m_flying || !m_keys.isEmpty();
    camera.orbit(looking ? pixels / 2 : pixels, looking ? -85 : -20);
    if (looking) camera.target += eye - camera.eye();
    set(camera);
}

void Navigator::pan(QPointF pixels) {
    Camera camera = m_view.camera();
    camera.target += (camera.upward() * float(pixels.y()) - camera.right() * float(pixels.x())) *
                     camera.metresPerPixel(camera.target, m_view.size());
    set(camera);
}

void Navigator::zoom(QPointF towards, float factor) {
    Camera camera = m_view.camera();
    factor = std::clamp(camera.distance * factor, 0.2F, 20000.0F) / camera.distance;
    const Ray ray = m_view.rayAt(towards);
    camera.target = lerp(ray.at(m_depthAt(ray).value_or(camera.distance)), camera.target, factor);
    camera.distance *= factor;
    set(camera);
}

void Navigator::scroll(const QWheelEvent& event) {
    const QPointF travel = event.pixelDelta().isNull() ? QPointF(event.angleDelta()) / 3 : QPointF(event.pixelDelta());
    if (event.modifiers() & Qt::ShiftModifier)
        pan(travel);
    else if (event.modifiers() & Qt::AltModifier)
        turn(travel);
    else if (std::abs(travel.x()) > std::abs(travel.y()))
        pan({travel.x(), 0});
    else
        zoom(event.position(), std::pow(0.9988F, float(event.angleDelta().y())));
}

bool Navigator::key(int key, bool down) {
    static const QSet<int> flying{Qt::Key_W, Qt::Key_A,  Qt::Key_S,    Qt::Key_D,    Qt::Key_Q,
                                  Qt::Key_E, Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right};
    if (!flying.contains(key)) return false;
    if (down)
        m_keys << key;
    else
        m_keys.remove(key);
    if (!m_flight.isActive()) {
        m_clock.start();
        m_flight.start();
    }
    return true;
}

void Navigator::fly() {
    if (m_keys.isEmpty()) return m_flight.stop();
    const auto held = [&](int a, int b = 0) { return float(m_keys.contains(a) || m_keys.contains(b)); };
    Camera camera = m_view.camera();
    const QVector3D ahead = m_flying ? -camera.backward() : -facing(camera.heading);
    const QVector3D way = ahead * (held(Qt::Key_W, Qt::Key_Up) - held(Qt::Key_S, Qt::Key_Down)) +
                          camera.right() * (held(Qt::Key_D, Qt::Key_Right) - held(Qt::Key_A, Qt::Key_Left)) +
                          up * (held(Qt::Key_E) - held(Qt::Key_Q));
    camera.target += way * std::max(2.0F, camera.distance * camera.fieldOfView / 100) *
                     std::min(0.2F, float(m_clock.restart()) / 1000);
    set(camera);
}

void Navigator::look(View view, const Box& bounds) {
    const Camera now = m_view.camera();
    Camera camera{now.target, view == View::Side ? 90.0F : 0.0F, view == View::Top ? 90.0F : 1.0F, now.distance,
                  flatFieldOfView};
    if (view == View::Perspective) camera = {now.target, 25, 42, now.distance};
    camera.frame(bounds, m_view.size());
    set(camera);
}

void Navigator::frame(const Box& bounds) {
    Camera camera = m_view.camera();
    camera.frame(bounds, m_view.size());
    set(camera);
}

} // namespace quad
