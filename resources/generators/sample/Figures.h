#pragma once

#include "resources/generators/sample/Sketch.h"

namespace quad {

/// Draws the figure that chapters and exercises know by this name.
void drawFigure(QPainter& painter, const Hall& hall, const QString& name, const QRectF& place);

} // namespace quad
