#pragma once

#include "runtime/assets/kit/Builder.h"
#include "runtime/model/world/Outdoors.h"

namespace quad {

/// `rings` are the building's outline and then its courtyards, at the height of the eaves, with the building on the
/// left of each. A shape that does not suit the footprint gives way to a hipped roof.
void addRoof(Builder& b, const Building& building, const std::vector<Polygon>& rings);

} // namespace quad
