#pragma once

#include "editor/bake/SceneBakes.h"
#include "editor/document/Document.h"
#include "editor/tools/Tool.h"
#include "editor/ui/shell/BusyBar.h"
#include "runtime/assets/ModelLibrary.h"

namespace quad {

/// What the panels of one editor window share.
struct Workspace {
    Document document;
    std::shared_ptr<ModelLibrary> library = std::make_shared<ModelLibrary>();
    std::shared_ptr<SceneBakes> bakes = std::make_shared<SceneBakes>();
    std::shared_ptr<ToolSettings> settings = std::make_shared<ToolSettings>();
    QHash<QString, int> opened; ///< Which item of each list in the inspector is unfolded.
    std::unique_ptr<BusyBar> busy = std::make_unique<BusyBar>();
};

/// The overlays of the scene view, from the bottom up.
enum OverlayLayer { GridLayer, NavMeshLayer, GizmoLayer, PathLayer, RouteLayer, SelectionLayer, SimulationLayer };

} // namespace quad
