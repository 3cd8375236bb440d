#pragma once

#include "runtime/assets/Overlay.h"
#include "runtime/wayfinding/Places.h"

namespace quad {

/// Arrows along the near part of a way, on the storey that it starts on. `seconds` makes them creep forwards.
void drawWayArrows(const Polygon& way, float lift, float seconds, Overlay& overlay);
/// The names of the rooms round the student on their storey, or of the buildings round them.
void drawPlaceNames(const std::vector<Place>& places, const Scene& scene, QVector3D student, Overlay& overlay);

} // namespace quad
