#pragma once

#include "editor/publish/Bundler.h"
#include "runtime/model/ProjectFile.h"

namespace quad {

/// Writes what students find beside the player: the guide, the credits, the icon and a launcher with the course's name.
Status writeExportNotes(const ProjectFile& course, const Bundler& bundler, const QDir& package);

} // namespace quad
