#pragma once

#include "runtime/assets/Model.h"
#include "runtime/model/world/Outdoors.h"

namespace quad {

/// None of it is baked: the bake blocks its footprint instead, which leaves no floor on its roof or within its walls.
Model buildingModel(const Building& building);

} // namespace quad
