#pragma once

#include "editor/bake/SceneBakes.h"
#include "editor/check/Problems.h"
#include "editor/check/Statistics.h"
#include "runtime/wayfinding/RouteFinder.h"

namespace quad {

struct Checked {
    QList<Problem> problems;                              ///< Errors first.
    std::map<SceneId, NavMeshPtr> meshes, stepFreeMeshes; ///< Of the scenes that could be baked.
    std::map<SceneId, QList<Statistic>> statistics;
    RouteFinderPtr routes; ///< Over those meshes. It uses the library that the check was given.
};

/// Every rule, for the Problems panel and `quadrangle check` alike. It writes nothing, and remembers its bakes, so
/// that checking again after an edit is quick. One check at a time.
class Checker {
public:
    explicit Checker(std::shared_ptr<SceneBakes> bakes = std::make_shared<SceneBakes>()) : m_bakes(std::move(bakes)) {}

    Result<Checked> check(ModelLibrary& library, const ProjectFile& file, Progress& progress);

private:
    void checkWalking(ModelLibrary& library, const ProjectFile& file, const Scene& scene, Progress& progress,
                      Checked& checked);

    std::shared_ptr<SceneBakes> m_bakes;
    std::map<SceneId, SceneIndex> m_indexes;
};

} // namespace quad
