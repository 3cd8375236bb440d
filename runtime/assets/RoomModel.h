#pragma once

#include "runtime/assets/Model.h"
#include "runtime/model/Recipe.h"

namespace quad {

Model roomModel(const Room& room);

} // namespace quad
