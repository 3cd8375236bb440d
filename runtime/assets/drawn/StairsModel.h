#pragma once

#include "runtime/assets/Model.h"
#include "runtime/model/world/Indoors.h"

namespace quad {

/// Of stairs that have been fitted.
Model stairsModel(const Stairs& stairs);
Model liftModel(const FittedLift& lift);

} // namespace quad
