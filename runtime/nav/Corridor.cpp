#include "runtime/nav/Corridor.h"

#include "runtime/nav/ScratchArray.h"

#include <queue>

namespace quad {

namespace {
struct PolygonVisit {
    double g = std::numeric_limits<double>::infinity();
    Plan at;
    int parent = -1;
    const NavMesh::Edge* edge = nullptr;
    int link = -1;
    bool closed = false;
};
} // namespace

Corridor findCorridor(const NavMesh& mesh, const NavPoint& start, const NavPoint& goal,
                      std::vector<SearchStep>* record) {
    thread_local ScratchArray<PolygonVisit> visits;
    visits.reset(size_t(mesh.polygonCount()));
    std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> open;
    const double cell = mesh.data().cellSize;
    const auto scored = [&](int polygon) {
        return Scored{polygon, float(visits[polygon].g * cell), float(norm(goal.at - visits[polygon].at) * cell),
                      visits[polygon].at};
    };
    visits[start.polygon] = {0, start.at};
    open.emplace(0, start.polygon);

    Corridor corridor;
    while (!open.empty()) {
        const int polygon = open.top().second;
        open.pop();
        if (std::exchange(visits[polygon].closed, true)) continue;
        ++corridor.expanded;
        if (record) record->push_back({scored(polygon), {}});
        if (polygon == goal.polygon) {
            for (int p = polygon; p >= 0; p = visits[p].parent)
                corridor.steps.push_back({p, visits[p].edge, visits[p].link});
            std::ranges::reverse(corridor.steps);
            break;
        }
        const PolygonVisit here = visits[polygon];
        const double cost = mesh.areaOf(polygon).cost;
        // `entry` is where the next polygon is entered, at the price `g`.
        const auto offer = [&](int next, Plan entry, double g, const NavMesh::Edge* edge, int link) {
            const Plan at = next == goal.polygon ? goal.at : entry;
            g += norm(at - entry) * mesh.areaOf(next).cost;
            PolygonVisit& visit = visits[next];
            const double f = g + norm(goal.at - at);
            if (visit.closed || f >= visit.g + norm(goal.at - visit.at)) return;
            visit = {g, at, polygon, edge, link};
            open.emplace(f, next);
            if (record) record->back().opened.push_back(scored(next));
        };
        for (const NavMesh::Edge& edge : mesh.edgesOf(polygon)) {
            const int next = mesh.across(polygon, edge);
            if (next < 0) continue;
            // A goal on this side of the portal is mirrored in it, as a path that goes through must come back.
            const Plan along = edge.to - edge.from;
            const Plan towards =
                goal.at -
                Plan{along.z, -along.x} * (2 * std::max(0.0, cross(along, goal.at - edge.from)) / dot(along, along));
            const Plan entry = crossing(here.at, towards, edge.from, edge.to);
            offer(next, entry, here.g + norm(entry - here.at) * cost, &edge, -1);
        }
        const auto leaves = [](const NavMesh::Link& link) { return link.from.polygon; };
        for (const NavMesh::Link& link : std::span(std::ranges::lower_bound(mesh.links(), polygon, {}, leaves),
                                                   std::ranges::upper_bound(mesh.links(), polygon, {}, leaves)))
            offer(link.to.polygon, link.to.at,
                  here.g + norm(link.from.at - here.at) * cost +
                      (link.to.position - link.from.position).length() / cell,
                  nullptr, int(&link - mesh.links().data()));
    }
    return corridor;
}

} // namespace quad
