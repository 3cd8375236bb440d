#pragma once

#include "runtime/model/Project.h"

namespace quad {

/// With their rise and their flights worked out.
Stairs fittedStairs(const Scene& scene, const Object& stairs);
/// The storeys at which it stops, from the lowest up.
QList<int> stopsOf(const Scene& scene, const LiftShaft& lift);

/// Shapes the rooms, stairs and lifts of a scene to one another. A door in a wall that two rooms share opens both.
/// Stairs and lifts reach their storeys and cut the floors there, as does a room within another room.
class SceneFit {
public:
    /// Lifts end at the storey `top`, for a view that hides those above.
    explicit SceneFit(const Scene& scene, std::optional<int> top = {});

    /// Whether it shapes other objects.
    static bool dependsOn(const Object& object) {
        return object.as<Room>() || object.as<Stairs>() || object.as<LiftShaft>();
    }

    ModelRef modelOf(const Object& object) const;
    /// A room's own, and those that it has from its neighbours.
    QList<Opening> openingsOf(const Object& room) const;

private:
    struct SharedOpening {
        ObjectId room;
        Opening opening;
        QVector3D middle, along;
    };

    struct Claim {
        ObjectId owner;
        Polygon outline; ///< At the height of the floor that it takes.
        QVector3D middle;
        float roomArea = 0; ///< For a room, which takes floor only from a larger one round it.
        int railedSides = 0;
    };

    void addRoom(const Object& object);
    QList<FloorCut> cutsIn(const Object& room) const;

    const Scene& m_scene;
    std::optional<int> m_top;
    std::vector<SharedOpening> m_openings;
    std::vector<Claim> m_claims;
};

} // namespace quad
