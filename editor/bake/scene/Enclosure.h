#pragma once

#include "editor/bake/BakeInput.h"
#include "editor/bake/scene/PlacedGeometry.h"

namespace quad {

/// A closed shape that can be seen from inside and has a spawn point in it is a room, whichever way its faces point.
std::vector<int> inhabitedShells(const BakeInput& input, const BakeGeometry& geometry, const QMatrix4x4& transform);

/// Decides whether the largest shell of a scene is its sky, or its one room. `rest` bounds everything else.
void judgeEnclosure(const BakeInput& input, const BakeGeometry& geometry, const QMatrix4x4& transform, const Box& rest,
                    ShellUse& use);

} // namespace quad
