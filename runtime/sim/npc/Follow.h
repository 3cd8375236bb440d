#pragma once

#include "runtime/model/world/Character.h"

namespace quad {

/// Decides whether a character is after its target, and when it needs a new path there.
class Follow {
public:
    /// `distance` is infinite when there is no target. True if active() changed.
    bool update(const Character& settings, float distance);

    bool active() const { return m_active; }

    /// Call on every tick while active(). True when the character should be sent to `target` again.
    bool due(const Character& settings, QVector3D target, bool underWay, bool near, float seconds);

    /// The next call of due() is true.
    void forget() { m_goal.reset(); }

private:
    bool m_active = false;
    float m_sinceSent = 0;
    std::optional<QVector3D> m_goal;
};

} // namespace quad
