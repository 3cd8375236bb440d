#pragma once

#include "editor/ui/shell/Workspace.h"

namespace quad {

/// Asks what to export and where, exports with progress, and reports the result. The edition and the credits are
/// edited in the workspace's document.
void askToExport(QWidget* parent, Workspace& workspace, const std::function<void()>& exported = {});

} // namespace quad
