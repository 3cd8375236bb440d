#include "editor/bake/Reshape.h"

#include <QVarLengthArray>

namespace quad {

namespace {
/// Triangles as a NavTile of their own, whose twins say what lies across each edge.
class Reshaper {
public:
    explicit Reshaper(NavTile& triangles) : m_tile(triangles), m_polygons(triangles.polygons) {}

    void makeDelaunay() {
        std::vector<int> waiting;
        for (int slot = 0; slot < int(m_polygons.size()) * 8; slot += slot % 8 == 2 ? 6 : 1)
            if (twinOf(slot) > slot) waiting.push_back(slot);
        while (!waiting.empty()) {
            const int slot = waiting.back(), twin = twinOf(slot);
            waiting.pop_back();
            if (!alike(slot, twin)) continue;
            const Plan a = at(slot, 0), b = at(slot, 1), c = at(slot, 2), d = at(twin, 2);
            const auto lifted = [&](Plan p, Plan q, Plan r) { return dot(p - d, p - d) * cross(q - d, r - d); };
            if (lifted(a, b, c) + lifted(b, c, a) + lifted(c, a, b) <= 0 || cross(a - c, d - c) <= 0 ||
                cross(b - d, c - d) <= 0)
                continue;
            const int first = slot / 8 * 8, second = twin / 8 * 8;
            const Ring quad = joined(slot, twin);
            // The ring runs b, c, a, d; the new edge joins c and d.
            store(first / 8, {quad[1], quad[2], {quad[3].corner, second + 2}});
            store(second / 8, {quad[3], quad[0], {quad[1].corner, first + 2}});
            waiting.insert(waiting.end(), {first, first + 1, second, second + 1});
        }
    }

    /// Across the longest edge first, while the result is convex.
    void merge(int mostCorners) {
        std::vector<std::tuple<double, int, quint16>> edges;
        for (int slot = 0; slot < int(m_polygons.size()) * 8; slot += slot % 8 == 2 ? 6 : 1)
            if (twinOf(slot) > slot && alike(slot, twinOf(slot)))
                edges.emplace_back(-norm(at(slot, 1) - at(slot, 0)), slot / 8, cornerOf(slot, 0));
        std::ranges::sort(edges);
        std::vector<int> mergedInto(m_polygons.size(), -1);
        for (auto [length, polygon, corner] : edges) {
            while (mergedInto[polygon] >= 0) polygon = mergedInto[polygon];
            const int slot = polygon * 8 + int(std::ranges::find(m_polygons[polygon].corners, corner) -
                                               m_polygons[polygon].corners.begin()),
                      twin = twinOf(slot);
            if (!alike(slot, twin) || m_polygons[polygon].count + m_polygons[twin / 8].count - 2 > mostCorners)
                continue;
            const auto convex = [&](int in, int out) {
                const Plan arriving = at(in, 0) - at(in, m_polygons[in / 8].count - 1),
                           leaving = at(out, 2) - at(out, 1);
                return cross(arriving, leaving) > 0 || (cross(arriving, leaving) == 0 && dot(arriving, leaving) > 0);
            };
            if (!convex(slot, twin) || !convex(twin, slot)) continue;
            store(polygon, joined(slot, twin));
            m_polygons[twin / 8].count = 0;
            mergedInto[twin / 8] = polygon;
        }
    }

private:
    struct Side {
        quint16 corner;
        int twin;
    };

    using Ring = QVarLengthArray<Side, maxPolygonCorners>;

    int& twinOf(int slot) { return m_polygons[slot / 8].twins[slot % 8]; }

    quint16 cornerOf(int slot, int step) const {
        return m_polygons[slot / 8].corners[(slot % 8 + step) % m_polygons[slot / 8].count];
    }

    Plan at(int slot, int step) const { return m_tile.vertices[cornerOf(slot, step)].plan(); }

    bool alike(int slot, int twin) const {
        return twin >= 0 && twin / 8 != slot / 8 && m_polygons[slot / 8].level == m_polygons[twin / 8].level &&
               m_polygons[slot / 8].area == m_polygons[twin / 8].area;
    }

    /// The outline of the two polygons, without the edge between them.
    Ring joined(int slot, int twin) {
        Ring ring;
        for (const int edge : {slot, twin})
            for (int step = 1, count = m_polygons[edge / 8].count; step < count; ++step)
                ring.push_back({cornerOf(edge, step), twinOf(edge / 8 * 8 + (edge % 8 + step) % count)});
        return ring;
    }

    void store(int polygon, const Ring& ring) {
        m_polygons[polygon].count = quint8(ring.size());
        for (int i = 0; i < ring.size(); ++i) {
            m_polygons[polygon].corners[i] = ring[i].corner;
            twinOf(polygon * 8 + i) = ring[i].twin;
            if (ring[i].twin >= 0) twinOf(ring[i].twin) = polygon * 8 + i;
        }
    }

    NavTile& m_tile;
    std::vector<NavPolygon>& m_polygons;
};
} // namespace

void reshapeLevelPolygons(NavTile& tile, int mostCorners) {
    NavTile level{tile.x, tile.z, tile.vertices};
    std::vector<NavPolygon> uneven;
    for (const NavPolygon& polygon : tile.polygons) {
        if (polygon.triangleCount > 0) uneven.push_back(polygon);
        for (size_t i = 2; polygon.triangleCount == 0 && i < polygon.count; ++i)
            level.polygons.push_back(
                {{polygon.corners[0], polygon.corners[i - 1], polygon.corners[i]}, 3, polygon.area, polygon.level});
    }
    level.findTwins();
    Reshaper reshaper(level);
    reshaper.makeDelaunay();
    reshaper.merge(mostCorners);
    std::erase_if(level.polygons, [](const NavPolygon& polygon) { return polygon.count == 0; });
    if (!std::ranges::all_of(level.polygons, [&](const NavPolygon& polygon) { return level.isConvex(polygon); }) ||
        level.polygons.size() + uneven.size() >= 0x8000)
        return;
    tile.polygons = std::move(level.polygons);
    tile.polygons.insert(tile.polygons.end(), uneven.begin(), uneven.end());
}

} // namespace quad
