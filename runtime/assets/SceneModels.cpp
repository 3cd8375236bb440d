#include "runtime/assets/SceneModels.h"

namespace quad {

SceneModel modelOf(const Project& project, const SceneFit& fit, const Object& object) {
    if (const College* college = object.as<Anchor>() ? project.collegeAt(object.id) : nullptr)
        return {object.id, college->building(), college->transform(object)};
    if (const auto* prop = object.as<Prop>())
        return {object.id, object.model(), object.transform(), prop->solid, false, prop->clip};
    const bool character = object.as<Character>() != nullptr, upright = object.as<Stairs>() || object.as<LiftShaft>();
    return {object.id, fit.modelOf(object), upright ? object.uprightTransform() : object.transform(),
            !character && !object.as<FloorPlan>(), character};
}

std::vector<SceneModel> modelsOf(const Project& project, const Scene& scene) {
    const SceneFit fit(scene);
    std::vector<SceneModel> models;
    for (const ObjectPtr& object : scene.objects)
        if (SceneModel shown = modelOf(project, fit, *object); shown.model) models.push_back(std::move(shown));
    return models;
}

std::optional<SceneHit> raycastModel(const Shape& shape, const SceneModel& shown, const Ray& ray) {
    bool invertible = false;
    const QMatrix4x4 inverse = shown.transform.inverted(&invertible);
    const auto hit =
        invertible ? shape.raycast({inverse.map(ray.origin), inverse.mapVector(ray.direction)}) : std::nullopt;
    if (!hit) return {};
    return SceneHit{shown.object, ray.at(hit->distance), unit(normalTransform(shown.transform).mapVector(hit->normal)),
                    hit->distance};
}

} // namespace quad
