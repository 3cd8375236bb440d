#pragma once

#include "runtime/assets/Shape.h"
#include "runtime/base/Progress.h"
#include "runtime/model/ProjectFile.h"

#include <mutex>

namespace quad {

/// Loads each model of a project once. Safe to use from several threads.
class ModelLibrary {
public:
    /// An empty reference gives a null shape, not an error.
    Result<ShapePtr> load(const ProjectFile& file, const ModelRef& model);
    /// Null where load() would fail.
    ShapePtr find(const ProjectFile& file, const ModelRef& model);
    /// Loads what a scene shows, so that find() will not have to. Returns what could not be loaded.
    QList<Error> preload(const ProjectFile& file, const Scene& scene, Progress& progress);
    bool isLoaded(const ProjectFile& file, const Scene& scene);

    /// Forgets failures, and models that nothing else holds.
    void trim();

private:
    static QString keyOf(const ProjectFile& file, const Asset& asset);

    std::mutex m_mutex;
    std::map<QString, Result<ShapePtr>> m_loaded;
};

/// A model in a scene: an object's, or on the map a college's.
struct SceneModel {
    ObjectId object;
    ModelRef model;
    QMatrix4x4 transform;
    bool solid = true;
    bool character = false;
    QString clip;
};

std::vector<SceneModel> modelsOf(const Project& project, const Scene& scene);

struct SceneHit {
    ObjectId object;
    QVector3D position;
    QVector3D normal;
    float distance = 0;
};

/// The nearest model along a ray that `accept` lets through.
std::optional<SceneHit> raycastScene(ModelLibrary& library, const ProjectFile& file, const Scene& scene, const Ray& ray,
                                     const std::function<bool(const SceneModel&)>& accept = {});

} // namespace quad
