#include "runtime/nav/PathHeights.h"

namespace quad {

PathHeights::PathHeights(const NavMesh& mesh, const NavPoint& start)
    : m_mesh(mesh), m_at(start.at),
      m_polygon(start.polygon), m_samples{{start.at, start.position.y()}}, m_points{start.position} {
    m_samples.reserve(32);
    m_points.reserve(16);
}

void PathHeights::advance(int polygon, Plan to) {
    const Plan from = std::exchange(m_at, to);
    m_polygon = polygon;
    const double length = norm(to - from);
    if (length < 1e-3) return;
    // Samples stay a little inside the polygon, so a step between two polygons is a short slope, not a jump.
    constexpr double insetMetres = 0.05;
    const double inset = std::min(0.5, insetMetres / m_mesh.data().cellSize / length);
    const Plan first = lerp(from, to, inset), last = lerp(from, to, 1 - inset), along = last - first;
    m_samples.push_back({first, m_mesh.heightAt(polygon, first)});
    // The surface bends only at the edges of its triangles. Each inner edge is met once from either side.
    const NavMesh::Polygon& p = m_mesh.polygon(polygon);
    // A path often runs exactly along a polygon's edge, so the line is moved a hair inside.
    const Plan inward = Plan{along.z, -along.x} * std::copysign(0.01 / length, cross(along, p.centre - first));
    const Plan origin = Plan{double(p.tile->x), double(p.tile->z)} * m_mesh.data().tileSize - first - inward;
    const auto firstBend = std::ptrdiff_t(m_samples.size());
    for (const auto& triangle : std::span(p.tile->triangles).subspan(p.source->firstTriangle, p.source->triangleCount))
        for (size_t i = 0; i < 3; ++i) {
            const QVector3D u = triangle[i], v = triangle[i == 2 ? 0 : i + 1];
            const Plan a = origin + Plan{u.x(), u.z()}, b = origin + Plan{v.x(), v.z()};
            const double sideA = cross(along, a), sideB = cross(along, b);
            if (sideA > 0 || sideB <= 0) continue;
            const double t = sideA / (sideA - sideB), progress = dot(lerp(a, b, t), along);
            if (progress > 0 && progress < dot(along, along))
                m_samples.push_back({lerp(first, last, progress / dot(along, along)),
                                     std::lerp(u.y(), v.y(), float(t)) * m_mesh.data().cellHeight});
        }
    std::sort(m_samples.begin() + firstBend, m_samples.end(),
              [&](const Sample& a, const Sample& b) { return dot(a.at - b.at, along) < 0; });
    m_samples.push_back({last, m_mesh.heightAt(polygon, last)});
}

void PathHeights::keepBends(size_t first, size_t last) {
    const Sample a = m_samples[first], b = m_samples[last];
    const double square = dot(b.at - a.at, b.at - a.at);
    double worst = std::max(0.05, 1.01 * m_mesh.data().cellHeight);
    size_t bend = 0;
    for (size_t i = first + 1; i < last && square > 0; ++i) {
        const double off = std::abs(m_samples[i].height - a.height -
                                    (b.height - a.height) * dot(m_samples[i].at - a.at, b.at - a.at) / square);
        if (off <= worst) continue;
        worst = off;
        bend = i;
    }
    if (bend == 0) return m_points.push_back(m_mesh.positionOf(b.at, b.height));
    keepBends(first, bend);
    keepBends(bend, last);
}

void PathHeights::turn() {
    if (m_at == m_samples.front().at) return;
    const Sample end{m_at, m_mesh.heightAt(m_polygon, m_at)};
    m_samples.push_back(end);
    keepBends(0, m_samples.size() - 1);
    m_samples.assign(1, end);
}

void PathHeights::goTo(const NavPoint& end) {
    advance(end.polygon, end.at);
    turn();
    if (m_points.size() == m_pointsAtStart) m_points.push_back(end.position);
}

void PathHeights::follow(const NavMesh::Link& link) {
    goTo(link.from);
    m_at = link.to.at;
    m_polygon = link.to.polygon;
    m_samples.assign(1, {m_at, link.to.position.y()});
    m_points.push_back(link.to.position);
    m_pointsAtStart = m_points.size();
}

std::vector<QVector3D> PathHeights::finish(const NavPoint& goal) {
    goTo(goal);
    return std::move(m_points);
}

} // namespace quad
