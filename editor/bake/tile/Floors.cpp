#include "editor/bake/tile/Floors.h"

namespace quad {

namespace {
/// Just off the middle, so that no edge of an ordinary model passes exactly through it.
constexpr float middleOfCell = 0.5007F;
} // namespace

Floors::Floors(const BakeGrid& grid, const TileSurfaces& surfaces)
    : m_grid(grid), m_surfaces(surfaces), m_width(grid.tileCells + 2 * grid.border), m_perMetre(1 / grid.cell),
      m_firstCrossings(size_t(m_width) * m_width, -1), m_overhangs(surfaces.all.size()) {
    m_crossings.reserve(2 * m_firstCrossings.size());
    for (int i = 0; i < int(surfaces.all.size()); ++i)
        if (surfaces.all[i].face.turn != 0) addSurface(i);
    collectFloors();
}

void Floors::addBridges(const std::vector<Bridge>& bridges) {
    const size_t before = m_crossings.size();
    for (const Bridge& bridge : bridges) addBridge(bridge);
    if (m_crossings.size() > before) collectFloors();
}

void Floors::collectFloors() {
    m_floors.clear();
    m_starts.resize(m_firstCrossings.size() + 1);
    m_floors.reserve(std::min(m_crossings.size(), m_firstCrossings.size()));
    std::vector<Crossing> column;
    for (size_t i = 0; i < m_firstCrossings.size(); ++i) {
        const int first = m_firstCrossings[i];
        if (first >= 0 && m_crossings[first].next < 0) {
            if (isWalkable(m_crossings[first])) addFloor(m_crossings[first]);
        } else if (first >= 0) {
            column.clear();
            for (int c = first; c >= 0; c = m_crossings[c].next) column.push_back(m_crossings[c]);
            std::ranges::sort(column, [](const Crossing& a, const Crossing& b) {
                return std::tie(a.y, a.surface) > std::tie(b.y, b.surface);
            });
            addFloorsOf(column);
        }
        m_starts[i + 1] = quint32(m_floors.size());
    }
}

inline float Floors::middleOf(int cell) const {
    return (float(cell) + middleOfCell) * m_grid.cell;
}

/// The first cell whose middle lies beyond a distance; one past the last if there is none.
inline int Floors::firstCellFrom(float metres) const {
    return int(std::clamp(metres * m_perMetre + float(m_grid.border) + 1 - middleOfCell, 0.0F, float(m_width))) -
           m_grid.border;
}

inline void Floors::addCrossing(int column, float y, int surface) {
    m_crossings.push_back({y, surface, std::exchange(m_firstCrossings[column], int(m_crossings.size()))});
}

void Floors::addSurface(int index) {
    const TileSurface& surface = m_surfaces.all[index];
    if (firstCellFrom(surface.bounds.low.x()) == firstCellFrom(surface.bounds.high.x())) return;
    auto [near, middle, far] = surface.corners;
    if (middle.z() < near.z()) std::swap(near, middle);
    if (far.z() < middle.z()) std::swap(middle, far);
    if (middle.z() < near.z()) std::swap(near, middle);
    // Two triangles compute their common edge alike, so a cell's middle is in exactly one of them.
    const auto along = [](QVector3D a, QVector3D b, float z) {
        return float(a.x() + double(b.x() - a.x()) * std::clamp(double(z - a.z()) / (b.z() - a.z()), 0.0, 1.0));
    };
    const int turningRow = firstCellFrom(middle.z()), endRow = firstCellFrom(far.z());
    for (int row = firstCellFrom(near.z()); row < endRow; ++row) {
        const float z = middleOf(row), one = along(near, far, z),
                    other = row < turningRow ? along(near, middle, z) : along(middle, far, z);
        for (int x = firstCellFrom(std::min(one, other)), end = firstCellFrom(std::max(one, other)); x < end; ++x)
            addCrossing(columnOf(x, row), surface.heightAt(middleOf(x), z), index);
    }
}

void Floors::addBridge(const Bridge& bridge) {
    const float width = bridge.width;
    const QVector3D along = flat(bridge.to - bridge.from);
    const float length = along.length();
    Box box;
    box.add(bridge.from);
    box.add(bridge.to);
    box = box.grown(width);
    for (int z = firstCellFrom(box.low.z()), endZ = firstCellFrom(box.high.z()); z < endZ; ++z)
        for (int x = firstCellFrom(box.low.x()), endX = firstCellFrom(box.high.x()); x < endX; ++x) {
            const QVector3D offset = QVector3D(middleOf(x), 0, middleOf(z)) - bridge.from;
            const float out = dot(offset, bridge.outward), distance = dot(offset, along) / length;
            if (out < 0 || out > width || distance < -out || distance > length + out) continue;
            const float y = std::lerp(bridge.from.y(), bridge.to.y(), std::clamp(distance / length, 0.0F, 1.0F));
            std::optional<float> bevel;
            bool hasFloor = false;
            for (int c = m_firstCrossings[columnOf(x, z)]; c >= 0; c = m_crossings[c].next) {
                if (std::abs(m_crossings[c].y - y) > m_grid.climb) continue;
                hasFloor = hasFloor || isWalkable(m_crossings[c]);
                bevel = std::max(bevel.value_or(-infinity), m_crossings[c].y);
            }
            if (!hasFloor && (bevel || !bridge.overBevel))
                addCrossing(columnOf(x, z), bridge.overBevel ? *bevel : y, -1);
        }
}

inline bool Floors::isWalkable(const Crossing& crossing) const {
    return crossing.surface < 0 || m_surfaces.all[crossing.surface].walkable();
}

/// The smallest shell round a point decides: a room within a solid is open, and a pillar in that room is not.
bool Floors::isInsideSolid(std::span<const Crossing> above) const {
    const auto shellOf = [&](const Crossing& c) { return c.surface < 0 ? -1 : m_surfaces.all[c.surface].shell; };
    std::pair<float, bool> innermost{infinity, true};
    for (const Crossing& crossing : above) {
        if (shellOf(crossing) < 0) continue;
        const TileSurfaces::Shell& shell = m_surfaces.shells[shellOf(crossing)];
        int winding = 0;
        for (const Crossing& other : above)
            if (shellOf(other) == shellOf(crossing)) winding += m_surfaces.all[other.surface].outward;
        if (shell.twoSided) winding &= 1;
        if (winding != 0) innermost = std::min(innermost, {shell.size, winding < 0});
    }
    return !innermost.second;
}

inline void Floors::addFloor(const Crossing& crossing) {
    if (crossing.surface < 0) return m_floors.push_back({crossing.y, 0, 0});
    const TileSurface& surface = m_surfaces.all[crossing.surface];
    m_floors.push_back({crossing.y, surface.slopeX, surface.slopeZ});
}

/// The highest crossing comes first.
void Floors::addFloorsOf(std::span<const Crossing> column) {
    const Crossing* walkableAbove = nullptr;
    size_t overhead = 0; // how many crossings are more than a step above
    for (const Crossing& crossing : column) {
        if (!isWalkable(crossing)) continue;
        const Crossing* above = std::exchange(walkableAbove, &crossing);
        if (above && above->y - crossing.y < m_grid.headroom) continue;
        while (column[overhead].y > crossing.y + m_grid.climb) ++overhead;
        if (overhead > 0 &&
            (column[overhead - 1].y - crossing.y < m_grid.headroom || isInsideSolid(column.first(overhead))))
            continue;
        if (above && above->surface >= 0 && above->y - crossing.y < m_grid.headroom + 2 * m_grid.rise)
            m_overhangs[above->surface] = true;
        addFloor(crossing);
    }
}

} // namespace quad
