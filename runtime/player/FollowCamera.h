#pragma once

#include "runtime/assets/SceneIndex.h"
#include "runtime/base/Camera.h"
#include "runtime/sim/Mover.h"

namespace quad {

/// The camera behind a walking student. It comes closer rather than lose sight of them, and obeys camera zones.
class FollowCamera {
public:
    static constexpr float nearDistance = 5;

    /// From afar it leans towards the middle of `room`, to show more of it.
    FollowCamera(const Scene& scene, const Body& student, const Box& room);

    Camera advance(QVector3D student, const SceneIndex& index, float seconds);
    void orbit(QPointF pixels);
    void zoom(float factor);
    void toggleNearAndFar();
    /// `raised` lifts the point looked at, in metres.
    void setView(float pitch, float distance, std::optional<float> raised = {});

    float heading() const { return m_camera.heading; }

private:
    QList<ObjectPtr> m_zones;
    const Object* m_zone = nullptr;
    Box m_room;
    float m_far;
    float m_raised = 0;
    Camera m_camera, m_wanted, m_beforeZone;
    float m_clear = 1; ///< The share of the way to the camera that nothing blocks.
};

} // namespace quad
