#pragma once

#include "editor/ui/shell/Workspace.h"

namespace quad {

/// Copies a file into the project in the background. `use` puts it to work, in the same undo step.
void importInto(Workspace& workspace, const QString& path, AssetKind kind,
                const std::function<void(const Asset&)>& use);

} // namespace quad
