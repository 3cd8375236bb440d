#include "editor/bake/BakeInput.h"

#include "editor/bake/BlockedGround.h"
#include "runtime/base/Hash.h"
#include "runtime/wayfinding/Doors.h"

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
    constexpr int bakerVersion = 3; // raised whenever the same input gives another mesh
    Hasher hasher;
    NavSettings::table([&](auto member, const Field&) { hasher.add(settings.*member); });
    hasher.add(bakerVersion, modelsHash).list(seeds);
    for (const BakeVolume& v : volumes)
        hasher.add(v.foot, v.height, v.area ? v.area->cost : 0.0F, v.area && v.area->staffOnly);
    for (const OffMeshLink& link : links) hasher.add(link.from, link.to, link.twoWay);
    return hasher.value();
}

BakeVolume BakeVolume::box(QVector3D foot, QVector3D size, float heading, std::optional<NavArea> area) {
    const QVector3D ahead = facing(heading) * size.z() / 2, aside = cross(up, facing(heading)) * size.x() / 2;
    return {{foot - ahead - aside, foot + ahead - aside, foot + ahead + aside, foot - ahead + aside}, size.y(), area};
}

namespace {
void addLinksAndAreas(const Scene& scene, const Object& object, Profile profile, BakeInput& input) {
    if (const auto* link = object.as<NavLink>(); link && (profile == Profile::Walking || link->stepFree))
        input.links.push_back({object.position, link->end, link->twoWay});
    const QList<int> stops = object.as<LiftShaft>() ? stopsOf(scene, *object.as<LiftShaft>()) : QList<int>();
    for (qsizetype i = 1; i < stops.size(); ++i)
        input.links.push_back({flat(object.position) + up * scene.levelOf(stops[i - 1]),
                               flat(object.position) + up * scene.levelOf(stops[i])});
    if (const auto* volume = object.as<NavVolume>()) {
        BakeVolume& baked =
            input.volumes.emplace_back(BakeVolume::box(object.position, volume->size, object.rotation.y()));
        if (volume->effect != VolumeEffect::Block)
            baked.area = volume->effect == VolumeEffect::Cost ? NavArea{volume->cost} : NavArea{1, true};
    }
}
} // namespace

Result<BakeInput> gatherBakeInput(ModelLibrary& library, const ProjectFile& file, const Scene& scene, Profile profile) {
    // Maps were once saved with the settings for indoors, as nobody walked on them.
    const NavSettings settings =
        scene.isMap() && scene.navigation == NavSettings::indoor() ? NavSettings::outdoor() : scene.navigation;
    BakeInput input{profile == Profile::Walking ? settings : settings.stepFree()};
    const SceneFit fit(scene);
    std::map<std::tuple<AssetId, QString, quint64>, ShapePtr> shapes;
    for (const ObjectPtr& object : scene.objects) {
        if (object->as<Spawn>()) input.seeds.push_back(object->position);
        addLinksAndAreas(scene, *object, profile, input);
        const SceneModel shown = isBakedByOutline(*object) ? SceneModel() : modelOf(file.project, fit, *object);
        if (!shown.model || !shown.solid) continue;
        ShapePtr& shape = shapes[{shown.model.asset, shown.model.kit, shown.model.recipeHash}];
        if (!shape) {
            const auto loaded = library.load(file, shown.model);
            if (!loaded) return loaded.error();
            shape = *loaded;
        }
        input.models.push_back({shape, shown.transform, object->title()});
    }
    if (const auto arrival = input.seeds.empty() ? arrivalIn(file.project, scene) : std::nullopt)
        input.seeds.push_back(arrival->spot());
    std::ranges::move(blockedGroundOf(scene, profile), std::back_inserter(input.volumes));
    return input;
}

} // namespace quad
