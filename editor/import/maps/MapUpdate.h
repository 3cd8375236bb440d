#pragma once

#include "runtime/model/Project.h"

namespace quad {

/// Notes every object and scene of a project as untouched since its import.
void noteImported(Project& project);

struct MapChanges {
    int added = 0, changed = 0, removed = 0;
    int kept = 0; ///< As staff have left them, although the map differs.

    QString inWords() const;
};

/// Takes in a later import with the same origin. What staff have changed, added or deleted stays so; and so does a
/// building or room that has left the map while a college, an inside or a task still needs it.
MapChanges updateFromMap(Project& project, const Project& fresh);

} // namespace quad
