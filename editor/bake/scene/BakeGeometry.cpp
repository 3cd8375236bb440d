#include "editor/bake/scene/BakeGeometry.h"

#include "editor/bake/scene/BackFaces.h"
#include "runtime/geometry/DisjointSets.h"

#include <bit>

namespace quad {

namespace {
constexpr quint32 nobody = ~0U;

/// For each item, the first one that is equal to it.
std::vector<quint32> firstEquals(size_t count, const auto& hashOf, const auto& equal) {
    const int bits = int(std::bit_width(count + count / 2)) + 1;
    std::vector<quint32> table(size_t(1) << bits, nobody), firsts(count);
    for (quint32 i = 0; i < count; ++i) {
        size_t slot = hashOf(i) * 0x9E3779B97F4A7C15ULL >> (64 - bits);
        while (table[slot] != nobody && !equal(table[slot], i)) slot = (slot + 1) & (table.size() - 1);
        if (table[slot] == nobody) table[slot] = i;
        firsts[i] = table[slot];
    }
    return firsts;
}
} // namespace

BakeGeometry::BakeGeometry(const Shape& shape) {
    int number = 0;
    for (const Part& part : shape.parts()) {
        if (!isBaked(part.role)) continue;
        const Primitive& p = *part.primitive;
        const auto first = quint32(positions.size());
        const size_t flip = mirrors(part.transform) ? 1 : 0;
        const bool twoSided = shape.model().materialOf(p).doubleSided;
        // Adding zero turns -0 into 0, which then has the same bits.
        for (const QVector3D position : p.positions) positions.push_back(part.transform.map(position) + QVector3D());
        for (size_t i = 0; i < p.indices.size(); i += 3)
            triangles.push_back(
                {{first + p.indices[i], first + p.indices[i + 1 + flip], first + p.indices[i + 2 - flip]},
                 number,
                 -1,
                 twoSided});
        ++number;
    }
    weld();
    findSides();
    findPieces();
    findShells();
    findLargestShell();
}

void BakeGeometry::weld() {
    const std::vector<QVector3D> loose = std::exchange(positions, {});
    const auto bitsOf = [&](quint32 i) { return std::bit_cast<std::array<quint32, 3>>(loose[i]); };
    const std::vector<quint32> firsts = firstEquals(
        loose.size(),
        [&](quint32 i) {
            const auto [x, y, z] = bitsOf(i);
            const quint64 mixed = (quint64(x) << 32 | y) * 0xD6E8FEB86659FD93ULL + z * 0xA0761D6478BD642FULL;
            return mixed ^ mixed >> 32;
        },
        [&](quint32 a, quint32 b) { return bitsOf(a) == bitsOf(b); });
    std::erase_if(triangles, [&](const Triangle& t) {
        const quint32 a = firsts[t.corners[0]], b = firsts[t.corners[1]], c = firsts[t.corners[2]];
        return a == b || b == c || a == c;
    });
    std::vector<quint32> numbers(loose.size(), nobody);
    for (Triangle& triangle : triangles)
        for (quint32& corner : triangle.corners) {
            quint32& number = numbers[firsts[corner]];
            if (number == nobody) {
                number = quint32(positions.size());
                positions.push_back(loose[corner]);
            }
            corner = number;
        }
}

void BakeGeometry::findSides() {
    constexpr quint8 mostSides = 64; // along one edge; further ones are taken for rims
    std::vector<quint64> ends(3 * triangles.size());
    for (quint32 side = 0; side < ends.size(); ++side)
        ends[side] = quint64(std::min(startOf(side), endOf(side))) << 32 | std::max(startOf(side), endOf(side));
    m_nextSides = firstEquals(
        ends.size(), [&](quint32 side) { return ends[side] + (ends[side] >> 32) * 0x2545F491; },
        [&](quint32 a, quint32 b) { return ends[a] == ends[b]; });
    std::vector<quint8> counts(ends.size());
    for (quint32 side = 0; side < ends.size(); ++side) {
        const quint32 first = std::exchange(m_nextSides[side], side);
        if (counts[first] == mostSides) continue;
        ++counts[first];
        std::swap(m_nextSides[side], m_nextSides[first]);
    }
}

void BakeGeometry::findPieces() {
    DisjointSets sets(positions.size());
    for (const Triangle& triangle : triangles) {
        sets.join(triangle.corners[0], triangle.corners[1]);
        sets.join(triangle.corners[0], triangle.corners[2]);
    }
    pieceOfPosition.resize(positions.size());
    for (quint32 i = 0; i < positions.size(); ++i) {
        const quint32 root = sets.rootOf(i);
        pieceOfPosition[i] = root == i ? quint32(pieces.size()) : pieceOfPosition[root];
        if (root == i) pieces.emplace_back();
        pieces[pieceOfPosition[i]].add(positions[i]);
    }
    for (const Box& piece : pieces) bounds.add(piece);
}

void BakeGeometry::findShells() {
    // An edge that is used as often in each direction joins its triangles. Any other edge is a rim, unless it only
    // looks like one because a loose sheet, such as a floor, happens to share it with a solid.
    DisjointSets groups(triangles.size());
    for (quint32 side = 0; side < m_nextSides.size(); ++side) {
        int balance = 1;
        eachBeside(side, [&](quint32 other) { balance += startOf(other) == startOf(side) ? 1 : -1; });
        if (balance == 0) groups.join(side / 3, m_nextSides[side] / 3);
    }
    std::vector<bool> single(triangles.size()), open(triangles.size());
    const BackFaces backs(*this);
    std::vector<quint32> roots(triangles.size());
    for (quint32 t = 0; t < triangles.size(); ++t) {
        roots[t] = groups.rootOf(t);
        if (!backs.hasBack[t]) single[roots[t]] = true;
    }
    for (quint32 side = 0; side < m_nextSides.size(); ++side) {
        const quint32 root = roots[side / 3];
        if (open[root]) continue;
        int balance = 1, count = 1;
        eachBeside(side, [&](quint32 other) {
            if (roots[other / 3] != root) return;
            balance += startOf(other) == startOf(side) ? 1 : -1;
            ++count;
        });
        open[root] = balance != 0 || (!single[root] && count % 4 != 0 && !backs.isDiagonal[side]);
    }

    for (quint32 t = 0; t < triangles.size(); ++t) {
        const quint32 root = roots[t];
        if (open[root] || (!single[root] && backs.isBack[t])) continue;
        Triangle& triangle = triangles[t];
        triangle.shell = root == t ? int(shells.size()) : triangles[root].shell;
        if (root == t) shells.push_back({.part = triangle.part});
        Shell& shell = shells[triangle.shell];
        const auto corner = [&](size_t i) {
            return positions[triangle.corners[i]] - positions[triangles[root].corners[0]];
        };
        shell.volume += dot(corner(0), cross(corner(1), corner(2))) / 6;
        shell.twoSided = shell.twoSided && (triangle.twoSided || !single[root]);
        for (const quint32 index : triangle.corners) shell.bounds.add(positions[index]);
    }
}

void BakeGeometry::findLargestShell() {
    const auto largest = std::ranges::max_element(shells, {}, [](const Shell& shell) { return shell.bounds.volume(); });
    if (largest != shells.end()) largestShell = int(largest - shells.begin());
    std::vector<bool> inLargest(positions.size());
    for (const Triangle& triangle : triangles)
        if (triangle.shell >= 0 && triangle.shell == largestShell)
            for (const quint32 corner : triangle.corners) inLargest[corner] = true;
    for (size_t i = 0; i < positions.size(); ++i)
        if (!inLargest[i]) boundsOfTheRest.add(positions[i]);
}

bool BakeGeometry::encloses(int shell, QVector3D point) const {
    const Ray ray{point, {0.0137F, 1, 0.0291F}}; // askew, to miss edges
    const auto hits = std::ranges::count_if(triangles, [&](const Triangle& t) {
        return t.shell == shell &&
               ray.hit(positions[t.corners[0]], positions[t.corners[1]], positions[t.corners[2]], false);
    });
    return hits % 2 == 1;
}

} // namespace quad
