#include "runtime/nav/MeshQueries.h"

#include "runtime/geometry/Geometry.h"

#include <queue>

namespace quad {

namespace {
template <class Item>
using LeastFirst = std::priority_queue<Item, std::vector<Item>, std::greater<>>;
}

GridSearch searchGrid(const NavMesh& mesh, const NavPoint& start, const NavPoint& goal, double tripLength) {
    struct Cell {
        NavPoint point;
        int x, z;
        double g;
        int parent;
        bool closed;
    };

    constexpr int mostCells = 60000;
    GridSearch result{{PathStatus::Unreachable}, float(std::max(0.25, std::ceil(tripLength / 50) * 0.25))};
    const double step = result.spacing / mesh.data().cellSize;
    std::vector<Cell> cells{{start, 0, 0, 0, -1, false}};
    std::unordered_multimap<quint64, int> known{{tileKey(0, 0), 0}};
    LeastFirst<std::pair<double, int>> open;
    for (open.emplace(0, 0); !open.empty() && result.path.expanded < mostCells;) {
        const int index = open.top().second;
        open.pop();
        if (std::exchange(cells[index].closed, true)) continue;
        const Cell here = cells[index];
        ++result.path.expanded;
        result.visited.push_back(here.point.position);
        const auto sameFloor = [&](const NavPoint& a, const NavPoint& b) {
            return std::abs(a.position.y() - b.position.y()) < mesh.data().agentHeight / 2;
        };
        if (const auto end =
                norm(goal.at - here.point.at) < 1.5 * step ? mesh.walkStraight(here.point, goal.at) : std::nullopt;
            end && sameFloor(*end, goal)) {
            result.path.points = {goal.position};
            for (int c = index; c >= 0; c = cells[c].parent) result.path.points.push_back(cells[c].point.position);
            std::ranges::reverse(result.path.points);
            result.path.length = lengthOf(result.path.points);
            result.path.status = PathStatus::Complete;
            break;
        }
        for (int move = 0; move < 9; ++move) {
            const int x = here.x + move % 3 - 1, z = here.z + move / 3 - 1;
            const auto next =
                move == 4 ? std::nullopt : mesh.walkStraight(here.point, start.at + Plan{x * step, z * step});
            if (!next) continue;
            const double g = here.g + norm(next->at - here.point.at) * mesh.areaOf(next->polygon).cost;
            const auto [first, last] = known.equal_range(tileKey(x, z));
            const auto found = std::find_if(
                first, last, [&](const auto& entry) { return sameFloor(cells[entry.second].point, *next); });
            const int target = found == last ? int(cells.size()) : found->second;
            if (found == last) {
                known.emplace(tileKey(x, z), target);
                cells.push_back({*next, x, z, infinity, -1, false});
            }
            if (g >= cells[target].g - 1e-9) continue;
            cells[target].g = g;
            cells[target].parent = index;
            const double dx = std::abs(goal.at.x - next->at.x), dz = std::abs(goal.at.z - next->at.z);
            open.emplace(g + std::max(dx, dz) + (std::numbers::sqrt2 - 1) * std::min(dx, dz), target);
        }
    }
    return result;
}

DistanceField::DistanceField(const NavMesh& mesh, const std::vector<NavPoint>& sources)
    : m_cell(mesh.data().cellSize), m_stations(size_t(mesh.polygonCount())) {
    LeastFirst<std::tuple<double, int, double, double>> open;
    const auto offer = [&](int polygon, Plan place, double distance) {
        if (distance * m_cell < at(polygon, place) - 1e-3) open.emplace(distance, polygon, place.x, place.z);
    };
    for (const NavPoint& source : sources) offer(source.polygon, source.at, 0);
    while (!open.empty()) {
        const auto [distance, polygon, x, z] = open.top();
        const Plan place{x, z};
        open.pop();
        if (distance * m_cell >= at(polygon, place) - 1e-3) continue;
        m_stations[polygon].push_back({place, distance});
        for (const NavMesh::Edge& edge : mesh.edgesOf(polygon))
            for (const double t : {0.0, 0.25, 0.5, 0.75, 1.0})
                if (const Plan gate = lerp(edge.from, edge.to, t); !edge.isWall())
                    offer(mesh.across(polygon, edge), gate, distance + norm(gate - place));
        for (const NavMesh::Link& link : mesh.links())
            if (link.from.polygon == polygon)
                offer(link.to.polygon, link.to.at,
                      distance + norm(link.from.at - place) +
                          (link.to.position - link.from.position).length() / m_cell);
    }
}

float DistanceField::at(int polygon, Plan at) const {
    double least = infinity;
    for (const Station& station : m_stations[polygon])
        least = std::min(least, station.distance + norm(at - station.at));
    return float(least * m_cell);
}

NavPoint nearestApproach(const NavMesh& mesh, const NavPoint& start, QVector3D goal) {
    const std::vector<bool> reached = mesh.islandsReachedFrom({mesh.islandOf(start.polygon)});
    NavPoint best = start;
    for (int p = 0; p < mesh.polygonCount(); ++p) {
        if (!reached[mesh.islandOf(p)]) continue;
        const NavPoint point = mesh.closestIn(p, mesh.planOf(goal));
        if ((point.position - goal).lengthSquared() < (best.position - goal).lengthSquared()) best = point;
    }
    return best;
}

} // namespace quad
