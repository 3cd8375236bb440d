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
    WallFinder(const BakeGrid& grid, const TileSurfaces& surfaces, const Floors& floors)
        : m_grid(grid), m_surfaces(surfaces), m_floors(floors), m_height(grid.headroom) {}

    void add(Fragment fragment) {
        if (clipToReach(fragment)) examine(fragment, {-infinity, infinity});
    }

    /// Of a slope that people walk on, only the part counts where the headroom under it ends.
    void addRamp(Fragment fragment) {
        if (!clipToReach(fragment)) return;
        const Box box = fragment.bounds();
        for (const Level level :
             levelsNear(box, {box.low.y() - m_height, box.high.y() - 0.9F * m_height}, m_grid.rise)) {
            Fragment part = fragment;
            if (!part.clip(Fragment::Y, level.low + 0.9F * m_height, level.high + m_height)) continue;
            if (level.high - level.low > m_grid.climb / 2 && !isSmall(box))
                return halve(fragment, box, [&](const Fragment& half) { addRamp(half); });
            walls.push_back({part, level.low - m_height / 2, level.low + m_height / 2});
        }
    }

    std::vector<Blocker> walls;

private:
    /// It does not stop those who pass under it on a lower floor.
    void addWall(const Fragment& part, Level level, float highest) {
        walls.push_back({part, std::max(level.low - m_height / 2, part.bounds().low.y() - m_height - 0.001F), highest});
    }

    bool clipToReach(Fragment& fragment) const {
        const Box& reach = m_surfaces.reach;
        return fragment.clip(Fragment::X, reach.low.x(), reach.high.x()) &&
               fragment.clip(Fragment::Z, reach.low.z(), reach.high.z());
    }

    bool isSmall(const Box& box) const {
        constexpr float small = 0.15F; // metres
        return std::max(box.size().x(), box.size().z()) <= std::max(small, m_grid.settings.agentRadius / 2);
    }

    static void halve(const Fragment& fragment, const Box& box, const std::function<void(const Fragment&)>& visit) {
        const auto axis = box.size().x() > box.size().z() ? Fragment::X : Fragment::Z;
        Fragment one = fragment, other = fragment;
        if (one.clip(axis, -infinity, box.centre()[axis])) visit(one);
        if (other.clip(axis, box.centre()[axis], infinity)) visit(other);
    }

    /// Of the floors within `wanted`, in the cells of a box and those next to them.
    Levels levelsNear(const Box& box, Level wanted, float gap) const {
        Levels levels;
        Level known{infinity, -infinity};
        m_floors.eachNear(box, [&](float y) {
            if ((y >= known.low && y <= known.high) || y < wanted.low || y > wanted.high) return;
            addHeight(levels, y, gap);
            known = levels.back();
        });
        return levels;
    }

    /// Halves a fragment until the floor round it is level, or it is small.
    void examine(const Fragment& fragment, Level within) {
        const Box box = fragment.bounds();
        const Level wanted{std::max(within.low, box.low.y() - m_height),
                           std::min(within.high, box.high.y() + m_height)};
        for (const Level level : levelsNear(box, wanted, 0.95F * m_height)) {
            if (box.high.y() < level.low + m_grid.climb) continue;
            Fragment part = fragment;
            if (level.high - level.low <= m_grid.climb / 2) {
                if (part.clip(Fragment::Y, level.high + m_grid.climb, (level.low + level.high) / 2 + m_height))
                    addWall(part, level, level.high + m_height / 2);
                continue;
            }
            if (!part.clip(Fragment::Y, level.low + m_grid.climb, level.high + m_height)) continue;
            const Box bounds = part.bounds();
            if (isSmall(bounds))
                examineClosely(part, bounds, level);
            else
                halve(part, bounds, [this, level](const Fragment& half) { examine(half, level); });
        }
    }

    /// Adds the heights of the floors right above or below a point.
    void addFloorsAt(QVector3D point, Level wanted, QVarLengthArray<float, 8>& heights) const {
        QVarLengthArray<std::pair<float, bool>, 16> crossings;
        const Box column{{point.x(), wanted.low, point.z()}, {point.x(), wanted.high + m_height, point.z()}};
        m_surfaces.lying.visit(column, [&](quint32 index) {
            const TileSurface& surface = m_surfaces.all[index];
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
            if (const QVector3D way = flat(corner - fragment.corners()[0]);
                way.lengthSquared() > longest.lengthSquared())
                longest = way;
        }
        QVarLengthArray<float, 8> heights;
        for (const float side : {-aside, aside})
            addFloorsAt(middle + unit(cross(longest, up)) * side, {within.low - m_grid.rise, within.high + m_height},
                        heights);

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
                addWall(part, level, reach);
        }
    }

    const BakeGrid& m_grid;
    const TileSurfaces& m_surfaces;
    const Floors& m_floors;
    float m_height;
};
} // namespace

std::vector<Blocker> findWalls(const BakeGrid& grid, const TileSurfaces& surfaces, const Floors& floors,
                               const std::vector<Fragment>& coveredSides) {
    WallFinder finder(grid, surfaces, floors);
    for (size_t i = 0; i < surfaces.all.size(); ++i) {
        const TileSurface& surface = surfaces.all[i];
        // The sides of a walkable surface are ledges or covered sides.
        if (!surface.walkable())
            finder.add(Fragment(surface.corners));
        else if (floors.overhangs(i) && surface.bounds.size().y() > 0)
            finder.addRamp(Fragment(surface.corners));
    }
    for (const Fragment& side : coveredSides) finder.add(side);
    return std::move(finder.walls);
}

} // namespace quad
