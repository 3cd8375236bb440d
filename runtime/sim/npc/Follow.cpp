#include "runtime/sim/npc/Follow.h"

#include <cmath>
#include <utility>

namespace quad {

bool Follow::update(const Character& settings, float distance) {
    const auto within = [distance](float limit) { return limit == 0 || distance <= limit; };
    const bool wanted =
        std::isfinite(distance) && (settings.mode == CharacterMode::Follow
                                        ? within(settings.triggerDistance)
                                        : settings.mode == CharacterMode::Combined &&
                                              ((settings.aggroDistance > 0 && distance <= settings.aggroDistance) ||
                                               (m_active && within(settings.maxFollowDistance))));
    if (!wanted) forget();
    return std::exchange(m_active, wanted) != wanted;
}

bool Follow::due(const Character& settings, QVector3D target, bool underWay, bool near, float seconds) {
    m_sinceSent += seconds;
    if (m_goal && (m_sinceSent < settings.updateInterval || (target - *m_goal).length() < 0.1F ||
                   (underWay ? !settings.autoUpdatePath : near)))
        return false;
    m_sinceSent = 0;
    m_goal = target;
    return true;
}

} // namespace quad
