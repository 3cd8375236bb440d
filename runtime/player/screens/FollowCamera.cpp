#include "runtime/player/screens/FollowCamera.h"

namespace quad {

namespace {
// In degrees.
constexpr float nearLens = 42, farLens = 30, roomPitch = 37, storeyPitch = 50, outdoorPitch = 19;

bool isOneRoom(const Scene& scene) {
    return !scene.isMap() && scene.storeys.isEmpty();
}
} // namespace

FollowCamera::FollowCamera(const Scene& scene, const Body& student, const Box& room)
    : m_room(isOneRoom(scene) ? room : Box()),
      m_far(isOneRoom(scene)
                ? std::clamp(std::max(room.size().x() * 1.05F, room.size().z() * 1.4F) + room.size().y(), 12.0F, 21.0F)
                : 16),
      m_farPitch(isOneRoom(scene) ? roomPitch
                 : scene.isMap()  ? outdoorPitch
                                  : storeyPitch),
      m_furthest(isOneRoom(scene) ? 25 : 70), m_camera{student.position + up, student.heading + 180, m_farPitch + 3,
                                                       m_far * 1.15F, nearLens},
      m_wanted(m_camera) {
    setView(m_farPitch, m_far, scene.isMap() ? 2 : std::clamp((m_room.size().z() - 7) / 8, 0.0F, 0.7F));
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

void FollowCamera::swingBehind(float heading, float seconds) {
    constexpr float rate = 0.9F; // a second
    if (!m_zone) m_wanted.heading += turnBetween(m_wanted.heading, heading + 180) * (1 - std::exp(-rate * seconds));
}

void FollowCamera::zoom(float factor) {
    m_wanted.distance = std::clamp(m_wanted.distance * factor, 2.5F, m_furthest);
}

void FollowCamera::toggleNearAndFar() {
    if (m_wanted.distance > (nearDistance + m_far) / 2)
        setView(20, nearDistance);
    else
        setView(m_farPitch, m_far);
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

    // Walls seen from behind are not drawn, so only what the camera would really see in front of the student counts.
    const auto isHidden = [&](float height) {
        const QVector3D way = student + up * height - shown.eye();
        const auto hit = index.raycast({shown.eye(), unit(way)},
                                       [](const SceneIndex::Entry& entry) { return !entry.shown.character; });
        return hit && hit->distance < way.length() - 0.4F;
    };
    const float radius = isHidden(1.5F) || isHidden(0.9F) ? std::clamp(shown.distance / 8, 1.3F, 2.6F) : 0;
    m_peephole = {student + up * 1.1F, std::lerp(m_peephole.radius, radius, eased(radius > 0 ? 12 : 3))};
    return shown;
}

} // namespace quad
