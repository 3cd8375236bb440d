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
    Result<ShapePtr> generate(const ProjectFile& file, const ModelRef& model);

    std::mutex m_mutex;
    std::map<QString, Result<ShapePtr>> m_loaded;
    /// A drag makes a new room or island at every step, so only the latest are kept once nothing else holds them.
    std::map<quint64, std::weak_ptr<const Shape>> m_generated;
    std::deque<ShapePtr> m_latest;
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

/// Its model is empty if the object shows none.
SceneModel modelOf(const Project& project, const Object& object);
std::vector<SceneModel> modelsOf(const Project& project, const Scene& scene);

struct SceneHit {
    ObjectId object;
    QVector3D position;
    QVector3D normal;
    float distance = 0;
};

std::optional<SceneHit> raycastModel(const Shape& shape, const SceneModel& shown, const Ray& ray);
/// The nearest model along a ray that `accept` lets through.
std::optional<SceneHit> raycastScene(ModelLibrary& library, const ProjectFile& file, const Scene& scene, const Ray& ray,
                                     const std::function<bool(const SceneModel&)>& accept = {});

} // namespace quad
