#pragma once

#include "editor/document/Document.h"
#include "editor/ui/BusyBar.h"
#include "runtime/assets/ModelLibrary.h"

namespace quad {

/// What the panels of one editor window share.
struct Workspace {
    Document document;
    std::shared_ptr<ModelLibrary> library = std::make_shared<ModelLibrary>();
    BusyBar* busy = nullptr;
};

/// The overlays of the scene view, from the bottom up.
enum OverlayLayer { GridLayer, NavMeshLayer, GizmoLayer, PathLayer };

} // namespace quad
