#include "tests/nav/VisibilityOracle.h"

namespace quad {

namespace {
bool segmentsTouch(Plan a, Plan b, Plan c, Plan d) {
    if (cross(b - a, c - a) * cross(b - a, d - a) < 0 && cross(d - c, a - c) * cross(d - c, b - c) < 0) return true;
    const auto on = [](Plan p, Plan from, Plan to) { return norm(closestOnSegment(p, from, to) - p) < 1e-7; };
    return on(a, c, d) || on(b, c, d) || on(c, a, b) || on(d, a, b);
}
} // namespace

VisibilityOracle::VisibilityOracle(const NavMesh& mesh) : m_mesh(mesh) {
    for (int polygon = 0; polygon < mesh.polygonCount(); ++polygon)
        for (const NavMesh::Edge& edge : mesh.edgesOf(polygon))
            if (edge.isWall()) m_corners.push_back({polygon, edge.from});
    m_visible.assign(m_corners.size(), std::vector<bool>(m_corners.size()));
    for (size_t i = 0; i < m_corners.size(); ++i)
        for (size_t k = 0; k < i; ++k) m_visible[i][k] = m_visible[k][i] = sees(m_corners[i], m_corners[k]);
}

bool VisibilityOracle::sees(const Place& from, const Place& to) const {
    std::vector<int> reached{from.polygon};
    for (size_t i = 0; i < reached.size(); ++i) {
        if (reached[i] == to.polygon) return true;
        for (const NavMesh::Edge& edge : m_mesh.edgesOf(reached[i]))
            if (!edge.isWall() && segmentsTouch(from.at, to.at, edge.from, edge.to) &&
                std::ranges::count(reached, m_mesh.across(reached[i], edge)) == 0)
                reached.push_back(m_mesh.across(reached[i], edge));
    }
    return false;
}

double VisibilityOracle::length(const NavPoint& start, const NavPoint& goal) const {
    const Place from{start.polygon, start.at}, to{goal.polygon, goal.at};
    constexpr double never = std::numeric_limits<double>::infinity();
    double best = sees(from, to) ? norm(to.at - from.at) : never;
    std::vector<double> distance;
    for (const Place& corner : m_corners) distance.push_back(sees(from, corner) ? norm(corner.at - from.at) : never);
    std::vector<bool> done(m_corners.size());
    for (;;) {
        size_t next = m_corners.size();
        for (size_t i = 0; i < m_corners.size(); ++i)
            if (!done[i] && distance[i] < best && (next == m_corners.size() || distance[i] < distance[next])) next = i;
        if (next == m_corners.size()) return best * m_mesh.data().cellSize;
        done[next] = true;
        if (sees(m_corners[next], to)) best = std::min(best, distance[next] + norm(to.at - m_corners[next].at));
        for (size_t i = 0; i < m_corners.size(); ++i)
            if (m_visible[next][i])
                distance[i] = std::min(distance[i], distance[next] + norm(m_corners[i].at - m_corners[next].at));
    }
}

} // namespace quad
