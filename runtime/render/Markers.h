#pragma once

#include "runtime/assets/Overlay.h"
#include "runtime/geometry/Camera.h"

#include <QPainter>

namespace quad {

/// Paints symbols and their labels. A label that would cover an earlier one is moved up, or left out.
void paintMarkers(QPainter& painter, const std::vector<const Overlay::Marker*>& markers, const Camera& camera,
                  QSize size);

} // namespace quad
