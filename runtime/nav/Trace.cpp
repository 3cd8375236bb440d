#include "runtime/nav/Trace.h"

#include "runtime/geometry/Geometry.h"

namespace quad {

Trace traceLine(const NavMesh& mesh, const NavPoint& from, Plan to) {
    const Plan direction = to - from.at;
    Trace trace{from.polygon, to};
    for (int steps = 0; steps <= mesh.polygonCount(); ++steps) {
        trace.dearest = std::max(trace.dearest, mesh.areaOf(trace.polygon).cost);
        const NavMesh::Edge* exit = nullptr;
        std::pair<double, bool> best{infinity, true};
        for (const NavMesh::Edge& edge : mesh.edgesOf(trace.polygon)) {
            if (cross(edge.to - edge.from, to - edge.from) >= -1e-9) continue;
            // How far the line passes beside the edge: 0 for the one it crosses. At a corner, an opening wins.
            const std::pair rank{std::max({0.0, cross(direction, edge.from - from.at) - 1e-7,
                                           -cross(direction, edge.to - from.at) - 1e-7}),
                                 edge.isWall()};
            if (rank >= best) continue;
            best = rank;
            exit = &edge;
        }
        if (!exit) return trace;
        if (exit->isWall()) {
            constexpr double hair = 1e-3; // cells
            const Plan met = crossing(from.at, to, exit->from, exit->to), centre = mesh.centreOf(trace.polygon);
            trace.at = lerp(met, centre, hair / std::max(hair, norm(centre - met)));
            trace.wall = exit;
            return trace;
        }
        trace.polygon = mesh.across(trace.polygon, *exit);
    }
    return {from.polygon, from.at};
}

NavPoint slide(const NavMesh& mesh, NavPoint from, Plan to) {
    constexpr int mostWalls = 3;
    const Plan wanted = to - from.at;
    for (int walls = 0; walls <= mostWalls; ++walls) {
        const Trace trace = traceLine(mesh, from, to);
        from = mesh.pointAt(trace.polygon, trace.at);
        if (!trace.wall) break;
        const Plan along = trace.wall->to - trace.wall->from;
        const Plan onward = along * (dot(to - trace.at, along) / dot(along, along));
        if (dot(onward, wanted) <= 0) break;
        to = trace.at + onward;
    }
    return from;
}

float roomTowards(const NavMesh& mesh, const NavPoint& from, QVector3D direction, float limit) {
    const Trace trace = traceLine(mesh, from, from.at + mesh.planOf(direction * limit));
    return trace.wall ? float(norm(trace.at - from.at)) * mesh.data().cellSize : limit;
}

} // namespace quad
