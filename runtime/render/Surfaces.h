#pragma once

#include "runtime/assets/Model.h"
#include "runtime/render/Qt3D.h"

#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>

#include <map>

namespace quad {

enum class Placing { Merged, Instanced, Skinned };

/// A Qt3D material, and the textures it keeps alive.
struct Surface {
    std::vector<std::shared_ptr<gl3d::QAbstractTexture>> textures;
    std::unique_ptr<gl3d::QMaterial> material;
};

using SurfacePtr = std::shared_ptr<Surface>;

/// Makes materials, sharing shaders and textures between them. A material lives as long as somebody holds it.
class Surfaces {
public:
    explicit Surfaces(core3d::QNode* owner) : m_owner(owner) {}

    /// Equal for materials that can share a draw.
    static quint64 keyOf(const Model& model, const Material& material);
    SurfacePtr shared(const Model& model, const Material& material, Placing placing, bool castsShadow);
    /// A material of its own, to which the caller may add parameters.
    SurfacePtr make(const Model& model, const Material& material, Placing placing, bool castsShadow);

private:
    gl3d::QEffect* effectFor(const Material& material, Placing placing, bool castsShadow);
    std::shared_ptr<gl3d::QAbstractTexture> textureFor(const Image& image, const TextureUse& use, bool colour);

    core3d::QNode* m_owner;
    std::map<QByteArray, gl3d::QEffect*> m_effects;
    std::map<quint64, std::weak_ptr<Surface>> m_surfaces;
    std::map<quint64, std::weak_ptr<gl3d::QAbstractTexture>> m_textures;
};

gl3d::QFilterKey* filterKey(Pass pass);
/// The sky and the smoothing of edges, for a triangle that covers the screen.
gl3d::QMaterial* screenMaterial(core3d::QNode* owner);
gl3d::QMaterial* overlayMaterial(core3d::QNode* owner, Pass pass, bool onTop);
gl3d::QMaterial* oceanMaterial(core3d::QNode* owner);
gl3d::QMaterial* fenceMaterial(core3d::QNode* owner);
gl3d::QAbstractTextureImage* textureImageOf(const QByteArray& png);

} // namespace quad
