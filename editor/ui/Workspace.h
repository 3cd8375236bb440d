#pragma once

#include "editor/document/Document.h"
#include "editor/tools/Tool.h"
#include "editor/ui/BusyBar.h"
#include "runtime/assets/ModelLibrary.h"
#include "runtime/nav/NavMesh.h"

namespace quad {

/// What the panels of one editor window share.
struct Workspace {
    Document document;
    std::shared_ptr<ModelLibrary> library = std::make_shared<ModelLibrary>();
    BusyBar* busy = nullptr;
    std::shared_ptr<ToolSettings> settings = std::make_shared<ToolSettings>();
    QHash<QString, int> opened;           ///< Which item of each list in the inspector is unfolded.
    std::map<SceneId, NavMeshPtr> meshes; ///< As the last check baked them.
};

/// The overlays of the scene view, from the bottom up.
enum OverlayLayer { GridLayer, NavMeshLayer, GizmoLayer, PathLayer, SelectionLayer, SimulationLayer };

} // namespace quad
