#include "runtime/player/screens/FollowCamera.h"

namespace quad {

namespace {
/// Fields of view in degrees, and the tilt of the far view.
constexpr float nearLens = 42, farLens = 30, farPitch = 37;
} // namespace

FollowCamera::FollowCamera(const Scene& scene, const Body& student, const Box& room)
    : m_room(room),
      m_far(std::clamp(std::max(room.size().x() * 1.05F, room.size().z() * 1.4F) + room.size().y(), 12.0F, 21.0F)),
      m_camera{student.position + up, student.heading + 180, 40, m_far * 1.15F, nearLens}, m_wanted(m_camera) {
    setView(farPitch, m_far, std::clamp((room.size().z() - 7) / 8, 0.0F, 0.7F));
    for (const ObjectPtr& object : scene.objects)
        if (object->as<CameraZone>()) m_zones << object;
}

void FollowCamera::setView(float pitch, float distance, std::optional<float> raised) {
    m_raised = raised.value_or(m_raised);
    m_wanted.pitch = pitch;
    m_wanted.distance = distance;
}

void FollowCamera::orbit(QPointF pixels) {
    m_camera.orbit(pixels, 5);
    m_heldHeading.reset();
    m_wanted.heading = m_camera.heading;
    m_wanted.pitch = m_camera.pitch;
}

void FollowCamera::zoom(float factor) {
    m_wanted.distance = std::clamp(m_wanted.distance * factor, 2.5F, 25.0F);
}

void FollowCamera::toggleNearAndFar() {
    if (m_wanted.distance > (nearDistance + m_far) / 2)
        setView(20, nearDistance);
    else
        setView(farPitch, m_far);
}

Camera FollowCamera::advance(QVector3D student, const SceneIndex& index, float seconds) {
    const auto inside =
        std::ranges::find_if(std::as_const(m_zones), [&](const ObjectPtr& zone) { return zone->zoneHolds(student); });
    const Object* zone = inside == m_zones.cend() ? nullptr : &**inside;
    if (const Object* before = std::exchange(m_zone, zone); before != zone) {
        if (!before) m_beforeZone = m_wanted;
        m_heldHeading = heading();
        const CameraZone* view = zone ? zone->as<CameraZone>() : nullptr;
        m_wanted = view ? Camera{{}, view->direction + 180, view->tilt, view->distance} : m_beforeZone;
    }
    const auto eased = [seconds](float rate) { return 1 - std::exp(-rate * seconds); };
    m_camera.heading += turnBetween(m_camera.heading, m_wanted.heading) * eased(4);
    m_camera.pitch = std::lerp(m_camera.pitch, m_wanted.pitch, eased(5));
    m_camera.distance = std::lerp(m_camera.distance, m_wanted.distance, eased(7));
    const float far = std::clamp((m_camera.distance - nearDistance) / (m_far - nearDistance), 0.0F, 1.0F);
    QVector3D lean = m_room.empty() ? QVector3D() : flat(m_room.centre() - student) * 0.85F;
    lean = unit(lean) * std::min(lean.length(), m_far * 0.24F) * far;
    m_camera.target = lerp(m_camera.target, student + up * (1.2F + (m_raised - 0.5F) * far) + lean, eased(6));

    // From afar the lens is longer, and the camera stands back to show nearly as much.
    Camera shown = m_camera;
    shown.fieldOfView = std::lerp(nearLens, farLens, far);
    shown.distance *=
        std::lerp(1.0F, 0.93F, far) * std::tan(radians(nearLens) / 2) / std::tan(radians(shown.fieldOfView) / 2);

    // Walls seen from behind are not drawn, so only what the camera would really see in front of the head counts.
    const QVector3D head = student + up * 1.6F;
    const Ray sight{shown.eye(), unit(head - shown.eye())};
    const float apart = (head - shown.eye()).length();
    const auto solid = [](const SceneIndex::Entry& entry) { return entry.shown.solid; };
    float nearest = 0;
    for (int layers = 0; layers < 12; ++layers) {
        const auto hit = index.raycast({sight.at(nearest), sight.direction}, solid);
        if (!hit || nearest + hit->distance > apart - 0.2F) break;
        nearest += hit->distance + 0.02F;
    }
    // The camera must also be out of whatever that face belongs to.
    if (const auto back = nearest > 0 ? index.raycast({head, -sight.direction}, solid) : std::nullopt)
        nearest = std::max(nearest, apart - back->distance);
    const float clear =
        nearest > 0 ? std::clamp((apart - nearest - 0.15F) / apart, std::min(0.03F, 0.4F / apart), 1.0F) : 1;
    m_clear = std::min(clear, std::lerp(m_clear, clear, eased(3)));
    shown.fieldOfView = std::lerp(nearLens, shown.fieldOfView, m_clear);
    shown.target = lerp(head, shown.target, m_clear);
    shown.distance *= m_clear;
    return shown;
}

} // namespace quad
