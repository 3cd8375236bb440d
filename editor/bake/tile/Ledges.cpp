#include "editor/bake/tile/Ledges.h"

namespace quad {

namespace {
/// Parts of a line, as distances along it. Sorted and apart.
class Stretches {
public:
    struct Stretch {
        float from, to;
    };

    void reset(float from, float to) { m_all.assign(1, {from, to}); }

    const std::vector<Stretch>& all() const { return m_all; }

    bool meets(float from, float to) const {
        return std::ranges::any_of(m_all, [&](const Stretch& s) { return s.from < to && s.to > from; });
    }

    void remove(float from, float to) {
        for (size_t i = m_all.size(); i-- > 0;) {
            const Stretch old = m_all[i];
            if (old.to <= from || old.from >= to) continue;
            const auto place = m_all.begin() + std::ptrdiff_t(i);
            if (old.from < from) place->to = from;
            if (old.to > to && old.from < from)
                m_all.insert(place + 1, {to, old.to});
            else if (old.to > to)
                place->from = to;
            else if (old.from >= from)
                m_all.erase(place);
        }
    }

    void remove(const Stretches& other) {
        for (const Stretch& s : other.m_all) remove(s.from, s.to);
    }

    void removeIf(const auto& unwanted) { std::erase_if(m_all, unwanted); }

private:
    std::vector<Stretch> m_all;
};

/// Looks at one side at a time, in its own frame: x runs along it, y is the height above it, and z points outwards.
class LedgeFinder {
public:
    LedgeFinder(const BakeGrid& grid, const TileSurfaces& surfaces, const Floors& floors, Ledges& found)
        : m_grid(grid), m_surfaces(surfaces), m_floors(floors), m_found(found), m_crack(grid.widestCrack) {}

    void examine(const TileSurface& surface, size_t corner) {
        if (!takeSide(surface, corner)) return;
        Box bounds;
        bounds.add(pointAt(0));
        bounds.add(pointAt(m_length));
        float highest = -infinity;
        m_floors.eachNear(bounds, [&](float y) {
            if (y > bounds.low.y() - m_grid.headroom && y < bounds.high.y() + m_grid.headroom / 2)
                highest = std::max(highest, y);
        });
        if (highest == -infinity) return;
        // Nobody can step up here, so it is in their way whatever lies beyond it.
        if (highest < bounds.low.y() - m_grid.rise) return addDrop(0, m_length);
        if (surface.face.holeSides >> corner & 1)
            return m_found.bridges.push_back(
                {pointAt(0), pointAt(m_length), m_outward, m_grid.widestHole / 2, false, m_surface});
        gather(m_crack, m_grid.climb);
        // A side is looked at a little beyond its ends, to tell the end of a crack from the corner of a hole.
        m_unmet.reset(-m_crack, m_length + m_crack);
        removeWhereFloor(m_unmet, {hair, 3 * hair, m_grid.climb / 4});
        if (!m_unmet.meets(0, m_length)) return;
        m_unsupported = m_unmet;
        removeWhereFloor(m_unsupported, {hair, m_crack, m_grid.climb / 4});
        // A trim or a plinth is too narrow to step on, so a real step must reach further out.
        removeWhereFloor(m_unsupported, {0.7F * m_crack, m_crack, m_grid.climb});
        m_unsupported.removeIf([&](const Stretches::Stretch& s) {
            return s.to - s.from < m_crack && s.from > -m_crack && s.to < m_length + m_crack;
        });
        m_unmet.remove(m_unsupported);
        stopAtLadders();
        removeWhereFloor(m_unmet, {hair, 3 * hair, m_grid.climb});
        addBridges(m_unmet, false);
        if (!m_unsupported.meets(0, m_length)) return;
        if (removeWhereCovered(m_unsupported)) m_found.covered.emplace_back(pointAt(0), pointAt(m_length));
        crossBevels();
        closeHoles();
        for (const auto [from, to] : m_unsupported.all()) addDrop(std::max(from, 0.0F), std::min(to, m_length));
    }

private:
    static constexpr float hair = 0.003F; // metres

    /// A strip beside the side, reaching as far up as down.
    struct Strip {
        float near, far, height;
    };

