#pragma once

#include "editor/tools/Tool.h"
#include "runtime/nav/NavMesh.h"

namespace quad {

namespace ink {
constexpr QColor stopping{255, 82, 82}, trigger{64, 120, 255}, aggro{255, 214, 10}, maxFollow{140, 220, 255},
    currentPath{255, 225, 60};
}

/// A labelled ring for each distance that matters in this mode.
void drawRanges(const Character& character, CharacterMode mode, QVector3D position, Overlay& overlay);

/// The zone, or the route from `position` on. With a `mesh`, legs follow the real path, and those without one are red.
void drawPatrol(const Character& character, QVector3D position, const NavMesh* mesh, int currentPoint,
                Overlay& overlay);

} // namespace quad
