#include "runtime/nav/NavData.h"

#include "runtime/geometry/Geometry.h"

#include <bit>

namespace quad {

bool NavTile::isConvex(const NavPolygon& polygon) const {
    const auto corner = [&](int i) { return vertices[polygon.corners[i % polygon.count]].plan(); };
    for (int i = 0; i < polygon.count; ++i) {
        if (corner(i) == corner(i + 1)) return false;
        for (int k = 2; k < polygon.count; ++k)
            if (cross(corner(i + 1) - corner(i), corner(i + k) - corner(i)) < 0) return false;
    }
    return true;
}

void NavTile::findTwins() {
    std::vector<std::pair<quint32, qint32>> edges;
    for (size_t p = 0; p < polygons.size(); ++p) {
        NavPolygon& polygon = polygons[p];
        polygon.twins.fill(-1);
        for (int i = 0; i < polygon.count; ++i)
            edges.emplace_back(quint32(polygon.corners[i]) << 16 | polygon.corners[(i + 1) % polygon.count],
                               qint32(p * 8) + i);
    }
    std::ranges::sort(edges);
    const auto twinOf = [&](qint32 slot) -> qint32& { return polygons[size_t(slot) / 8].twins[slot % 8]; };
    for (const auto& [ends, slot] : edges) {
        const quint32 reversed = std::rotl(ends, 16);
        const auto other = std::ranges::lower_bound(edges, std::pair(reversed, 0));
        if (other == edges.end() || other->first != reversed || other->second / 8 == slot / 8 || twinOf(slot) >= 0 ||
            twinOf(other->second) >= 0)
            continue;
        twinOf(slot) = other->second / 8;
        twinOf(other->second) = slot / 8;
    }
}

float NavData::heightAt(const NavTile& tile, const NavPolygon& polygon, Plan at) const {
    double height = polygon.level, leastOutside = infinity;
    for (quint32 t = 0; t < polygon.triangleCount && leastOutside > 0; ++t) {
        const auto& corners = tile.triangles[polygon.firstTriangle + t];
        const Plan a = planOf(tile, corners[0]) - at, b = planOf(tile, corners[1]) - at,
                   c = planOf(tile, corners[2]) - at;
        const double whole = cross(b - a, c - a);
        if (std::abs(whole) < 1e-6) continue;
        const std::array<double, 3> shares{cross(b, c) / whole, cross(c, a) / whole, cross(a, b) / whole};
        const double outside = -std::ranges::min(shares);
        if (outside >= leastOutside) continue;
        leastOutside = outside;
        double sum = 0;
        height = 0;
        for (size_t i = 0; i < 3; ++i) {
            sum += std::max(0.0, shares[i]);
            height += std::max(0.0, shares[i]) * corners[i].y();
        }
        height /= sum;
    }
    return float(height * cellHeight);
}

} // namespace quad
