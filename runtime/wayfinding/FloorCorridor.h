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
    ObjectId lift, stairs; ///< There are stairs only where the college has another floor.
    ObjectId entrance;     ///< Only on the floor that is entered from outside.
    int floor = 1;
};

/// One for each floor that has studios, from the lowest up.
std::vector<FloorCorridor> corridorsOf(const Project& project, const College& college);

} // namespace quad
