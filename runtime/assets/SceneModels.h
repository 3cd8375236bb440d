#pragma once

#include "runtime/assets/Shape.h"
#include "runtime/model/Project.h"
#include "runtime/model/world/SceneFit.h"

namespace quad {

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
SceneModel modelOf(const Project& project, const SceneFit& fit, const Object& object);
std::vector<SceneModel> modelsOf(const Project& project, const Scene& scene);

struct SceneHit {
    ObjectId object;
    QVector3D position;
    QVector3D normal;
    float distance = 0;
};

std::optional<SceneHit> raycastModel(const Shape& shape, const SceneModel& shown, const Ray& ray);

} // namespace quad
