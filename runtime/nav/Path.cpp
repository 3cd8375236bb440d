#include "runtime/nav/Path.h"

#include "runtime/nav/PathHeights.h"
#include "runtime/nav/Polyanya.h"

namespace quad {

namespace {
/// The whole opening, where two polygons share several edges in line.
Portal portalAt(const NavMesh& mesh, int polygon, const NavMesh::Edge& edge) {
    Portal portal{edge.to, edge.from};
    const Plan along = edge.to - edge.from;
    for (const NavMesh::Edge& other : mesh.edgesOf(polygon)) {
        if (mesh.across(polygon, other) != mesh.across(polygon, edge)) continue;
        if (dot(other.to - portal.left, along) > 0) portal.left = other.to;
        if (dot(other.from - portal.right, along) < 0) portal.right = other.from;
    }
    return portal;
}

std::vector<QVector3D> funnelPoints(const NavMesh& mesh, const CorridorRun& run) {
    const std::vector<FunnelPoint> corners = pullTight(run.portals);
    PathHeights heights(mesh, run.start);
    for (size_t c = 1; c < corners.size(); ++c) {
        const FunnelPoint from = corners[c - 1], to = corners[c];
        for (int p = from.portal + 1; p <= to.portal; ++p)
            heights.advance(run.polygons[p - 1],
                            p == to.portal ? to.at
                                           : crossing(from.at, to.at, run.portals[p].left, run.portals[p].right));
        if (c + 1 < corners.size() && bends(from.at, to.at, corners[c + 1].at)) heights.turn();
    }
    return heights.finish(run.goal);
}

/// Where the line between two centres would miss their portal, it bends round the portal's end and stays on the mesh.
std::vector<QVector3D> centrePoints(const NavMesh& mesh, const CorridorRun& run) {
    PathHeights heights(mesh, run.start);
    Plan from = run.start.at;
    for (size_t p = 1; p < run.polygons.size(); ++p) {
        const Plan to = p + 1 == run.polygons.size() ? run.goal.at : mesh.centreOf(run.polygons[p]);
        const Plan gate = crossing(from, to, run.portals[p].left, run.portals[p].right);
        heights.advance(run.polygons[p - 1], gate);
        if (std::abs(cross(gate - from, to - from)) > 1e-6 * norm(to - from)) heights.turn();
        heights.advance(run.polygons[p], to);
        heights.turn();
        from = to;
    }
    return heights.finish(run.goal);
}

/// No path is shorter that leaves the circle whose diameter is the length of some path.
AnyAnglePath findAnyAnglePathLocally(const NavMesh& mesh, const NavPoint& start, const NavPoint& goal) {
    const double longest = findPath(mesh, start, goal, PathMethod::Funnel).length / mesh.data().cellSize;
    const FaceMesh faces(mesh, mesh.polygonsNear(lerp(start.at, goal.at, 0.5), longest / 2 + 1));
    return findAnyAnglePath(mesh, faces, start, goal);
}
} // namespace

double lengthOf(std::span<const QVector3D> points) {
    double length = 0;
    for (size_t i = 1; i < points.size(); ++i) length += std::sqrt(double((points[i] - points[i - 1]).lengthSquared()));
    return length;
}

std::vector<CorridorRun> splitAtLinks(const NavMesh& mesh, const Corridor& corridor, const NavPoint& start,
                                      const NavPoint& goal) {
    std::vector<CorridorRun> runs;
    for (const CorridorStep& step : corridor.steps) {
        if (!step.edge) {
            if (step.link >= 0) runs.back().goal = mesh.links()[step.link].from;
            const NavPoint& begin = step.link < 0 ? start : mesh.links()[step.link].to;
            runs.push_back({begin, goal, {}, {{begin.at, begin.at}}});
        } else {
            runs.back().portals.push_back(portalAt(mesh, runs.back().polygons.back(), *step.edge));
        }
        runs.back().polygons.push_back(step.polygon);
    }
    for (CorridorRun& run : runs) run.portals.push_back({run.goal.at, run.goal.at});
    return runs;
}

Path findPath(const NavMesh& mesh, const NavPoint& start, const NavPoint& goal, PathMethod method) {
    Path path{PathStatus::Unreachable};
    if (!mesh.connected(start.polygon, goal.polygon)) return path;
    if (method == PathMethod::Shortest) {
        constexpr int fewPolygons = 2000;
        const bool local = mesh.polygonCount() > fewPolygons && mesh.islands()[mesh.islandOf(start.polygon)].uniform &&
                           mesh.takeLocalSearch();
        AnyAnglePath exact =
            local ? findAnyAnglePathLocally(mesh, start, goal) : findAnyAnglePath(mesh, mesh.faces(), start, goal);
        path.points = std::move(exact.points);
        path.expanded = exact.expanded;
    }
    if (path.points.empty()) {
        path.fellBack = method == PathMethod::Shortest;
        const Corridor corridor = findCorridor(mesh, start, goal);
        path.expanded += corridor.expanded;
        for (const CorridorRun& run : splitAtLinks(mesh, corridor, start, goal)) {
            const auto points = method == PathMethod::Centres ? centrePoints(mesh, run) : funnelPoints(mesh, run);
            path.points.insert(path.points.end(), points.begin(), points.end());
        }
    }
    if (!path.points.empty()) path.status = PathStatus::Complete;
    path.length = lengthOf(path.points);
    return path;
}

Path findPath(const NavMesh& mesh, QVector3D from, QVector3D to, PathMethod method) {
    const auto start = mesh.snap(from), goal = mesh.snap(to);
    return start && goal ? findPath(mesh, *start, *goal, method) : Path();
}

} // namespace quad
