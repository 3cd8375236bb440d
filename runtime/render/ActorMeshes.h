#pragma once

#include "runtime/render/Drawables.h"
#include "runtime/render/Meshes.h"
#include "runtime/render/Surfaces.h"

namespace quad {

/// Draws one actor. Skins and moving nodes are posed on the GPU from a palette of matrices; morphs, and skins
/// too large for a palette, on the CPU.
class ActorMeshes {
public:
    /// A uniform block of 16 KB is all that OpenGL 3.3 promises.
    static constexpr size_t paletteSize = 340;

    ActorMeshes(core3d::QEntity* root, Surfaces& surfaces, const Actor& actor);

    bool shows(const Actor& actor) const { return actor.shape == m_shape && mirrors(actor.transform) == m_mirrored; }

    void pose(const Actor& actor);

private:
    /// A run of palette entries: a skin's joints, or one node's matrix.
    struct Range {
        size_t palette, first;
        int skin, node;
        QMatrix4x4 instance;
    };

    struct Piece {
        int node;
        const Primitive* primitive;
        bool skinnedOnCpu;
        bool reversed;
        std::vector<float> weights;
        core3d::QBuffer* vertices = nullptr;
        SurfacePtr surface;
        std::unique_ptr<MeshEntity> entity;
    };

    Range rangeFor(int skin, int node, const QMatrix4x4& instance);
    VertexData verticesOf(const Piece& piece, const std::vector<QMatrix4x4>& world) const;
    void addPiece(Piece piece, const Range& range, Surfaces& surfaces, const std::vector<QMatrix4x4>& world);

    ShapePtr m_shape;
    bool m_mirrored;
    std::unique_ptr<core3d::QEntity> m_root;
    std::vector<core3d::QBuffer*> m_palettes;
    size_t m_used = paletteSize;
    std::vector<Range> m_ranges;
    std::vector<Piece> m_pieces;
};

} // namespace quad
