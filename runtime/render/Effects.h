#pragma once

#include "runtime/assets/Seabed.h"
#include "runtime/render/Drawables.h"
#include "runtime/render/Meshes.h"

#include <Qt3DRender/QTexture>

namespace quad {

/// A grid over the screen, which shaders/ocean.vert lays on the water. It therefore has no edge, and its detail is
/// where the camera looks.
class OceanMesh {
public:
    explicit OceanMesh(core3d::QEntity* root) : m_root(root) {}

    void setShown(bool shown);
    void setSeabed(const Seabed& seabed);

private:
    void make();

    core3d::QEntity* m_root;
    MeshEntity* m_entity = nullptr;
    gl3d::QParameter *m_region = nullptr, *m_depths = nullptr;
    std::unique_ptr<gl3d::QTexture2D> m_texture;
};

class FenceMesh {
public:
    explicit FenceMesh(core3d::QEntity* root) : m_root(root) {}

    /// True if anything is or was shown.
    bool set(const std::optional<Fence>& fence);

private:
    core3d::QEntity* m_root;
    MeshEntity* m_entity = nullptr;
    core3d::QBuffer* m_vertices = nullptr;
};

} // namespace quad
