#include "editor/bake/Voxeliser.h"

namespace quad {

namespace {
constexpr qint32 noHeight = std::numeric_limits<qint32>::min() / 2;
constexpr qint32 openSky = std::numeric_limits<qint32>::max() / 2;
constexpr double touch = 1.0 / 2048; // a triangle that only touches a cell's edge is not in it

/// Faster than std::floor without SSE4. Coordinates are far within the bias.
qint32 floorOf(double v) {
    return qint32(qint64(v + 0x1p30) - (qint64(1) << 30));
}

std::pair<int, int> cellsCovering(double low, double high) {
    const int first = floorOf(low + touch), last = floorOf(high - touch);
    return {first, std::max(first, last)};
}

GridPoint between(const GridPoint& a, const GridPoint& b, double z) {
    const double t = (z - a.z) / (b.z - a.z);
    return {a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t, z};
}
} // namespace

const Floors& Voxeliser::voxelise(const TileSource& source) {
    const size_t columns = size_t(m_grid.width) * m_grid.width;
    m_origin = {double(source.x) * m_grid.settings.tileSize - m_grid.border,
                double(source.z) * m_grid.settings.tileSize - m_grid.border};
    m_spans.assign(columns, {openSky, noHeight, noHeight, -1});
    m_rowLow.resize(size_t(m_grid.width));
    m_rowHigh.resize(size_t(m_grid.width));
    m_crossings.clear();
    m_shellVolumes.clear();
    for (const auto& [placed, triangles] : source.geometry) {
        std::map<int, int> shells;
        for (const quint32 t : *triangles) {
            const BakeGeometry::Triangle& triangle = placed->geometry->triangles[t];
            Corners corners;
            for (size_t i = 0; i < 3; ++i) {
                const GridPoint& p = placed->points[triangle.corners[placed->mirrored ? 2 - i : i]];
                corners[i] = {p.x - m_origin.x, p.y, p.z - m_origin.z};
            }
            rasterise(corners, placed->facings[t] == PlacedGeometry::Facing::Walkable);
            if (triangle.shell < 0 || placed->shellVolumes[triangle.shell] == 0) continue;
            const auto [shell, isNew] = shells.try_emplace(triangle.shell, int(m_shellVolumes.size()));
            if (m_shellVolumes.empty()) m_firstCrossing.assign(columns, -1);
            if (isNew) m_shellVolumes.push_back(placed->shellVolumes[triangle.shell]);
            addCrossings(corners, shell->second);
        }
    }
    collectFloors(source);
    return m_floors;
}

void Voxeliser::rasterise(Corners c, bool walkable) {
    const bool level = c[0].y == c[1].y && c[1].y == c[2].y;
    // A wall exactly on a cell's edge belongs to the cell behind it.
    const double nx = (c[1].y - c[0].y) * (c[2].z - c[0].z) - (c[1].z - c[0].z) * (c[2].y - c[0].y);
    const double nz = (c[1].x - c[0].x) * (c[2].y - c[0].y) - (c[1].y - c[0].y) * (c[2].x - c[0].x);
    const bool onX = c[0].x == c[1].x && c[1].x == c[2].x, onZ = c[0].z == c[1].z && c[1].z == c[2].z;
    for (GridPoint& p : c) {
        if (onX) p.x -= std::copysign(2 * touch, nx);
        if (onZ) p.z -= std::copysign(2 * touch, nz);
    }
    const auto [firstRow, lastRow] =
        cellsCovering(std::min({c[0].z, c[1].z, c[2].z}), std::max({c[0].z, c[1].z, c[2].z}));
    if (firstRow == lastRow) {
        if (firstRow >= 0 && firstRow < m_grid.width) rasteriseRow(firstRow, c, level, walkable);
        return;
    }
    for (int z = std::max(0, firstRow); z <= std::min(lastRow, m_grid.width - 1); ++z) {
        std::array<GridPoint, 9> outline;
        size_t count = 0;
        for (size_t i = 0; i < 3; ++i) {
            const GridPoint &a = c[i], &b = c[i == 2 ? 0 : i + 1];
            if (a.z >= z && a.z <= z + 1) outline[count++] = a;
            const double near = a.z < b.z ? z : z + 1, far = a.z < b.z ? z + 1 : z;
            for (const double line : {near, far})
                if ((a.z - line) * (b.z - line) < 0) outline[count++] = between(a, b, line);
        }
        if (count) rasteriseRow(z, {outline.data(), count}, level, walkable);
    }
}

/// Height is linear over the triangle, so its extremes in a cell lie on the outline of the row's slice.
void Voxeliser::rasteriseRow(int z, std::span<const GridPoint> outline, bool level, bool walkable) {
    double left = infinity, right = -infinity, bottom = infinity, top = -infinity;
    for (const GridPoint& p : outline) {
        left = std::min(left, p.x);
        right = std::max(right, p.x);
        bottom = std::min(bottom, p.y);
        top = std::max(top, p.y);
    }
    const auto [leftCell, rightCell] = cellsCovering(left, right);
    const int first = std::max(0, leftCell), last = std::min(rightCell, m_grid.width - 1), row = z * m_grid.width;
    if (first > last) return;
    if (level || leftCell == rightCell) {
        const qint32 low = floorOf(bottom + 0.5), high = floorOf(top + 0.5);
        for (int x = first; x <= last; ++x) addSpan(row + x, low, high, walkable);
        return;
    }
    std::fill(&m_rowLow[first], &m_rowLow[last] + 1, infinity);
    std::fill(&m_rowHigh[first], &m_rowHigh[last] + 1, -infinity);
    for (size_t i = 0; i < outline.size(); ++i) {
        GridPoint a = outline[i], b = outline[i + 1 == outline.size() ? 0 : i + 1];
        if (a.x > b.x) std::swap(a, b);
        const bool upright = b.x - a.x < 1e-9;
        const double slope = upright ? 0 : (b.y - a.y) / (b.x - a.x);
        const int from = std::max(first, std::min(floorOf(a.x), rightCell)),
                  to = std::min(last, std::max(floorOf(b.x), leftCell));
        for (int x = from; x <= to; ++x) {
            const double y0 = a.y + slope * (std::clamp(double(x), a.x, b.x) - a.x),
                         y1 = upright ? b.y : a.y + slope * (std::clamp(x + 1.0, a.x, b.x) - a.x);
            m_rowLow[x] = std::min(m_rowLow[x], std::min(y0, y1));
            m_rowHigh[x] = std::max(m_rowHigh[x], std::max(y0, y1));
        }
    }
    for (int x = first; x <= last; ++x)
        if (m_rowLow[x] <= m_rowHigh[x])
            addSpan(row + x, floorOf(m_rowLow[x] + 0.5), floorOf(m_rowHigh[x] + 0.5), walkable);
}

inline void Voxeliser::addSpan(int column, qint32 low, qint32 high, bool walkable) {
    const qint32 walkableTop = walkable ? high : noHeight;
    for (qint32 at = column;; at = m_spans[at].next) {
        Span& span = m_spans[at];
        if (span.high == noHeight) {
            span = {low, high, walkableTop, -1};
        } else if (high < span.low) {
            const Span moved = std::exchange(span, {low, high, walkableTop, qint32(m_spans.size())});
            m_spans.push_back(moved);
        } else if (low <= span.high) {
            span = {std::min(low, span.low), std::max(high, span.high), std::max(walkableTop, span.walkableTop),
                    span.next};
            while (span.next >= 0 && m_spans[span.next].low <= span.high) {
                const Span& swallowed = m_spans[span.next];
                span = {span.low, std::max(span.high, swallowed.high),
                        std::max(span.walkableTop, swallowed.walkableTop), swallowed.next};
            }
        } else if (span.next < 0) {
            span.next = qint32(m_spans.size());
            m_spans.push_back({low, high, walkableTop, -1});
        } else {
            continue;
        }
        return;
    }
}

void Voxeliser::addCrossings(const Corners& c, int shell) {
    const Plan a{c[0].x, c[0].z}, ab = Plan{c[1].x, c[1].z} - a, ac = Plan{c[2].x, c[2].z} - a;
    const double whole = cross(ab, ac);
    if (whole == 0) return;
    // Just off the middle of the cell, so that no edge passes exactly through the sample.
    constexpr Plan sample{0.500731, 0.500413};
    const int firstRow = std::max(0, floorOf(std::min({c[0].z, c[1].z, c[2].z}))),
              lastRow = std::min(m_grid.width - 1, floorOf(std::max({c[0].z, c[1].z, c[2].z})));
    for (int z = firstRow; z <= lastRow; ++z) {
        double left = infinity, right = -infinity;
        for (size_t i = 0; i < 3; ++i) {
            const GridPoint &p = c[i], &q = c[(i + 1) % 3];
            if ((p.z < z + sample.z) == (q.z < z + sample.z)) continue;
            const double x = (p.z < q.z ? between(p, q, z + sample.z) : between(q, p, z + sample.z)).x;
            left = std::min(left, x);
            right = std::max(right, x);
        }
        if (left > right) continue;
        for (int x = std::max(0, floorOf(left - sample.x) + 1);
             x <= std::min(m_grid.width - 1, floorOf(right - sample.x)); ++x) {
            const Plan at = Plan{double(x), double(z)} + sample - a;
            const double y = c[0].y + (cross(at, ac) * (c[1].y - c[0].y) + cross(ab, at) * (c[2].y - c[0].y)) / whole;
            qint32& first = m_firstCrossing[z * m_grid.width + x];
            m_crossings.push_back({floorOf(std::clamp(y, -1e8, 1e8) + 0.5), shell, whole > 0 ? 1 : -1, first});
            first = qint32(m_crossings.size()) - 1;
        }
    }
}

/// The smallest shell round a point decides: a room within a solid is open, and a pillar in that room is not.
bool Voxeliser::insideSolid(int column, qint32 y) const {
    std::pair<double, bool> innermost{infinity, true};

    for (qint32 i = m_firstCrossing[column]; i >= 0; i = m_crossings[i].next) {
        if (m_crossings[i].y <= y) continue;
        int winding = 0;
        for (qint32 k = m_firstCrossing[column]; k >= 0; k = m_crossings[k].next)
            if (m_crossings[k].shell == m_crossings[i].shell && m_crossings[k].y > y) winding += m_crossings[k].upward;
        if (winding != 0) innermost = std::min(innermost, {m_shellVolumes[m_crossings[i].shell], winding < 0});
    }
    return !innermost.second;
}

/// A cell that a floor only partly covers overhangs the drop beside it, so it is not counted.
inline bool Voxeliser::besideDrop(int column, const Floor& floor) const {
    for (const int neighbour : {column - 1, column + 1, column - m_grid.width, column + m_grid.width}) {
        const Span* span = &m_spans[neighbour];
        if (span->low <= floor.y && span->high >= floor.y - m_grid.climb) continue;
        while (span && span->high != noHeight && span->high < floor.y - m_grid.climb)
            span = span->next < 0 ? nullptr : &m_spans[span->next];
        if (std::min(floor.ceiling, span ? span->low : openSky) - floor.y >= m_grid.height) return true;
    }
    return false;
}

void Voxeliser::collectFloors(const TileSource& source) {
    const int width = m_grid.width;
    m_floors.starts.resize(size_t(width) * width + 1);
    m_floors.floors.clear();
    for (int z = 0, column = 0; z < width; ++z)
        for (int x = 0; x < width; ++x, ++column) {
            m_floors.starts[column] = quint32(m_floors.floors.size());
            if (x == 0 || z == 0 || x == width - 1 || z == width - 1 || m_spans[column].high == noHeight) continue;
            qint32 walkableTop = noHeight;
            for (qint32 at = column; at >= 0; at = m_spans[at].next) {
                const Span& span = m_spans[at];
                // Anything no more than a step above a walkable surface can be stood on too, such as a kerb's edge.
                walkableTop = std::max(walkableTop, span.walkableTop);
                Floor floor{span.high, span.next < 0 ? openSky : m_spans[span.next].low, 0};
                if (span.high - walkableTop > m_grid.climb || floor.ceiling - floor.y < m_grid.height ||
                    besideDrop(column, floor))
                    continue;
                if (span.next >= 0 && !m_shellVolumes.empty() && insideSolid(column, floor.y + m_grid.height / 2))
                    continue;
                for (const GridVolume& volume : source.volumes) {
                    const Plan offset = m_origin + Plan{x + 0.5, z + 0.5} - volume.centre;
                    const bool inside = floor.y >= volume.low && floor.y <= volume.high &&
                                        std::abs(dot(offset, volume.axis)) <= volume.halfDepth &&
                                        std::abs(cross(offset, volume.axis)) <= volume.halfWidth;
                    if (inside && floor.area >= 0)
                        floor.area = volume.area < 0 ? -1 : std::max(floor.area, volume.area);
                }
                if (floor.area >= 0) m_floors.floors.push_back(floor);
            }
        }
    m_floors.starts.back() = quint32(m_floors.floors.size());
}

} // namespace quad
