#pragma once

#include "runtime/model/Project.h"
#include "runtime/nav/NavMesh.h"

namespace quad {

/// The corridor of one floor of a college, made from its studios. It is an ordinary scene with a ready navmesh.
struct FloorCorridor {
    static constexpr float doorWidth = 1.8F;

    struct Door {
        SceneId studio;
        ObjectId doorway; ///< A zone that stands for the opening, in the wall at z = 0.
        ObjectId screen;  ///< None without a trailer.
    };

    CollegeId college;
    Scene scene;
    NavMeshPtr mesh;
    std::vector<Door> doors;
    ObjectId lift;
    int floor = 1;
};

/// The student starts at the door of `from`, or else by the lift.
FloorCorridor corridorOf(const Project& project, const College& college, int floor, SceneId from = {});

} // namespace quad
