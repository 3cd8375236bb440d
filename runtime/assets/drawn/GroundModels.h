#pragma once

#include "runtime/assets/Model.h"
#include "runtime/model/world/Indoors.h"
#include "runtime/model/world/Outdoors.h"

#include <QImage>

namespace quad {

// Of all this, only mainland is baked. Coats lie a few centimetres above the ground, each kind at its own height.

/// The height of the highest coat.
constexpr float groundCoats = 0.07F;

QRgb colourOf(Cover cover);
QRgb colourOf(WayKind kind);
Model areaModel(const GroundArea& area);
Model wayModel(const Way& way);
/// Its paper is nearly clear, so that both the plan and what has been traced can be seen.
Model floorPlanModel(const FloorPlan& plan, const QImage& picture);

} // namespace quad
