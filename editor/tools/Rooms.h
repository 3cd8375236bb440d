#pragma once

#include "editor/tools/Tool.h"

namespace quad {

// Geometry shared by the tools that draw and edit rooms. Points are in the room's own space.

/// Walls keep to a quarter-metre grid unless Ctrl is held.
inline float wallStep(const ToolInput& input) {
    return input.control ? 0.01F : 0.25F;
}

/// Where the next corner goes: a wall that is nearly square to the grid or to the wall before is made so, and so is
/// the wall that would close the room.
QVector3D squaredCorner(const QList<QVector3D>& corners, QVector3D wanted);

/// Labels each side with its length.
void drawDimensions(const QList<QVector3D>& corners, bool closed, Overlay& overlay);

} // namespace quad
