#pragma once

#include "runtime/nav/FaceMesh.h"

namespace quad {

struct AnyAnglePath {
    std::vector<QVector3D> points; ///< Empty when there is no way.
    int expanded = 0;
};

/// The shortest path in plan. A link counts with its whole length, and ground with its length times its cost.
///
/// This is the interval search of Cui, Harabor and Grastien ("Compromise-free Pathfinding on a Navigation Mesh",
/// IJCAI 2017). A node is the part of a portal that can be seen from the path's last turn. Here it is kept as a cone
/// between two rays through mesh vertices, so every left-or-right test is exact, and each turn is a node of its own.
///
/// Ground of another cost cannot be looked into. It is entered at gates, which are points close together along its
/// edge, so there the path is very nearly the cheapest. Gates and the starts of links are turns like any other.
AnyAnglePath findAnyAnglePath(const NavMesh& mesh, const FaceMesh& faces, const NavPoint& start, const NavPoint& goal);

} // namespace quad
