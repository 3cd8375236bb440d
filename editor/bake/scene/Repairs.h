#pragma once

#include "editor/bake/scene/PlacedGeometry.h"

namespace quad {

// Each changes the faces of a model to what its author plainly meant.

/// A speck is a piece of a few centimetres that floats away from the rest of its model, as scans have them.
void ignoreSpecks(PlacedGeometry& placed, const QMatrix4x4& transform);

/// A level patch that faces down is floor if it continues a floor, if it is wound against the faces round it, if it is
/// the ground of a room, or if it is the top of a slab that is inside out. Any other is a ceiling.
void turnReversedFaces(PlacedGeometry& placed, const QMatrix4x4& transform, const BakeGrid& grid);

/// Marks the open sides that form a small ring with the floor outside it.
void closeSmallHoles(PlacedGeometry& placed, const BakeGrid& grid);

} // namespace quad
