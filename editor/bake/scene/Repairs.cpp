#include "editor/bake/scene/Repairs.h"

#include "editor/bake/BoxIndex.h"
#include "runtime/geometry/DisjointSets.h"

namespace quad {

namespace {
using enum PlacedGeometry::Facing;

BoxIndex indexOfTriangles(const PlacedGeometry& placed, const auto& wanted) {
    std::vector<BoxIndex::Item> items;
    Box all;
    for (quint32 t = 0; t < placed.faces.size(); ++t) {
        if (!wanted(t)) continue;
        Box box;
        for (const QVector3D corner : placed.cornersOf(t)) box.add(corner);
        items.push_back({box, t});
        all.add(box);
    }
    return {std::move(items), all};
}

QVector3D middleOfTriangle(const PlacedGeometry& placed, quint32 triangle) {
    const auto [a, b, c] = placed.cornersOf(triangle);
    return (a + b + c) / 3;
}

/// Finds the patches of loose faces that point down, and what speaks for each being floor.
class ReversedFaceFinder {
public:
    ReversedFaceFinder(const PlacedGeometry& placed, const Box& bounds, std::vector<quint32> loose)
        : m_placed(placed), m_bounds(bounds), m_geometry(*placed.geometry), m_loose(std::move(loose)),
          m_floors(indexOfTriangles(placed, [&](quint32 t) { return placed.faces[t].facing == Walkable; })) {}

    std::vector<quint32> find() const {
        DisjointSets patches(m_placed.faces.size());
        for (const quint32 t : m_loose)
            for (quint32 side = 3 * t; side < 3 * t + 3; ++side)
                m_geometry.eachBeside(side, [&](quint32 other) {
                    if (isLoose(other / 3)) patches.join(t, other / 3);
                });
        std::vector<bool> meant(m_placed.faces.size());
        for (const quint32 t : m_loose)
            for (quint32 side = 3 * t; side < 3 * t + 3 && !meant[patches.rootOf(t)]; ++side)
                meant[patches.rootOf(t)] = (isGround(t) || speaksForFloor(side)) && !isBacked(t);
        std::vector<quint32> reversed;
        std::ranges::copy_if(m_loose, std::back_inserter(reversed),
                             [&](quint32 t) { return meant[patches.rootOf(t)]; });
        return reversed;
    }

private:
    bool isLoose(quint32 t) const { return m_placed.faces[t].facing == Underside && m_geometry.triangles[t].shell < 0; }

    bool hasFloorAbove(QVector3D point, float distance) const {
        bool found = false;
        m_floors.visit({point, point + up * distance}, [&](quint32 t) {
            const auto [a, b, c] = m_placed.cornersOf(t);
            found = found || Ray{point, up}.hit(a, b, c, false).value_or(infinity) <= distance;
        });
        return found;
    }

    /// Whether it is merely the underside of a floor.
    bool isBacked(quint32 t) const { return hasFloorAbove(middleOfTriangle(m_placed, t) - up * 0.01F, 0.5F); }

    /// Whether it is large, and at the very bottom of a model that is tall enough to stand in.
    bool isGround(quint32 t) const {
        constexpr float leastArea = 2, level = 0.05F, lowestRoom = 2; // square metres, and metres
        const auto [a, b, c] = m_placed.cornersOf(t);
        return std::abs(cross(b - a, c - a).y()) / 2 >= leastArea && m_bounds.size().y() >= lowestRoom &&
               std::max({a.y(), b.y(), c.y()}) <= m_bounds.low.y() + level;
    }

    bool speaksForFloor(quint32 side) const {
        constexpr float beyond = 0.02F, level = 0.05F, thickestWall = 0.6F; // metres
        int neighbours = 0;
        bool inner = false, against = false;
        m_geometry.eachBeside(side, [&](quint32 other) {
            ++neighbours;
            inner = inner || isLoose(other / 3);
            against = m_geometry.startOf(other) == m_geometry.startOf(side);
        });
        if (inner) return false;
        if (neighbours == 1 && against) return true;
        const QVector3D a = m_placed.position(m_geometry.startOf(side)), b = m_placed.position(m_geometry.endOf(side));
        const qint8 turn = m_placed.faces[side / 3].turn;
        const QVector3D outward = unit(cross(b - a, up)) * turn;
        const auto goesOnAt = [&](float distance) {
            return hasFloorAbove((a + b) / 2 + outward * distance - up * level, 2 * level);
        };
        return goesOnAt(beyond) && goesOnAt(thickestWall);
    }

