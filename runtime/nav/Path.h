#pragma once

#include "runtime/nav/Corridor.h"
#include "runtime/nav/Funnel.h"

namespace quad {

enum class PathMethod { Shortest, Funnel, Centres };
enum class PathStatus { Complete, Unreachable, OffMesh };

struct Path {
    PathStatus status = PathStatus::OffMesh;
    std::vector<QVector3D> points; ///< From start to goal, on the floor. Empty unless complete: never partial.
    double length = 0;
    int expanded = 0;
    /// The search for `Shortest` gave up, as only a damaged mesh makes it, so A* and the funnel answered.
    bool fellBack = false;
};

Path findPath(const NavMesh& mesh, const NavPoint& start, const NavPoint& goal,
              PathMethod method = PathMethod::Shortest);
/// Snaps both ends first.
Path findPath(const NavMesh& mesh, QVector3D from, QVector3D to, PathMethod method = PathMethod::Shortest);

/// A stretch of a corridor with no link in it.
struct CorridorRun {
    NavPoint start, goal;
    std::vector<int> polygons;
    std::vector<Portal> portals; ///< Portal i leads into polygon i; the last is the goal.
};

std::vector<CorridorRun> splitAtLinks(const NavMesh& mesh, const Corridor& corridor, const NavPoint& start,
                                      const NavPoint& goal);
double lengthOf(std::span<const QVector3D> points);

} // namespace quad
