#pragma once

#include "runtime/assets/Overlay.h"
#include "runtime/geometry/Camera.h"
#include "runtime/render/Meshes.h"

namespace quad {

/// Draws the triangles and lines of numbered overlays; higher numbers go on top.
class OverlayMeshes {
public:
    explicit OverlayMeshes(core3d::QEntity* root);
    void set(int layer, const Overlay& overlay);
    /// Qt3D orders draws only by distance, so each layer is given one.
    void stack(const Camera& camera);

private:
    enum Kind { Fill, Lines, TopLines, KindCount };

    struct Drawn {
        std::unique_ptr<MeshEntity> entity;
        core3d::QBuffer* buffer = nullptr;
        size_t corners = 0;
    };

    void upload(int layer, Kind kind, const QByteArray& bytes, size_t corners);

    core3d::QEntity* m_root;
    std::array<gl3d::QMaterial*, KindCount> m_materials;
    std::map<std::pair<Kind, int>, Drawn> m_drawn;
};

} // namespace quad
