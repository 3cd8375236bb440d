#include "editor/import/models/Simplify.h"

#include <meshoptimizer.h>

namespace quad {

Primitive welded(const Primitive& p) {
    std::vector<meshopt_Stream> streams;
    const auto add = [&](const auto&... lists) {
        ((lists.empty() ? void() : streams.push_back({lists.data(), sizeof lists[0], sizeof lists[0]})), ...);
    };
    add(p.positions, p.normals, p.uv[0], p.uv[1], p.colours, p.joints, p.weights);
    // meshoptimizer takes 16 streams at most, so morphs travel as one fingerprint for each vertex.
    std::vector<size_t> morphs(p.morphs.empty() ? 0 : p.positions.size());
    for (const Morph& morph : p.morphs)
        for (size_t v = 0; v < morph.positions.size(); ++v)
            morphs[v] = qHashBits(&morph.positions[v], sizeof(QVector3D), morphs[v] + 1);
    add(morphs);
    std::vector<quint32> remap(p.positions.size());
    std::vector<quint32> order(meshopt_generateVertexRemapMulti(remap.data(), p.indices.data(), p.indices.size(),
                                                                p.positions.size(), streams.data(), streams.size()));
    for (const quint32 index : p.indices) order[remap[index]] = index;
    Primitive result = p.reordered(order);
    for (const quint32 index : p.indices) result.indices.push_back(remap[index]);
    return result;
}

Primitive simplified(const Primitive& primitive, float share) {
    const size_t target = std::max<size_t>(12, size_t(float(primitive.triangles()) * share)) * 3;
    const auto reduce = [&](Primitive p) {
        p = welded(p);
        const std::vector<quint32> before = p.indices;
        p.indices.resize(meshopt_simplify(p.indices.data(), before.data(), before.size(), &p.positions[0][0],
                                          p.positions.size(), sizeof(QVector3D), std::min(target, before.size()), 0.05F,
                                          0, nullptr));
        return p.indices.empty() ? primitive : welded(p);
    };
    Primitive result = reduce(primitive);
    if (result.indices.size() <= target * 5 / 4 || primitive.normals.empty()) return result;
    // In a faceted model every edge is a seam between normals, and seams are kept. Without normals it stays faceted.
    Primitive faceted = primitive;
    faceted.normals.clear();
    for (Morph& morph : faceted.morphs) morph.normals.clear();
    faceted = reduce(faceted);
    return faceted.indices.size() < result.indices.size() * 4 / 5 ? faceted : result;
}

} // namespace quad
