#pragma once

#include "editor/bake/Baker.h"
#include "editor/publish/Problems.h"
#include "editor/publish/Statistics.h"

namespace quad {

struct Checked {
    QList<Problem> problems;              ///< Errors first.
    std::map<SceneId, NavMeshPtr> meshes; ///< Of the studios that could be baked.
    std::map<SceneId, QList<Statistic>> statistics;
};

/// Every rule, for the Problems panel and `quadrangle check` alike. It writes nothing, and remembers its bakes, so
/// that checking again after an edit is quick. One check at a time.
class Checker {
public:
    Result<Checked> check(ModelLibrary& library, const ProjectFile& file, Progress& progress);

private:
    struct Known {
        SceneIndex index;
        Baker baker;
        quint64 inputHash = 0;
        Result<Baked> baked;
    };

    void checkWalking(ModelLibrary& library, const ProjectFile& file, const Scene& scene, Progress& progress,
                      Checked& checked);

    std::map<SceneId, Known> m_scenes;
};

} // namespace quad
