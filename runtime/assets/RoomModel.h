#pragma once

#include "runtime/assets/Model.h"
#include "runtime/model/Project.h"

namespace quad {

Model roomModel(const Room& room);

/// A low sun and a deep backdrop, against which a room's walls stand out.
Environment indoorLight();

} // namespace quad
