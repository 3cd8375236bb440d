#include "runtime/render/StaticBatches.h"

#include "runtime/assets/kit/Builder.h"
#include "runtime/base/Hash.h"

namespace quad {

namespace {
constexpr size_t largestMergedPart = 4000, mostMergedCopies = 250'000;          // triangles
constexpr float largeScene = 600, largestFineModel = 20, fineDetailRange = 260; // metres

bool outsideView(const Box& box, const QMatrix4x4& viewProjection) {
    int outsideAll = 0x1F;
    for (int i = 0; i < 8 && outsideAll; ++i) {
        const QVector4D p = viewProjection * QVector4D(box.corner(i), 1);
        outsideAll &= (p.x() < -p.w()) | (p.x() > p.w()) << 1 | (p.y() < -p.w()) << 2 | (p.y() > p.w()) << 3 |
                      (p.z() < -p.w()) << 4;
    }
    return outsideAll != 0;
}
} // namespace

std::unordered_map<quint64, StaticBatches::Group> StaticBatches::group(const std::vector<Placement>& placements,
                                                                       bool batch) {
    struct Use {
        size_t triangles = 0;
        quint64 material = 0;
    };

    std::unordered_map<const Primitive*, Use> uses;
    m_casters = {};
    for (const Placement& placement : placements) {
        if (placement.castsShadow) m_casters.add(placement.shape->bounds().mapped(placement.transform));
        for (const Part& part : placement.shape->parts()) {
            Use& use = uses[part.primitive];
            if (use.triangles == 0)
                use.material =
                    Surfaces::keyOf(placement.shape->model(), placement.shape->model().materialOf(*part.primitive));
            use.triangles += part.primitive->triangles();
        }
    }
    // A few squares across the scene: enough to cull by, and few enough that draw calls do not count.
    const bool large = std::max(m_casters.size().x(), m_casters.size().z()) > largeScene;
    const float wholeSquare =
        std::exp2(std::ceil(std::log2(std::max({m_casters.size().x() / 6, m_casters.size().z() / 6, 8.0F}))));
    std::unordered_map<quint64, Group> groups;
    for (const Placement& placement : placements)
        for (const Part& part : placement.shape->parts()) {
            if (!isDrawn(part.role)) continue;
            const QMatrix4x4 transform = placement.transform * part.transform;
            const Box bounds = part.bounds.mapped(transform);
            const Use use = uses[part.primitive];
            const quint64 content =
                Hasher().add(part.primitive).bytes(transform.constData(), 16 * sizeof(float)).value();
            // Translucent parts are sorted by distance, so each keeps its own draw unless there are very many.
            const bool fine = large && (placement.shape->model().nodes[part.node].name == fineDetail ||
                                        (bounds.size().length() < largestFineModel && placement.castsShadow &&
                                         placement.shape->parts().size() == 1));
            const float square = std::min(wholeSquare, fine ? 128.0F : 512.0F);
            const bool many = use.triangles > mostMergedCopies;
            const bool alone =
                !batch || (placement.shape->model().materialOf(*part.primitive).alpha == AlphaMode::Blend &&
                           use.triangles < 500 * part.primitive->triangles());
            const bool instanced = alone || many || part.primitive->triangles() > largestMergedPart;
            Hasher key;
            key.add(use.material, placement.castsShadow, placement.storey, fine,
                    std::floor(bounds.centre().x() / square), std::floor(bounds.centre().z() / square),
                    alone ? content : 0);
            if (instanced) key.add(part.primitive, mirrors(transform));
            Group& group = groups[key.value()];
            group.instanced = instanced;
            group.fine = fine;
            group.content += content;
            group.bounds.add(bounds);
            group.members.push_back({&placement, &part, transform});
        }
    return groups;
}

std::shared_ptr<StaticBatches::Buffers> StaticBatches::upload(const VertexData& data) {
    auto* node = new core3d::QNode(m_root);
    return std::make_shared<Buffers>(Buffers{std::unique_ptr<core3d::QNode>(node), makeBuffer(data.vertices, node),
                                             makeBuffer(data.indices, node), data.vertices.size(),
                                             data.indices.size()});
}

std::unique_ptr<StaticBatches::Batch> StaticBatches::build(const Group& group) {
    auto batch = std::make_unique<Batch>(Batch{group.content, group.bounds, group.fine});
    const auto materialOf = [](const Member& member) -> const Material& {
        return member.placement->shape->model().materialOf(*member.part->primitive);
    };
    const Member& first = group.members.front();
    batch->surface =
        m_surfaces.shared(first.placement->shape->model(), materialOf(first),
                          group.instanced ? Placing::Instanced : Placing::Merged, first.placement->castsShadow);
    batch->entity = std::make_unique<MeshEntity>(m_root, batch->surface->material.get());
    VertexData data;
    std::vector<QVector4D> rows;
    for (const Member& member : group.members) {
        if (std::ranges::count(batch->shapes, member.placement->shape) == 0)
            batch->shapes.push_back(member.placement->shape);
        if (group.instanced)
            appendRows(rows, member.transform);
        else
            data.append(*member.part->primitive, materialOf(member), member.transform, mirrors(member.transform));
    }
    if (group.instanced) {
        std::weak_ptr<Buffers>& known = m_instanced[{first.part->primitive, mirrors(first.transform)}];
        if (known.expired()) data.append(*first.part->primitive, materialOf(first), {}, mirrors(first.transform));
        known = batch->buffers = known.expired() ? upload(data) : known.lock();
        batch->entity->addAttributes(makeBuffer(rows, batch->entity.get()), {{"row0", 4}, {"row1", 4}, {"row2", 4}},
                                     group.members.size(), true);
    } else {
        batch->buffers = upload(data);
    }
    const Buffers& buffers = *batch->buffers;
    batch->entity->addModel(buffers.vertices, buffers.vertexCount, buffers.indices, buffers.indexCount);
    batch->entity->finish(buffers.indexCount, group.bounds, group.instanced ? group.members.size() : 1);
    return batch;
}

bool StaticBatches::set(const std::vector<Placement>& placements, bool batch) {
    const auto groups = group(placements, batch);
    bool changed = false;
    for (const auto& [key, group] : groups) {
        auto& built = m_batches[key];
        if (built && built->content == group.content) continue;
        built = build(group);
        changed = true;
    }
    changed |= std::erase_if(m_batches, [&](const auto& entry) { return !groups.contains(entry.first); }) > 0;
    std::erase_if(m_instanced, [](const auto& entry) { return entry.second.expired(); });
    return changed;
}

int StaticBatches::cull(const QMatrix4x4& viewProjection, QVector3D eye,
                        const std::optional<QMatrix4x4>& shadowProjection) {
    int drawn = 0;
    for (const auto& [key, batch] : m_batches) {
        const Box& box = batch->bounds;
        // From high up, nothing near hides what is further off.
        const bool tooFar = batch->fine && box.distanceTo(eye) > std::max(fineDetailRange, 3 * eye.y());
        batch->entity->setEnabled(!tooFar && (!outsideView(box, viewProjection) ||
                                              (shadowProjection && !outsideView(box, *shadowProjection))));
        drawn += batch->entity->isEnabled();
    }
    return drawn;
}

} // namespace quad