    struct Neighbour {
        std::array<QVector3D, 3> corners;
        Box bounds;
        bool walkable;
    };

    bool takeSide(const TileSurface& surface, size_t corner) {
        Fragment side(surface.corners[corner], surface.corners[(corner + 1) % 3]);
        m_along = side.corners()[1] - side.corners()[0];
        const float whole = std::sqrt(flat(m_along).lengthSquared());
        const Box reach = m_surfaces.reach.grown(m_crack);
        if (whole < 1e-5F || !side.clip(Fragment::X, reach.low.x(), reach.high.x()) ||
            !side.clip(Fragment::Z, reach.low.z(), reach.high.z()))
            return false;
        m_surface = &surface;
        m_along /= whole;
        m_outward = QVector3D(-m_along.z(), 0, m_along.x()) * surface.face.turn;
        const float span = dot(flat(side.corners().back() - side.corners().front()), m_along);
        m_start = span > 0 ? side.corners().front() : side.corners().back();
        m_length = std::abs(span);
        return m_length > 0;
    }

    QVector3D pointAt(float distance) const { return m_start + m_along * distance; }

    void gather(float outwards, float depth) {
        Box box;
        for (const QVector3D end : {pointAt(-m_crack), pointAt(m_length + m_crack)}) {
            box.add(end - m_outward * hair - up * depth);
            box.add(end + m_outward * outwards + up * m_grid.headroom);
        }
        m_neighbours.clear();
        m_surfaces.lying.visit(box, [&](quint32 index) {
            const TileSurface& other = m_surfaces.all[index];
            if (&other == m_surface) return;
            Neighbour neighbour{{}, {}, other.walkable()};
            for (size_t i = 0; i < 3; ++i) {
                const QVector3D offset = other.corners[i] - m_start;
                const float x = offset.x() * m_along.x() + offset.z() * m_along.z();
                neighbour.corners[i] = {x, offset.y() - x * m_along.y(), dot(offset, m_outward)};
                neighbour.bounds.add(neighbour.corners[i]);
            }
            if (neighbour.bounds.high.z() >= -hair && neighbour.bounds.low.z() <= outwards)
                m_neighbours.push_back(neighbour);
        });
    }

    /// Removes the stretches beside which a chosen neighbour reaches into a box. True if there were any.
    bool removeWhere(Stretches& stretches, bool walkable, QVector3D low, QVector3D high) const {
        bool removed = false;
        for (const Neighbour& neighbour : m_neighbours) {
            if (neighbour.walkable != walkable || !neighbour.bounds.meets({low, high}) ||
                !stretches.meets(neighbour.bounds.low.x() - hair, neighbour.bounds.high.x() + hair))
                continue;
            Fragment part(neighbour.corners);
            if (!part.clip(Fragment::Z, low.z(), high.z()) || !part.clip(Fragment::Y, low.y(), high.y())) continue;
            const Box bounds = part.bounds();
            stretches.remove(bounds.low.x() - hair, bounds.high.x() + hair);
            removed = true;
        }
        return removed;
    }

    bool removeWhere(Stretches& stretches, bool walkable, Strip strip) const {
        return removeWhere(stretches, walkable, {-infinity, -strip.height, strip.near},
                           {infinity, strip.height, strip.far});
    }

    void removeWhereFloor(Stretches& stretches, Strip strip) const { removeWhere(stretches, true, strip); }

    bool removeWhereCovered(Stretches& stretches) const {
        const QVector3D high(infinity, m_grid.headroom, -hair / 2);
        const bool byFloor = removeWhere(stretches, true, {-infinity, 3 * hair, -hair}, high);
        return removeWhere(stretches, false, {-infinity, m_grid.climb, -hair}, high) || byFloor;
    }

