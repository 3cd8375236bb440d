#include "editor/bake/BakeInput.h"

#include "runtime/base/Hash.h"

namespace quad {

quint64 BakeModel::hash() const {
    return Hasher().add(shape->bakeHash()).bytes(transform.constData(), 16 * sizeof(float)).value();
}

quint64 hashOf(const NavSettings& settings) {
    Hasher hasher;
    NavSettings::table([&](auto member, const Field&) { hasher.add(settings.*member); });
    return hasher.value();
}

quint64 BakeInput::hash() const {
    quint64 unordered = 0;
    for (const BakeModel& model : models) unordered += model.hash();
    Hasher hasher;
    hasher.add(hashOf(settings), unordered).list(seeds);
    for (const BakeVolume& v : volumes)
        hasher.add(v.foot, v.size, v.heading, v.area ? v.area->cost : 0.0F, v.area && v.area->staffOnly);
    for (const OffMeshLink& link : links) hasher.add(link.from, link.to, link.twoWay);
    return hasher.value();
}

Result<BakeInput> gatherBakeInput(ModelLibrary& library, const ProjectFile& file, const Scene& scene, Profile profile) {
    BakeInput input{profile == Profile::Walking ? scene.navigation : scene.navigation.stepFree()};
    std::map<std::tuple<AssetId, QString, quint64>, ShapePtr> shapes;
    for (const SceneModel& shown : modelsOf(file.project, scene)) {
        if (!shown.solid) continue;
        ShapePtr& shape = shapes[{shown.model.asset, shown.model.kit, shown.model.recipeHash}];
        if (!shape) {
            const auto loaded = library.load(file, shown.model);
            if (!loaded) return loaded.error();
            shape = *loaded;
        }
        input.models.push_back({shape, shown.transform});
    }
    for (const ObjectPtr& object : scene.objects) {
        if (object->as<Spawn>()) input.seeds.push_back(object->position);
        if (const auto* link = object->as<NavLink>(); link && (profile == Profile::Walking || link->stepFree))
            input.links.push_back({object->position, link->end, link->twoWay});
        if (const auto* volume = object->as<NavVolume>()) {
            BakeVolume& baked =
                input.volumes.emplace_back(BakeVolume{object->position, volume->size, object->rotation.y()});
            if (volume->effect != VolumeEffect::Block)
                baked.area = volume->effect == VolumeEffect::Cost ? NavArea{volume->cost} : NavArea{1, true};
        }
    }
    return input;
}

} // namespace quad
