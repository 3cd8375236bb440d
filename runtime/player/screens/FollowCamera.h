#pragma once

#include "runtime/assets/SceneIndex.h"
#include "runtime/geometry/Camera.h"
#include "runtime/render/Drawables.h"
#include "runtime/sim/Mover.h"

namespace quad {

/// The camera behind a walking student. It cuts a peephole through whatever hides them, and obeys camera zones.
class FollowCamera {
public:
    static constexpr float nearDistance = 5;

    /// In a single room it leans from afar towards the middle of `room`, to show more of it.
    FollowCamera(const Scene& scene, const Body& student, const Box& room);

    Camera advance(QVector3D student, const SceneIndex& index, float seconds);

    const Peephole& peephole() const { return m_peephole; }

    void orbit(QPointF pixels);
    /// Slowly, to look the way that the student is walked.
    void swingBehind(float heading, float seconds);
    void zoom(float factor);
    void toggleNearAndFar();
    /// `raised` lifts the point looked at, in metres.
    void setView(float pitch, float distance, std::optional<float> raised = {});

    /// What the keys steer by. When a zone turns the camera it stays as it was until keysChanged(), or a held key
    /// would walk the student straight back out.
    float heading() const { return m_heldHeading.value_or(m_camera.heading); }

    void keysChanged() { m_heldHeading.reset(); }

private:
    QList<ObjectPtr> m_zones;
    const Object* m_zone = nullptr;
    Box m_room;
    float m_far, m_farPitch, m_furthest;
    float m_raised = 0;
    std::optional<float> m_heldHeading;
    Camera m_camera, m_wanted, m_beforeZone;
    Peephole m_peephole;
};

} // namespace quad
