#pragma once

#include "runtime/nav/NavMesh.h"

namespace quad {

struct AnyAnglePath {
    std::vector<QVector3D> points; ///< Empty when there is no way.
    int expanded = 0;
};

/// The shortest path in plan within one island, ignoring costs and links.
///
/// This is the interval search of Cui, Harabor and Grastien ("Compromise-free Pathfinding on a Navigation Mesh",
/// IJCAI 2017). A node is the part of a portal that can be seen from the path's last turn. Here it is kept as a cone
/// between two rays through mesh vertices, so every left-or-right test is exact, and each turn is a node of its own.
AnyAnglePath findAnyAnglePath(const NavMesh& mesh, const NavPoint& start, const NavPoint& goal);

} // namespace quad
