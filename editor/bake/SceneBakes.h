#pragma once

#include "editor/bake/Baker.h"

#include <mutex>

namespace quad {

/// The navmeshes of one project's scenes, for checking, showing, simulating and playing alike. It remembers each
/// scene's tiles, so that baking after an edit is quick. Any thread may use it; bakes of one scene take turns.
class SceneBakes {
public:
    /// The last bake, if it was made from the same input; otherwise a new one.
    Result<Baked> bake(SceneId scene, const BakeInput& input, Progress& progress, Profile profile = Profile::Walking);
    /// For walking. It does not wait. Null if there has been no bake, or the last one failed.
    NavMeshPtr latest(SceneId scene) const;
    void forget(SceneId scene);
    void forgetDeleted(const Project& project);

private:
    struct Entry {
        std::timed_mutex turn;
        Baker baker;
        quint64 inputHash = 0;
        Result<Baked> baked;
        NavMeshPtr latest; ///< Guarded by m_mutex, and the rest by `turn`.
    };

    mutable std::mutex m_mutex;
    std::map<std::pair<SceneId, Profile>, std::shared_ptr<Entry>> m_entries;
};

} // namespace quad
