#pragma once

#include "editor/tools/Tool.h"

namespace quad {

/// Something on the selected object that can be dragged. Drawing and hit-testing use the same list.
struct Handle {
    enum class Kind { Move, Lift, Turn, PatrolPoint, ZoneCorner, LinkEnd };

    Kind kind;
    QVector3D position;
    int index = 0;
};

std::vector<Handle> handlesOf(const ToolContext& context, const Object& object);

/// Marks for what has no model of its own, and the outline, route, zone and handles of the selection.
void drawGizmos(const ToolContext& context, bool navigationOnly, Overlay& overlay);

} // namespace quad
