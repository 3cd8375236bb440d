#pragma once

#include "runtime/model/Project.h"

#include <QPainter>

namespace quad {

/// Draws the ground, the buildings, and the rooms, stairs and lifts of one storey from above, with lines that keep
/// their width. The painter's units must be metres, with the scene's Z for its y.
void paintPlan(QPainter& painter, const Scene& scene, int storey);
QPolygonF inPlan(std::span<const QVector3D> points);
/// From metres to a page or a widget, showing all of `shown` in the middle of `frame`.
QTransform planTransform(const Box& shown, const QRectF& frame);

} // namespace quad