    /// Steps that are each low enough are still too steep if, a radius further out, the floor has fallen by more than a
    /// step and the steepest slope together.
    void stopAtLadders() {
        const float far = m_grid.settings.agentRadius, most = m_grid.climb + far * m_grid.steepest;
        if (far <= m_crack || !m_unmet.meets(0, m_length)) return;
        gather(far, m_grid.headroom);
        Stretches steep = m_unmet, groundless = m_unmet;
        removeWhereFloor(steep, {0.9F * far, far, most});
        removeWhere(groundless, true, {-infinity, -m_grid.headroom, 0.9F * far}, {infinity, -most, far});
        steep.remove(groundless);
        removeWhereCovered(steep);
        for (const auto [from, to] : steep.all())
            if (std::min(to, m_length) - std::max(from, 0.0F) > m_crack)
                addDrop(std::max(from, 0.0F), std::min(to, m_length));
    }

    /// A short stretch with floor at both ends and a little way out is the rim of a hole between separate slabs.
    void closeHoles() {
        const float widest = m_grid.widestHole;
        m_unsupported.removeIf([&](const Stretches::Stretch& s) {
            const float length = s.to - s.from;
            if (length >= widest || s.from <= -m_crack || s.to >= m_length + m_crack) return false;
            const float across = std::sqrt(widest * widest - length * length);
            gather(across, m_grid.climb);
            Stretches open;
            open.reset(s.from, s.to);
            removeWhereFloor(open, {hair, across, m_grid.climb / 4});
            if (!open.all().empty()) return false;
            m_found.bridges.push_back({pointAt(s.from), pointAt(s.to), m_outward, across, false, m_surface});
            return true;
        });
    }

    /// A steep face can be stepped across if floor follows before it has risen or fallen by more than a step.
    void crossBevels() {
        Stretches stopped = m_unsupported;
        if (!removeWhere(stopped, false, {0.7F * m_crack, m_crack, m_grid.climb})) return;
        gather(m_grid.widestBevel, m_grid.climb);
        Stretches crossed = m_unsupported, floorless = m_unsupported;
        removeWhereFloor(floorless, {m_crack, m_grid.widestBevel, m_grid.climb});
        crossed.remove(stopped);
        crossed.remove(floorless);
        removeWhere(crossed, false, {-infinity, -2 * m_grid.climb, hair},
                    {infinity, -m_grid.climb, m_grid.widestBevel});
        m_unsupported.remove(crossed);
        addBridges(crossed, true);
    }

    void addBridges(const Stretches& stretches, bool overBevel) {
        for (const auto [from, to] : stretches.all())
            if (std::min(to, m_length) - std::max(from, 0.0F) > 2 * hair)
                m_found.bridges.push_back({pointAt(std::max(from, 0.0F)), pointAt(std::min(to, m_length)), m_outward,
                                           overBevel ? m_grid.widestBevel : m_crack, overBevel, m_surface});
    }

    /// It stops those who stand on the floor, and those on a lower floor whom it would hit.
    void addDrop(float from, float to) {
        if (to <= from) return;
        const int pieces = int((to - from) * std::abs(m_along.y()) / (m_grid.headroom / 8)) + 1;
        for (int i = 0; i < pieces; ++i) {
            const QVector3D a = pointAt(std::lerp(from, to, float(i) / float(pieces))),
                            b = pointAt(std::lerp(from, to, float(i + 1) / float(pieces)));
            const float top = std::max(a.y(), b.y());
            m_found.drops.push_back({{a, b}, top - m_grid.headroom, top + m_grid.headroom / 2});
        }
    }

    const BakeGrid& m_grid;
    const TileSurfaces& m_surfaces;
    const Floors& m_floors;
    Ledges& m_found;
    float m_crack;
    const TileSurface* m_surface = nullptr;
    QVector3D m_start, m_along, m_outward; ///< `m_along` is a metre long in plan.
    float m_length = 0;
    std::vector<Neighbour> m_neighbours;
    Stretches m_unmet;       ///< Where no floor touches the side.
    Stretches m_unsupported; ///< Where none can be stepped to.
};
} // namespace

Ledges::Ledges(const BakeGrid& grid, const TileSurfaces& surfaces, const Floors& floors) {
    LedgeFinder finder(grid, surfaces, floors, *this);
    for (const TileSurface& surface : surfaces.all)
        for (size_t corner = 0; corner < 3; ++corner)
            if (surface.face.openSides >> corner & 1) finder.examine(surface, corner);
}

} // namespace quad
