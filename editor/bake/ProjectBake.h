#pragma once

#include "editor/bake/Baker.h"

namespace quad {

/// The scene's stored navmesh if it was made from the same input; otherwise a new one.
Result<Baked> loadOrBake(ModelLibrary& library, const ProjectFile& file, const Scene& scene, Progress& progress,
                         Profile profile = Profile::Walking, int threads = 0);
/// Also stores new ones for both profiles in the project's folder, where the player looks for them. Returns the one
/// for walking.
Result<Baked> bakeAndStore(ModelLibrary& library, const ProjectFile& file, const Scene& scene, Progress& progress,
                           int threads = 0);

} // namespace quad
