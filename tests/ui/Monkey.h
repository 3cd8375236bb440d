#pragma once

#include "runtime/model/ProjectFile.h"

#include <functional>

namespace quad {

struct Rampage {
    int actions = 0;
    int plays = 0;         ///< Times that the editor's player was running.
    int interruptions = 0; ///< Times that the window was closed during an import, a bake or loading.
    QSet<QString> touched; ///< The kinds and names of the controls that were used.
};

/// Seeded random input to whatever is on top. Files are only ever chosen inside the project's own folder, and
/// nothing is exported or sent. An action that takes two minutes aborts the program. `each` gets the count so far.
Rampage rampageInEditor(const ProjectFile& file, quint64 seed, int actions, const std::function<void(int)>& each = {});
Rampage rampageInPlayer(const ProjectFile& file, quint64 seed, int actions, const std::function<void(int)>& each = {});

} // namespace quad
