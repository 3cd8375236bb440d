#pragma once

#include "editor/ui/scene/SceneView.h"

namespace quad {

/// Asks for a PDF or a picture, lays it under the storey being edited, and goes on to its scale.
void askForPlan(Workspace& workspace, SceneView& view);
void startScalingPlan(SceneView& view);

} // namespace quad
