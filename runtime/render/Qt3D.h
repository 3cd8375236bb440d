#pragma once

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DCore/QTransform>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>

#include <memory>

namespace quad {

// For the sources of this layer only.
namespace core3d = Qt3DCore;
namespace gl3d = Qt3DRender;

/// The stages of a frame. A render pass names the one it belongs to.
enum class Pass { Shadow, Opaque, Sky, Blended, Fill, Lines, Smooth, Sea };

constexpr int shadowMapSize = 2048;

} // namespace quad
