#include "editor/bake/tile/Walls.h"

#include <QVarLengthArray>

namespace quad {

namespace {
/// The heights of some floors near each other.
struct Level {
    float low, high;
};

using Levels = QVarLengthArray<Level, 8>;

/// Keeps the levels at least `gap` apart.
void addHeight(Levels& levels, float y, float gap) {
    Level joined{y, y};
    for (qsizetype i = levels.size(); i-- > 0;) {
        if (y < levels[i].low - gap || y > levels[i].high + gap) continue;
        joined = {std::min(joined.low, levels[i].low), std::max(joined.high, levels[i].high)};
        levels[i] = levels.back();
        levels.removeLast();
    }
    levels.append(joined);
}

class WallFinder {
public:
    WallFinder(const BakeGrid& grid, const Surfaces& surfaces, const Floors& floors)
        : m_grid(grid), m_surfaces(surfaces), m_floors(floors), m_height(grid.headroom) {}

    void add(Fragment fragment) {
        const Box& reach = m_surfaces.reach;
        if (fragment.clip(Fragment::X, reach.low.x(), reach.high.x()) && fragment.clip(Fragment::Z, reach.low.z(), reach.high.z()))
            examine(fragment, {-infinity, infinity});
    }

    std::vector<Blocker> walls;

private:
    /// Of the floors within `wanted`, in the cells of a box and those next to them.
    Levels levelsNear(const Box& box, Level wanted, float gap) const {
        const int firstX = m_floors.cellAt(box.low.x() - m_grid.cell), lastX = m_floors.cellAt(box.high.x() + m_grid.cell);
        Levels levels;
        Level known{infinity, -infinity};
        for (int z = m_floors.cellAt(box.low.z() - m_grid.cell), lastZ = m_floors.cellAt(box.high.z() + m_grid.cell); z <= lastZ; ++z)
            for (const Floor& floor : m_floors.at(firstX, lastX, z)) {
                if ((floor.y >= known.low && floor.y <= known.high) || floor.y < wanted.low || floor.y > wanted.high) continue;
                addHeight(levels, floor.y, gap);
                known = levels.back();
            }
        return levels;
    }

    /// Halves a fragment until the floor round it is level, or it is small.
    void examine(const Fragment& fragment, Level within) {
        const float small = std::max(0.15F, m_grid.settings.agentRadius / 2); // metres
        const Box box = fragment.bounds();
        const Level wanted{std::max(within.low, box.low.y() - m_height), std::min(within.high, box.high.y() + m_height)};
        for (const Level level : levelsNear(box, wanted, 0.95F * m_height)) {
            Fragment part = fragment;
            if (level.high - level.low <= m_grid.climb / 2) {
                if (part.clip(Fragment::Y, level.high + m_grid.climb, (level.low + level.high) / 2 + m_height))
                    walls.push_back({part, level.low - m_height / 2, level.high + m_height / 2});
                continue;
            }
            if (!part.clip(Fragment::Y, level.low + m_grid.climb, level.high + m_height)) continue;
            const Box bounds = part.bounds();
            const auto axis = bounds.size().x() > bounds.size().z() ? Fragment::X : Fragment::Z;
            if (bounds.size()[axis] <= small) {
                examineClosely(part, bounds, level);
                continue;
            }
            Fragment other = part;
            if (part.clip(axis, -infinity, bounds.centre()[axis])) examine(part, level);
            if (other.clip(axis, bounds.centre()[axis], infinity)) examine(other, level);
        }
    }

    /// Adds the heights of the floors right above or below a point.
    void addFloorsAt(QVector3D point, Level wanted, QVarLengthArray<float, 8>& heights) const {
        QVarLengthArray<std::pair<float, bool>, 16> crossings;
        const Box column{{point.x(), wanted.low, point.z()}, {point.x(), wanted.high + m_height, point.z()}};
        m_surfaces.lying.visit(column, [&](quint32 index) {
            const Surface& surface = m_surfaces.all[index];
            if (surface.covers(point.x(), point.z()))
                crossings.append({surface.heightAt(point.x(), point.z()), surface.walkable()});
        });
        for (const std::pair<float, bool>& crossing : crossings) {
            const auto covers = [&](const std::pair<float, bool>& other) {
                const float above = other.first - crossing.first;
                return above > (other.second ? 0 : m_grid.climb) && above < m_height;
            };
            if (crossing.second && std::ranges::none_of(crossings, covers)) heights.append(crossing.first);
        }
    }

    /// On stairs and slopes the cells say too little, so the floor is looked up at the fragment itself, on both sides.
    void examineClosely(const Fragment& fragment, const Box& bounds, Level within) {
        constexpr float aside = 0.01F; // metres
        QVector3D middle, longest;
        for (const QVector3D corner : fragment.corners()) {
            middle += corner / float(fragment.corners().size());
            if (const QVector3D way = flat(corner - fragment.corners()[0]); way.lengthSquared() > longest.lengthSquared())
                longest = way;
        }
        QVarLengthArray<float, 8> heights;
        for (const float side : {-aside, aside})
            addFloorsAt(middle + unit(cross(longest, up)) * side, {within.low - m_grid.rise, within.high + m_height}, heights);

        for (const Level level : levelsNear(bounds, within, m_grid.rise)) {
            // The ledges of a floor up to this height keep people on `level` away from what is under it.
            const float hiding = std::max(level.low + 0.65F * m_height, level.high + m_grid.rise);
            float floor = -infinity, reach = level.high + m_height / 2;
            for (const float y : heights) {
                if (y > hiding)
                    reach = std::max(level.high, std::min(reach, y - 0.4F * m_height));
                else if (y >= level.low - m_grid.rise)
                    floor = std::max(floor, y);
            }
            if (floor == -infinity) floor = level.high;
            Fragment part = fragment;
            if (part.clip(Fragment::Y, floor + m_grid.climb, std::min(floor, level.high) + m_height))
                walls.push_back({part, level.low - m_height / 2, reach});
        }
    }

    const BakeGrid& m_grid;
    const Surfaces& m_surfaces;
    const Floors& m_floors;
    float m_height;
};
} // namespace

std::vector<Blocker> findWalls(const BakeGrid& grid, const Surfaces& surfaces, const Floors& floors,
                               const std::vector<Fragment>& coveredSides) {
    WallFinder finder(grid, surfaces, floors);
    for (size_t i = 0; i < surfaces.all.size(); ++i) {
        const Surface& surface = surfaces.all[i];
        // The sides of a walkable surface are ledges or covered sides. But the headroom under a ramp ends inside it.
        if (!surface.walkable() || (floors.overhangs(i) && surface.bounds.size().y() > 0))
            finder.add(Fragment(surface.corners));
    }
    for (const Fragment& side : coveredSides) finder.add(side);
    return std::move(finder.walls);
}

} // namespace quad
