#include "editor/bake/scene/BackFaces.h"

#include "runtime/base/Hash.h"
#include "runtime/geometry/DisjointSets.h"

#include <unordered_map>

namespace quad {

namespace {
/// A doubled solid has edges with four sides along them, which few other models have.
bool hasDoubledEdge(const BakeGeometry& geometry) {
    for (quint32 side = 0; side < 3 * geometry.triangles.size(); ++side) {
        int others = 0;
        geometry.eachBeside(side, [&](quint32) { ++others; });
        if (others >= 3) return true;
    }
    return false;
}
} // namespace

BackFaces::BackFaces(const BakeGeometry& geometry)
    : hasBack(geometry.triangles.size()), isBack(geometry.triangles.size()), isDiagonal(3 * geometry.triangles.size()) {
    matchTriangles(geometry);
    if (hasDoubledEdge(geometry)) matchFlatFaces(geometry);
}

void BackFaces::matchTriangles(const BakeGeometry& geometry) {
    const auto& triangles = geometry.triangles;
    for (quint32 t = 0; t < triangles.size(); ++t)
        geometry.eachBeside(3 * t, [&](quint32 other) {
            if (geometry.startOf(other) != geometry.endOf(3 * t) ||
                triangles[other / 3].corners[(other + 2) % 3] != triangles[t].corners[2])
                return;
            hasBack[t] = true;
            isBack[t] = other / 3 < t;
        });
}

void BackFaces::matchFlatFaces(const BakeGeometry& geometry) {
    constexpr float leastFlatCosine = 0.999F;
    const auto count = quint32(geometry.triangles.size());
    std::vector<QVector3D> normals(count);
    for (quint32 t = 0; t < count; ++t) {
        const auto [a, b, c] = geometry.triangles[t].corners;
        if (!hasBack[t])
            normals[t] = QVector3D::normal(geometry.positions[a], geometry.positions[b], geometry.positions[c]);
    }
    DisjointSets faces(count);
    std::vector<bool> inner(isDiagonal.size());
    for (quint32 side = 0; side < 3 * count; ++side)
        geometry.eachBeside(side, [&](quint32 other) {
            if (geometry.startOf(other) != geometry.endOf(side) ||
                dot(normals[side / 3], normals[other / 3]) < leastFlatCosine)
                return;
            faces.join(side / 3, other / 3);
            inner[side] = true;
        });

    // Inner sides cancel out, so the sum stands for a face's outline, and its negative for the same one run backwards.
    std::vector<quint64> outlines(count);
    for (quint32 side = 0; side < 3 * count; ++side) {
        const quint32 start = geometry.startOf(side), end = geometry.endOf(side);
        outlines[faces.rootOf(side / 3)] += Hasher().add(start, end).value() - Hasher().add(end, start).value();
    }
    std::unordered_map<quint64, quint32> faceWithOutline;
    for (quint32 t = 0; t < count; ++t)
        if (outlines[t] != 0 && !hasBack[t]) faceWithOutline.emplace(outlines[t], t);
    for (quint32 t = 0; t < count; ++t) {
        const quint32 face = faces.rootOf(t);
        const auto back = faceWithOutline.find(0 - outlines[face]);
        if (hasBack[t] || back == faceWithOutline.end()) continue;
        hasBack[t] = true;
        isBack[t] = back->second < face;
        for (quint32 side = 3 * t; side < 3 * t + 3; ++side) isDiagonal[side] = inner[side];
    }
}

} // namespace quad
