#include "editor/bake/BakeGeometry.h"

#include <numeric>

namespace quad {

BakeGeometry::BakeGeometry(const Shape& shape) {
    for (const Part& part : shape.parts()) {
        if (!isBaked(part.role)) continue;
        const Primitive& p = *part.primitive;
        const auto first = quint32(positions.size());
        const size_t flip = mirrors(part.transform) ? 1 : 0;
        for (const QVector3D position : p.positions) positions.push_back(part.transform.map(position));
        for (size_t i = 0; i < p.indices.size(); i += 3)
            triangles.push_back(
                {{first + p.indices[i], first + p.indices[i + 1 + flip], first + p.indices[i + 2 - flip]},
                 -1,
                 shape.model().materialOf(p).doubleSided});
    }
    weld();
    findShells();
}

void BakeGeometry::weld() {
    std::vector<std::pair<std::array<float, 3>, quint32>> sorted(positions.size());
    for (quint32 i = 0; i < positions.size(); ++i)
        sorted[i] = {{positions[i].x(), positions[i].y(), positions[i].z()}, i};
    std::ranges::sort(sorted);
    std::vector<quint32> welded(positions.size());
    positions.clear();
    for (size_t i = 0; i < sorted.size(); ++i) {
        const auto& [p, index] = sorted[i];
        if (i == 0 || p != sorted[i - 1].first) positions.emplace_back(p[0], p[1], p[2]);
        welded[index] = quint32(positions.size()) - 1;
    }
    for (Triangle& triangle : triangles)
        for (quint32& corner : triangle.corners) corner = welded[corner];
    std::erase_if(triangles, [](const Triangle& t) {
        return t.corners[0] == t.corners[1] || t.corners[1] == t.corners[2] || t.corners[0] == t.corners[2];
    });
}

void BakeGeometry::findShells() {
    struct Side {
        quint64 ends;
        quint32 triangle;
        int direction;
    };

    std::vector<Side> sides;
    sides.reserve(triangles.size() * 3);
    for (quint32 t = 0; t < triangles.size(); ++t)
        for (size_t i = 0; i < 3; ++i) {
            const quint32 a = triangles[t].corners[i], b = triangles[t].corners[(i + 1) % 3];
            sides.push_back({quint64(std::min(a, b)) << 32 | std::max(a, b), t, a < b ? 1 : -1});
        }
    std::ranges::sort(sides, {}, &Side::ends);

    std::vector<quint32> group(triangles.size());
    std::iota(group.begin(), group.end(), 0);
    const auto rootOf = [&](quint32 t) {
        while (group[t] != t) t = group[t] = group[group[t]];
        return t;
    };
    const auto eachEdge = [&](const auto& visit) {
        for (size_t first = 0, end = 0; first < sides.size(); first = end) {
            while (end < sides.size() && sides[end].ends == sides[first].ends) ++end;
            visit(std::span(sides).subspan(first, end - first));
        }
    };
    const auto balance = [&](std::span<Side> edge, std::optional<quint32> root) {
        int sum = 0;
        for (const Side& side : edge) sum += !root || rootOf(side.triangle) == *root ? side.direction : 0;
        return sum;
    };
    // An edge that is used as often in each direction joins its triangles. Any other edge is a rim, unless it only
    // looks like one because a loose sheet, such as a floor, happens to share it with a solid.
    eachEdge([&](std::span<Side> edge) {
        if (balance(edge, {}) != 0) return;
        for (const Side& side : edge) group[rootOf(side.triangle)] = rootOf(edge[0].triangle);
    });
    std::vector<bool> open(triangles.size());
    eachEdge([&](std::span<Side> edge) {
        for (const Side& side : edge)
            if (edge.size() > 64 || balance(edge, rootOf(side.triangle)) != 0) open[rootOf(side.triangle)] = true;
    });

    std::vector<int> shellOfRoot(triangles.size(), -1);
    for (quint32 t = 0; t < triangles.size(); ++t) {
        const quint32 root = rootOf(t);
        if (open[root]) continue;
        if (shellOfRoot[root] < 0) {
            shellOfRoot[root] = int(shells.size());
            shells.emplace_back();
        }
        Triangle& triangle = triangles[t];
        Shell& shell = shells[triangle.shell = shellOfRoot[root]];
        const auto corner = [&](size_t i) {
            return positions[triangle.corners[i]] - positions[triangles[root].corners[0]];
        };
        shell.volume += dot(corner(0), cross(corner(1), corner(2))) / 6;
        shell.twoSided = shell.twoSided && triangle.twoSided;
        for (const quint32 index : triangle.corners) shell.bounds.add(positions[index]);
    }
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
