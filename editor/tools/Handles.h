#pragma once

#include "editor/tools/Tool.h"

namespace quad {

/// Something on the selection that can be dragged. Drawing and hit-testing use the same list.
struct Handle {
    enum class Kind {
        Move,
        Lift,
        Turn,
        PatrolPoint,
        ZoneCorner,
        LinkEnd,
        Slide, ///< This and the next two: along or about the axis `index`.
        Ring,
        Stretch,
        Grow,
        NewPatrolPoint, ///< This and the next two: a new one, after `index`.
        NewZoneCorner,
        NewRoomCorner,
        ZoneMove,
        ZoneTurn,
        RoomCorner,
        Opening,
        BoxCorner,
    };
    Kind kind;
    QVector3D position;
    int index = 0;
    std::vector<QVector3D> line; ///< A shaft or a ring that can be grabbed anywhere.

    /// Whether it acts on the selection as a whole.
    bool transforms() const;
};

/// With `object` as the selection's main one. Later handles lie on top.
std::vector<Handle> handlesOf(const ToolContext& context, const Object& object);
std::optional<Handle> handleAt(const ToolContext& context, const ToolInput& input);
void drawHandles(const ToolContext& context, Overlay& overlay);

/// What the selection turns and grows about.
QVector3D pivotOf(const Document& document);
QVector3D axisVector(int axis);
QVector3D centreOf(const QList<QVector3D>& corners);

} // namespace quad
