#include "runtime/render/ActorMeshes.h"

namespace quad {

ActorMeshes::ActorMeshes(core3d::QEntity* root, Surfaces& surfaces, const Actor& actor)
    : m_shape(actor.shape), m_mirrored(mirrors(actor.transform)), m_root(std::make_unique<core3d::QEntity>(root)) {
    const Model& model = m_shape->model();
    const auto world = actor.pose.worldMatrices(model);
    for (int n = 0; n < int(model.nodes.size()); ++n) {
        const Node& node = model.nodes[n];
        if (node.mesh < 0 || !isDrawn(node.role)) continue;
        for (const Primitive& primitive : model.meshes[node.mesh].primitives) {
            const bool skinned = node.skin >= 0 && !primitive.joints.empty(),
                       onCpu = skinned && model.skins[node.skin].joints.size() > paletteSize;
            for (const Trs& instance : skinned || node.instances.empty() ? std::vector<Trs>(1) : node.instances) {
                const QMatrix4x4 rest = skinned ? skinMatrix(primitive, 0, jointMatrices(model.skins[node.skin], world))
                                                : world[n] * instance.matrix();
                addPiece({n, &primitive, onCpu, m_mirrored != mirrors(rest), actor.pose.weights[n]},
                         rangeFor(skinned && !onCpu ? node.skin : -1, skinned ? -1 : n, instance.matrix()), surfaces,
                         world);
            }
        }
    }
}

ActorMeshes::Range ActorMeshes::rangeFor(int skin, int node, const QMatrix4x4& instance) {
    for (const Range& range : m_ranges)
        if (range.skin == skin && range.node == node && range.instance == instance) return range;
    const size_t size = skin < 0 ? 1 : m_shape->model().skins[skin].joints.size();
    if (m_used + size > paletteSize) {
        m_palettes.push_back(new core3d::QBuffer(m_root.get()));
        m_palettes.back()->setUsage(core3d::QBuffer::DynamicDraw);
        m_used = 0;
    }
    m_used += size;
    return m_ranges.emplace_back(Range{m_palettes.size() - 1, m_used - size, skin, node, instance});
}

VertexData ActorMeshes::verticesOf(const Piece& piece, const std::vector<QMatrix4x4>& world) const {
    const Model& model = m_shape->model();
    Primitive posed = *piece.primitive;
    applyMorphs(posed, piece.weights);
    if (piece.skinnedOnCpu) applySkin(posed, jointMatrices(model.skins[model.nodes[piece.node].skin], world));
    VertexData data;
    data.append(posed, model.materialOf(posed), {}, piece.reversed);
    return data;
}

void ActorMeshes::addPiece(Piece piece, const Range& range, Surfaces& surfaces, const std::vector<QMatrix4x4>& world) {
    const Primitive& p = *piece.primitive;
    piece.surface = surfaces.make(m_shape->model(), m_shape->model().materialOf(p), Placing::Skinned, false);
    piece.surface->material->addParameter(
        new gl3d::QParameter("Palette", QVariant::fromValue(m_palettes[range.palette])));
    piece.entity = std::make_unique<MeshEntity>(m_root.get(), piece.surface->material.get());
    const VertexData data = verticesOf(piece, world);
    std::vector<QVector4D> skinning;
    for (size_t v = 0; v < data.vertices.size(); ++v) {
        const size_t source = p.normals.empty() ? p.indices[v] : v;
        const Joints joints = range.skin < 0 ? Joints() : p.joints[source];
        skinning.push_back(QVector4D(joints[0], joints[1], joints[2], joints[3]) +
                           QVector4D(1, 1, 1, 1) * float(range.first));
        skinning.push_back(range.skin < 0 ? QVector4D(1, 0, 0, 0) : p.weights[source]);
    }
    MeshEntity& entity = *piece.entity;
    piece.vertices = makeBuffer(data.vertices, &entity);
    entity.addModel(piece.vertices, data.vertices.size(), makeBuffer(data.indices, &entity), data.indices.size());
    entity.addAttributes(makeBuffer(skinning, &entity), {{"joints", 4}, {"weights", 4}}, data.vertices.size());
    entity.finish(data.indices.size(), {});
    m_pieces.push_back(std::move(piece));
}

void ActorMeshes::pose(const Actor& actor) {
    const Model& model = m_shape->model();
    const auto world = actor.pose.worldMatrices(model);
    std::vector<std::vector<QVector4D>> palettes(m_palettes.size());
    for (const Range& range : m_ranges) {
        if (range.skin < 0)
            appendRows(palettes[range.palette],
                       range.node < 0 ? actor.transform : actor.transform * world[range.node] * range.instance);
        else
            for (const QMatrix4x4& joint : jointMatrices(model.skins[range.skin], world))
                appendRows(palettes[range.palette], actor.transform * joint);
    }
    for (size_t i = 0; i < palettes.size(); ++i) {
        palettes[i].resize(3 * paletteSize);
        m_palettes[i]->setData(bytesOf(palettes[i]));
    }
    const Box bounds = m_shape->bounds().mapped(actor.transform);
    for (Piece& piece : m_pieces) {
        if (model.materialOf(*piece.primitive).alpha == AlphaMode::Blend) piece.entity->sortAt(bounds.centre());
        if (!piece.skinnedOnCpu && piece.weights == actor.pose.weights[piece.node]) continue;
        piece.weights = actor.pose.weights[piece.node];
        piece.vertices->setData(bytesOf(verticesOf(piece, world).vertices));
    }
}

} // namespace quad
