#pragma once

#include "editor/bake/BakeInput.h"

namespace quad {

/// Whether the bake leaves its model out, and takes only what blockedGroundOf() makes of it.
bool isBakedByOutline(const Object& object);
/// Drawn buildings, fences, private ways, the sea, and other water where no way crosses it. For a wheelchair, also
/// steps and the doors that it cannot pass.
std::vector<BakeVolume> blockedGroundOf(const Scene& scene, Profile profile);

} // namespace quad
