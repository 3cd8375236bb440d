#include "editor/bake/BakeInput.h"

#include "runtime/base/Hash.h"

namespace quad {

quint64 BakeModel::hash() const {
    return Hasher().add(shape->bakeHash()).bytes(transform.constData(), 16 * sizeof(float)).value();
}

quint64 BakeInput::hash() const {
    quint64 sum = 0;
    for (const BakeModel& model : models) sum += model.hash();
    return hashWith(sum);
}

quint64 BakeInput::hashWith(quint64 modelsHash) const {
    constexpr int bakerVersion = 2; // raised whenever the same input gives another mesh
    Hasher hasher;
    NavSettings::table([&](auto member, const Field&) { hasher.add(settings.*member); });
    hasher.add(bakerVersion, modelsHash).list(seeds);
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
        const Object* object = scene.find(shown.object);
        input.models.push_back({shape, shown.transform, object ? object->name : scene.name});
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
