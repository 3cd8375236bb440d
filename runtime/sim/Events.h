#pragma once

#include "runtime/model/world/Character.h"

namespace quad {

enum class SimEventKind {
    PatrolPointReached,
    PatrolCompleted,
    PathBlocked,
    DestinationReached,
    SpeedChanged,
    PathUpdated,
    PathStatusChanged,
    PatrolStarted,
    StartFollowing,
    StopFollowing,
    ZoneEntered,
    LineSpoken,
    TaskFinished,
    SoundPlayed,
    LeadingAway ///< To a place in another scene, which only the player can show.
};

/// As `quadrangle simulate` names it, such as "pathBlocked".
const char* nameOf(SimEventKind kind);

enum class PathState { None, Pending, Complete, Invalid };
const char* nameOf(PathState state);

struct SimEvent {
    SimEventKind kind;
    ObjectId character; ///< None for the student.
    int point = -1;
    float value = 0; ///< The new speed from 0 to 1, or a new path's length.
    PathState status = PathState::None;
    LineId line;
    QString text;
    AssetId sound;
    TaskId task;
    ObjectId place;

    bool operator==(const SimEvent&) const = default;
    /// Its name and its details, for a log.
    QString describe() const;
};

} // namespace quad
