#include "editor/bake/tile/Triangulation.h"

#include <deque>
#include <numeric>
#include <utility>

namespace quad {

Triangulation::Triangulation(std::span<const Plan> hull)
    : m_points(hull.begin(), hull.end()), m_edgeOfPoint(hull.size()) {
    for (int i = 2; i < int(hull.size()); ++i) {
        const int first = addTriangle(0, i - 1, i);
        if (i > 2) pair(first, first - 1);
    }
    relax();
}

int Triangulation::addTriangle(int a, int b, int c) {
    for (const int from : {a, b, c}) {
        m_edgeOfPoint[from] = int(m_edges.size());
        m_edges.push_back({from});
    }
    return int(m_edges.size()) - 3;
}

void Triangulation::pair(int a, int b) {
    m_edges[a].twin = b;
    m_edges[b].twin = a;
}

void Triangulation::put(int slot, Edge edge) {
    m_edges[slot] = edge;
    m_edgeOfPoint[edge.from] = slot;
    if (edge.twin >= 0) m_edges[edge.twin].twin = slot;
}

int Triangulation::locate(Plan point) {
    for (size_t steps = 0; steps < m_edges.size(); ++steps) {
        int beyond = -1;
        // Starting at a different edge each time keeps the walk from going round in a circle.
        for (int i = 0, edge = m_last + int(steps % 3); i < 3 && beyond < 0; ++i, edge = next(edge))
            if (cross(startOf(next(edge)) - startOf(edge), point - startOf(edge)) < 0) beyond = m_edges[edge].twin;
        if (beyond < 0) break;
        m_last = beyond - beyond % 3;
    }
    return m_last;
}

int Triangulation::add(Plan point) {
    int ab = locate(point);
    for (int edge = ab; edge < ab + 3; ++edge)
        if (startOf(edge) == point) return m_edges[edge].from;
    const auto isOn = [&](int edge) { return cross(startOf(next(edge)) - startOf(edge), point - startOf(edge)) == 0; };
    for (int i = 0; i < 2 && !isOn(ab); ++i) ab = next(ab);
    const bool onEdge = isOn(ab) && m_edges[ab].twin >= 0;

    const int number = int(m_points.size());
    m_points.push_back(point);
    m_edgeOfPoint.push_back(0);
    const Edge bc = m_edges[next(ab)], ca = m_edges[previous(ab)];
    const int second = addTriangle(bc.from, ca.from, number), third = addTriangle(ca.from, m_edges[ab].from, number);
    put(second, bc);
    put(third, ca);
    m_edges[previous(ab)] = {number};
    m_edges[next(ab)] = {bc.from};
    pair(next(ab), second + 2);
    pair(second + 1, third + 2);
    pair(third + 1, previous(ab));
    m_doubtful = {second, third};
    if (onEdge) {
        const int twin = m_edges[ab].twin;
        flip(ab);
        m_doubtful.insert(m_doubtful.end(), {previous(ab), next(twin)});
    } else {
        m_doubtful.push_back(ab);
    }
    relaxRoundNewPoint();
    return number;
}

int Triangulation::addOnHull(int from, Plan point) {
    const auto ab = int(std::ranges::find_if(m_edges, [&](const Edge& e) { return e.from == from && e.twin < 0; }) -
                        m_edges.begin());
    const int number = int(m_points.size());
    m_points.push_back(point);
    m_edgeOfPoint.push_back(0);
    const Edge bc = m_edges[next(ab)];
    const int second = addTriangle(bc.from, m_edges[previous(ab)].from, number);
    put(second, bc);
    m_edges[next(ab)] = {number};
    pair(next(ab), second + 1);
    m_doubtful = {second, previous(ab)};
    relaxRoundNewPoint();
    return number;
}

bool Triangulation::canFlip(int edge) const {
    if (m_edges[edge].twin < 0 || m_edges[edge].fixed) return false;
    constexpr double thinnest = 1e-6;
    const Plan c = startOf(previous(edge)), across = startOf(previous(m_edges[edge].twin)) - c;
    return cross(across, startOf(edge) - c) < -thinnest && cross(across, startOf(next(edge)) - c) > thinnest;
}

/// Whether the point beyond an edge lies inside the circle through its triangle.
bool Triangulation::shouldFlip(int edge) const {
    if (m_edges[edge].twin < 0) return false;
    const Plan d = startOf(previous(m_edges[edge].twin)), a = startOf(edge) - d, b = startOf(next(edge)) - d,
               c = startOf(previous(edge)) - d;
    const double first = dot(a, a) * cross(b, c), second = dot(b, b) * cross(c, a), third = dot(c, c) * cross(a, b);
    return first + second + third > 1e-12 * (std::abs(first) + std::abs(second) + std::abs(third)) && canFlip(edge);
}

/// The triangles abc and bad become dca and cdb. The edge and its twin keep their numbers.
void Triangulation::flip(int edge) {
    const int twin = m_edges[edge].twin;
    const Edge bc = m_edges[next(edge)], ca = m_edges[previous(edge)], ad = m_edges[next(twin)],
               db = m_edges[previous(twin)];
    m_edges[edge].from = db.from;
    m_edges[twin].from = ca.from;
    put(next(edge), ca);
    put(previous(edge), ad);
    put(next(twin), db);
    put(previous(twin), bc);
}

/// Each doubtful edge lies opposite the new point.
void Triangulation::relaxRoundNewPoint() {
    while (!m_doubtful.empty()) {
        const int edge = m_doubtful.back();
        m_doubtful.pop_back();
        if (!shouldFlip(edge)) continue;
        flip(edge);
        m_doubtful.insert(m_doubtful.end(), {previous(edge), next(m_edges[edge].twin)});
    }
}

void Triangulation::relax() {
    for (int edge = 0; edge < int(m_edges.size()); ++edge)
        if (m_edges[edge].twin > edge && !m_edges[edge].fixed) m_doubtful.push_back(edge);
    while (!m_doubtful.empty()) {
        const int edge = m_doubtful.back(), twin = m_edges[edge].twin;
        m_doubtful.pop_back();
        if (!shouldFlip(edge)) continue;
        flip(edge);
        m_doubtful.insert(m_doubtful.end(), {next(edge), previous(edge), next(twin), previous(twin)});
    }
}

int Triangulation::find(int from, int to) const {
    const auto leadsThere = [&](int edge) { return m_edges[edge].from == from && m_edges[next(edge)].from == to; };
    int edge = m_edgeOfPoint[from];
    do {
        if (leadsThere(edge)) return edge;
        edge = m_edges[previous(edge)].twin;
    } while (edge >= 0 && edge != m_edgeOfPoint[from]);
    // There is no way right round a point of the hull.
    for (int any = 0; edge < 0 && any < int(m_edges.size()); ++any)
        if (leadsThere(any)) return any;
    return -1;
}

/// Sloan's method (Computers & Structures, 1993): the edges that cross it are flipped until none does.
bool Triangulation::fix(int from, int to) {
    if (find(from, to) < 0) {
        const Plan start = m_points[from], along = m_points[to] - start;
        const auto sideOf = [&](int edge) { return cross(along, startOf(edge) - start); };
        int edge = m_edgeOfPoint[from];
        while (sideOf(next(edge)) >= 0 || sideOf(previous(edge)) <= 0)
            if (edge = m_edges[previous(edge)].twin; edge < 0 || edge == m_edgeOfPoint[from]) return false;
        std::deque<std::pair<int, int>> crossing;
        for (edge = next(edge);;) {
            if (m_edges[edge].fixed) return false;
            crossing.emplace_back(m_edges[edge].from, m_edges[next(edge)].from);
            const int twin = m_edges[edge].twin;
            if (m_edges[previous(twin)].from == to) break;
            if (sideOf(previous(twin)) == 0) return false;
            edge = sideOf(previous(twin)) > 0 ? next(twin) : previous(twin);
        }
        for (; !crossing.empty(); crossing.pop_front()) {
            edge = find(crossing.front().first, crossing.front().second);
            if (canFlip(edge)) flip(edge);
            if (sideOf(edge) * sideOf(next(edge)) < 0)
                crossing.emplace_back(m_edges[edge].from, m_edges[next(edge)].from);
        }
    }
    const int edge = find(from, to);
    m_edges[edge].fixed = m_edges[m_edges[edge].twin].fixed = true;
    return true;
}

} // namespace quad
