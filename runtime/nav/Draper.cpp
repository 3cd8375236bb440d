#include "runtime/nav/Draper.h"

namespace quad {

Draper::Draper(const NavMesh& mesh, const NavPoint& start)
    : m_mesh(mesh), m_at(start.at),
      m_polygon(start.polygon), m_samples{{start.at, start.position.y()}}, m_points{start.position} {
    m_samples.reserve(32);
    m_points.reserve(16);
}

void Draper::advance(int polygon, Plan to) {
    const Plan from = std::exchange(m_at, to);
    m_polygon = polygon;
    const double length = norm(to - from);
    if (length < 1e-3) return;
    // Samples stay half a cell inside the polygon, so a step between two polygons is a short slope, not a jump.
    const double inset = std::min(0.5, 0.5 / length);
    const int gaps = m_mesh.polygons()[polygon].flat() ? 1 : int(length / 1.5) + 1;
    for (int i = 0; i <= gaps; ++i) {
        const Plan at = lerp(from, to, inset + (1 - 2 * inset) * i / gaps);
        m_samples.push_back({at, m_mesh.heightAt(polygon, at)});
    }
}

void Draper::keepBends(size_t first, size_t last) {
    const Sample a = m_samples[first], b = m_samples[last];
    const double square = dot(b.at - a.at, b.at - a.at);
    double worst = std::max(0.1, 1.01 * m_mesh.data().cellHeight);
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

void Draper::turn() {
    if (m_at == m_samples.front().at) return;
    const Sample end{m_at, m_mesh.heightAt(m_polygon, m_at)};
    m_samples.push_back(end);
    keepBends(0, m_samples.size() - 1);
    m_samples.assign(1, end);
}

std::vector<QVector3D> Draper::finish(const NavPoint& goal) {
    advance(goal.polygon, goal.at);
    turn();
    if (m_points.size() == 1) m_points.push_back(goal.position);
    return std::move(m_points);
}

} // namespace quad
