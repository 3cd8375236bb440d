#pragma once

#include "runtime/model/Project.h"

namespace quad {

/// One side of a way from one scene into another.
struct DoorSide {
    SceneId scene;
    ObjectId object;     ///< The room, building or anchor that it belongs to. None for a studio that has no door.
    QVector3D threshold; ///< Its middle.
    QVector3D inward;    ///< Of unit length, into its own scene.
    DoorAccess access = DoorAccess::Level;
    float reach = 1.2F; ///< How far from spot() somebody may stand to use it.
    QString name;
    QVector3D planned; ///< Where it is in the plan that a building and its inside share.

    bool operator==(const DoorSide&) const = default;

    QVector3D spot() const { return threshold + inward * 0.9F; }
};

/// Of a drawn building and those grouped with it, or of the college on an anchor.
std::vector<DoorSide> entrancesOf(const Project& project, SceneId map, const Object& plot);
/// The first one with a name, or else the first. The plot must be on the map.
std::optional<DoorSide> mainEntranceOf(const Project& project, const Object& plot);
/// The scene that those lead to, if it has been drawn.
SceneId insideOf(const Project& project, const Object& plot);
/// The doors of a scene's rooms that lead to `target`.
std::vector<DoorSide> doorsTo(const Scene& scene, SceneId target);
/// Where students come into a scene that has no door of its own for that: the outer door by its spawn point, or else
/// the spawn point itself.
DoorSide defaultDoorOf(const Scene& scene);
/// Where a walk in this scene starts: at its spawn point, or else at one of its doors. Nothing if it has neither.
std::optional<DoorSide> arrivalIn(const Project& project, const Scene& scene);

} // namespace quad
