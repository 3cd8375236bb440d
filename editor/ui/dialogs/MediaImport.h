#pragma once

#include "editor/ui/shell/Workspace.h"

namespace quad {

/// Copies a file into the project in the background. `use` puts it to work, in the same undo step.
void importInto(Workspace& workspace, const QString& path, AssetKind kind,
                const std::function<void(const Asset&)>& use);

/// Replaces a recording of the project with one that every player can play. The old file stays, for undo.
void convertInProject(Workspace& workspace, AssetId recording);

} // namespace quad
