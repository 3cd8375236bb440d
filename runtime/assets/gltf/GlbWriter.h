#pragma once

#include "runtime/assets/gltf/Draco.h"

#include <functional>

namespace quad {

/// Gives the compressed form of a primitive of mesh number `mesh`, or nothing to have it stored plain.
using PrimitiveEncoder = std::function<std::optional<DracoBlock>(int mesh, const Primitive&)>;

/// A self-contained GLB. The same model always gives the same bytes.
QByteArray writeGlb(const Model& model, const PrimitiveEncoder& encode = {});

} // namespace quad
