#pragma once

#include "runtime/nav/NavMesh.h"

namespace quad {

/// How far a straight walk gets.
struct Trace {
    int polygon = -1;
    Plan at;
    const NavMesh::Edge* wall = nullptr; ///< What stopped it, if anything did.
    float dearest = 1;                   ///< The highest area cost on the way.
};

/// Like NavMesh::walkStraight, but tells where a wall was met. It stops a hair inside the mesh, so that the next
/// trace does not start on an edge.
Trace traceLine(const NavMesh& mesh, const NavPoint& from, Plan to);
/// Moves a short way towards `to`, sliding along any wall that is in the way.
NavPoint slide(const NavMesh& mesh, NavPoint from, Plan to);
/// Metres of floor from `from` in a level direction of unit length, up to `limit`.
float roomTowards(const NavMesh& mesh, const NavPoint& from, QVector3D direction, float limit);

} // namespace quad
