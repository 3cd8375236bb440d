#pragma once

#include "editor/tools/Handles.h"
#include "runtime/nav/NavMesh.h"

namespace quad {

/// Marks for what has no model of its own, and characters' names. They do not depend on the camera.
void drawSceneMarks(const ToolContext& context, bool navigationOnly, Overlay& overlay);
/// The selection's zones, dimensions and routes. With a `mesh`, a route is drawn as it would be walked.
void drawSelectionMarks(const ToolContext& context, const NavMesh* mesh, Overlay& overlay);

} // namespace quad
