#pragma once

#include "editor/import/maps/MapData.h"
#include "runtime/model/world/Object.h"

namespace quad {

enum class SpaceUse { Room, Open, Stairwell, Lift };

/// A room or a corridor on one storey. Its corners are in the building's space.
struct IndoorSpace {
    const MapFeature* feature = nullptr; ///< The building's own, for a hall that stands in for unmapped corridors.
    int level = 0;
    SpaceUse use = SpaceUse::Room;
    Perimeter walls;
    std::vector<QVector3D> doors; ///< The middle of every way in, whichever side has it in its wall.
};

/// The smallest rectangle round an outline that lies along one of its sides.
struct TurnedBox {
    QVector3D centre, along; ///< `along` is the direction of its longer side.
    float length = 0, width = 0;

    explicit TurnedBox(const QList<QVector3D>& corners);
};

/// Puts doors and gaps into the walls of a building's spaces.
class IndoorPlan {
public:
    std::vector<IndoorSpace> spaces;

    /// Into the wall that passes through a point. False if none does, or if nothing lies beyond an inner door.
    bool addDoor(int level, QVector3D at, const Opening& door, float reach = 0.4F);
    /// Between corridors and open areas, wherever they touch without a door.
    void openSharedWalls();
    /// For every space that has none.
    void guessDoors();
    /// What the map says of wheelchairs for a room or a lift holds for its doors.
    void passRoomAccessToDoors();

private:
    struct SharedWall {
        size_t other;
        int wall;
        float from, to;
    };

    std::vector<SharedWall> sharedWallsOf(size_t space) const;
    void noteDoor(int level, QVector3D at);
    /// The one that it stands in the middle of, or null.
    const IndoorSpace* spaceRound(const IndoorSpace& space) const;
};

} // namespace quad
