#pragma once

#include "runtime/assets/Model.h"
#include "runtime/model/Project.h"

namespace quad {

Model roomModel(const FittedRoom& fitted);

} // namespace quad
