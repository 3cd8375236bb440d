#pragma once

#include "runtime/nav/NavMesh.h"

namespace quad {

/// A polygon of a corridor, and how it is entered. The first has neither an edge nor a link.
struct CorridorStep {
    int polygon = 0;
    const NavMesh::Edge* edge = nullptr; ///< As the polygon before has it.
    int link = -1;
};

/// A polygon as A* scores it, in metres: f = g + h.
struct Scored {
    int polygon = 0;
    float g = 0;
    float h = 0;
    Plan at;
};

/// One turn of A*'s loop.
struct SearchStep {
    Scored closed;
    std::vector<Scored> opened; ///< New to the open list, or found a cheaper way.
};

struct Corridor {
    std::vector<CorridorStep> steps; ///< Empty when there is no way.
    int expanded = 0;
};

/// A* over polygons, weighted by area cost and using links. It has no node limit, so it never stops short.
/// A polygon is scored where the straight line to the goal enters it; its centre would mislead on long, thin polygons.
Corridor findCorridor(const NavMesh& mesh, const NavPoint& start, const NavPoint& goal,
                      std::vector<SearchStep>* record = nullptr);

} // namespace quad
