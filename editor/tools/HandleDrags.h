#pragma once

#include "editor/tools/Handles.h"

namespace quad {

/// Moves the selection over the floor, as if it were held at `grabbed`.
std::unique_ptr<Drag> slideSelection(const ToolContext& context, QVector3D grabbed);
/// For a handle that transforms().
std::unique_ptr<Drag> transformSelection(const ToolContext& context, const Handle& handle, const ToolInput& start);
/// For any other: it moves a point, a corner or an opening of the selected object.
std::unique_ptr<Drag> reshapeSelection(const ToolContext& context, const Handle& handle);
/// Removes the point, corner or opening that a handle stands for, unless too few would be left.
void removeAtHandle(Document& document, const Handle& handle);

/// Turns the selection about its pivot, and `carried` with it.
Document::Change turnSelection(QVector3D pivot, int axis, float degrees, const QList<ObjectId>& carried = {});

} // namespace quad