    const PlacedGeometry& m_placed;
    Box m_bounds;
    const BakeGeometry& m_geometry;
    std::vector<quint32> m_loose;
    BoxIndex m_floors;
};
} // namespace

void ignoreSpecks(PlacedGeometry& placed, const QMatrix4x4& transform) {
    constexpr float largest = 0.05F, clearance = 0.1F; // metres
    constexpr size_t mostTogether = 4;                 // more are a mesh or a curtain
    const BakeGeometry& geometry = *placed.geometry;
    std::vector<Box> boxes;
    boxes.reserve(geometry.pieces.size());
    for (const Box& piece : geometry.pieces) boxes.push_back(piece.mapped(transform));
    const auto isSmall = [&](const Box& box) {
        return std::max({box.size().x(), box.size().y(), box.size().z()}) <= largest;
    };
    if (std::ranges::none_of(boxes, isSmall) || isSmall(geometry.bounds.mapped(transform))) return;

    const auto pieceOf = [&](quint32 t) { return geometry.pieceOfPosition[geometry.triangles[t].corners[0]]; };
    const BoxIndex index = indexOfTriangles(placed, [](quint32) { return true; });
    std::vector<bool> specks(boxes.size());
    for (size_t piece = 0; piece < boxes.size(); ++piece) {
        if (!isSmall(boxes[piece])) continue;
        std::vector<quint32> together;
        bool alone = true;
        index.visit(boxes[piece].grown(clearance), [&](quint32 t) {
            if (!alone) return;
            if (isSmall(boxes[pieceOf(t)])) {
                if (std::ranges::count(together, pieceOf(t)) == 0) together.push_back(pieceOf(t));
                alone = together.size() <= mostTogether;
            } else {
                const auto [a, b, c] = placed.cornersOf(t);
                alone = std::abs(dot(unit(cross(b - a, c - a)), boxes[piece].centre() - a)) > clearance;
            }
        });
        specks[piece] = alone;
    }
    int notedPart = -1;
    for (quint32 t = 0; t < placed.faces.size(); ++t) {
        if (!specks[pieceOf(t)]) continue;
        placed.faces[t].facing = Ignored;
        if (std::exchange(notedPart, geometry.triangles[t].part) != geometry.triangles[t].part)
            placed.notes.push_back({BakeNote::Kind::Speck, placed.key, notedPart, middleOfTriangle(placed, t)});
    }
}

void turnReversedFaces(PlacedGeometry& placed, const QMatrix4x4& transform, const BakeGrid& grid) {
    const BakeGeometry& geometry = *placed.geometry;
    std::vector<bool> insideOut;
    insideOut.reserve(geometry.shells.size());
    for (const BakeGeometry::Shell& shell : geometry.shells)
        insideOut.push_back(shell.volume < -0.01 * shell.bounds.volume() && !shell.twoSided &&
                            shell.bounds.mapped(transform).size().y() < grid.headroom / 2);
    std::vector<quint32> loose, reversed;
    for (quint32 t = 0; t < placed.faces.size(); ++t) {
        if (placed.faces[t].facing != Underside) continue;
        if (geometry.triangles[t].shell < 0)
            loose.push_back(t);
        else if (insideOut[geometry.triangles[t].shell])
            reversed.push_back(t);
    }
    if (!loose.empty())
        std::ranges::copy(ReversedFaceFinder(placed, geometry.bounds.mapped(transform), std::move(loose)).find(),
                          std::back_inserter(reversed));
    int notedPart = -1;
    for (const quint32 t : reversed) {
        placed.faces[t].facing = Walkable;
        if (std::exchange(notedPart, geometry.triangles[t].part) != geometry.triangles[t].part)
            placed.notes.push_back({BakeNote::Kind::ReversedFace, placed.key, notedPart, middleOfTriangle(placed, t)});
    }
}

void closeSmallHoles(PlacedGeometry& placed, const BakeGrid& grid) {
    constexpr size_t mostSides = 200;
    const BakeGeometry& geometry = *placed.geometry;
    // With the floor on the left.
    const auto from = [&](quint32 side) {
        return placed.faces[side / 3].turn > 0 ? geometry.startOf(side) : geometry.endOf(side);
    };
    const auto to = [&](quint32 side) {
        return placed.faces[side / 3].turn > 0 ? geometry.endOf(side) : geometry.startOf(side);
    };
    std::vector<quint32> open;
    std::vector<int> sideFrom(placed.points.size(), -1);
    for (quint32 side = 0; side < 3 * placed.faces.size(); ++side)
        if (placed.faces[side / 3].openSides >> side % 3 & 1) sideFrom[from(open.emplace_back(side))] = int(side);

    std::vector<quint32> ring;
    const auto fitsTheRing = [&](quint32 side) {
        return std::ranges::all_of(ring, [&](quint32 other) {
            const QVector3D apart = placed.position(to(side)) - placed.position(from(other));
            return flat(apart).lengthSquared() <= grid.widestHole * grid.widestHole &&
                   std::abs(apart.y()) <= grid.climb;
        });
    };
    for (const quint32 first : open) {
        // Each ring is walked once, from its lowest-numbered side.
        const QVector3D start = placed.position(from(first));
        float area = 0;
        ring.assign(1, first);
        while (sideFrom[to(ring.back())] > int(first) && fitsTheRing(ring.back()) && ring.size() < mostSides) {
            const quint32 side = ring.emplace_back(sideFrom[to(ring.back())]);
            area += cross(placed.position(from(side)) - start, placed.position(to(side)) - start).y();
        }
        if (to(ring.back()) != from(first) || area >= 0 || !fitsTheRing(ring.back())) continue;
        for (const quint32 side : ring) placed.faces[side / 3].holeSides |= 1 << side % 3;
    }
}

} // namespace quad
