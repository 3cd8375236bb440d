#pragma once

#include "runtime/assets/Model.h"

namespace quad {

/// Joins vertices that are alike in every attribute, and drops unused ones.
Primitive welded(const Primitive& primitive);

/// Aims at `share` of the triangles, moving the surface by no more than 5% of its size.
Primitive simplified(const Primitive& primitive, float share);

} // namespace quad
