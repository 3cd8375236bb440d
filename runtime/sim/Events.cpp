#include "runtime/sim/Events.h"

namespace quad {

const char* nameOf(SimEventKind kind) {
    constexpr std::array names{"patrolPointReached", "patrolCompleted", "pathBlocked",       "destinationReached",
                               "speedChanged",       "pathUpdated",     "pathStatusChanged", "patrolStarted",
                               "startFollowing",     "stopFollowing",   "zoneEntered",       "lineSpoken",
                               "taskFinished",       "soundPlayed",     "leadingAway"};
    return names[size_t(kind)];
}

const char* nameOf(PathState state) {
    return std::array{"none", "pending", "complete", "invalid"}[size_t(state)];
}

QString SimEvent::describe() const {
    const QString detail = kind == SimEventKind::SpeedChanged        ? QString::number(value, 'f', 2)
                           : kind == SimEventKind::PathUpdated       ? Tr::tr("%1 m").arg(value, 0, 'f', 1)
                           : kind == SimEventKind::PathStatusChanged ? nameOf(status)
                           : point >= 0                              ? Tr::tr("point %1").arg(point + 1)
                                                                     : text.simplified();
    return (nameOf(kind) + ("  " + detail)).trimmed();
}

} // namespace quad
