#pragma once

#include "runtime/render/Drawables.h"
#include "runtime/render/Meshes.h"
#include "runtime/render/Surfaces.h"

namespace quad {

/// Draws what stands still in few calls. Small parts are merged, by material and by square of the map; large or
/// much-repeated ones are instanced. An edit rebuilds only the batches whose content changed.
class StaticBatches {
public:
    StaticBatches(core3d::QEntity* root, Surfaces& surfaces) : m_root(root), m_surfaces(surfaces) {}

    /// True if anything changed. Without `batch`, each part gets a draw of its own, for comparison.
    bool set(const std::vector<Placement>& placements, bool batch);
    /// Leaves out the batches that lie outside the view and outside any shadow map that is to be drawn, and in a large
    /// scene the fine detail that is far from the eye. Returns how many are drawn.
    int cull(const QMatrix4x4& viewProjection, QVector3D eye, const std::optional<QMatrix4x4>& shadowProjection);

    const Box& shadowCasters() const { return m_casters; }

private:
    struct Member {
        const Placement* placement;
        const Part* part;
        QMatrix4x4 transform;
    };

    struct Group {
        bool instanced = false, fine = false;
        quint64 content = 0;
        Box bounds;
        std::vector<Member> members;
    };

    /// One primitive's buffers, shared by the batches that instance it.
    struct Buffers {

        std::unique_ptr<core3d::QNode> node;
        core3d::QBuffer *vertices, *indices;
        size_t vertexCount, indexCount;
    };

    struct Batch {
        quint64 content = 0;
        Box bounds;
        bool fine = false;
        std::vector<ShapePtr> shapes; ///< Held, so that the addresses in `content` stay unique.
        SurfacePtr surface;
        std::shared_ptr<Buffers> buffers;
        std::unique_ptr<MeshEntity> entity;
    };

    std::unordered_map<quint64, Group> group(const std::vector<Placement>& placements, bool batch);
    std::unique_ptr<Batch> build(const Group& group);
    std::shared_ptr<Buffers> upload(const VertexData& data);

    core3d::QEntity* m_root;
    Surfaces& m_surfaces;
    std::map<std::pair<const Primitive*, bool>, std::weak_ptr<Buffers>> m_instanced;
    std::unordered_map<quint64, std::unique_ptr<Batch>> m_batches;
    Box m_casters;
};

} // namespace quad
