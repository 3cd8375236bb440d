#include "runtime/assets/ModelLibrary.h"

#include "runtime/assets/Ground.h"
#include "runtime/assets/drawn/BuildingModel.h"
#include "runtime/assets/drawn/GroundModels.h"
#include "runtime/assets/drawn/RoomModel.h"
#include "runtime/assets/drawn/StairsModel.h"
#include "runtime/assets/gltf/GltfReader.h"
#include "runtime/assets/kit/Kit.h"
#include "runtime/base/Hash.h"
#include "runtime/mediafiles/Pictures.h"

namespace quad {

namespace {
ShapePtr withRoles(Model model, const Asset& asset) {
    QHash<QString, MeshRole> roles;
    for (const MeshSetting& mesh : asset.meshes) roles[mesh.name] = mesh.role;
    for (Node& node : model.nodes)
        if (node.mesh >= 0) node.role = roles.value(model.meshName(node), MeshRole::Visible);
    return std::make_shared<const Shape>(std::move(model));
}
} // namespace

QString ModelLibrary::keyOf(const ProjectFile& file, const Asset& asset) {
    QString key = file.path + '\n' + asset.path;
    for (const MeshSetting& mesh : asset.meshes) key += QChar('0' + int(mesh.role));
    return key;
}

Result<ShapePtr> ModelLibrary::load(const ProjectFile& file, const ModelRef& model) {
    if (!model) return ShapePtr();
    if (model.recipe && (model.kit.isEmpty() || findKitPiece(model.kit))) return generate(file, model);
    if (!model.asset) {
        if (ShapePtr piece = kitShape(model.kit)) return piece;
        return Error{file.path, Tr::tr("The built-in kit has no piece called “%1”.").arg(model.kit)};
    }
    const Asset* asset = file.project.asset(model.asset);
    if (!asset || asset->kind != AssetKind::Model)
        return Error{file.path, Tr::tr("The project has no model with the id %1.").arg(model.toString())};
    const QString key = keyOf(file, *asset);
    {
        const std::lock_guard lock(m_mutex);
        if (const auto found = m_loaded.find(key); found != m_loaded.end()) return found->second.shape;
    }
    const QDateTime modified = QFileInfo(file.pathOf(*asset)).lastModified();
    Progress progress;
    auto shape = guarded(file.pathOf(*asset),
                         [&] { return withRoles(readGltf(file.pathOf(*asset), progress).orThrow(), *asset); });
    const std::lock_guard lock(m_mutex);
    return m_loaded.try_emplace(key, Loaded{std::move(shape), modified}).first->second.shape;
}

Result<ShapePtr> ModelLibrary::generate(const ProjectFile& file, const ModelRef& model) {
    const auto* style = std::get_if<Style>(&model.recipe->settings);
    const auto* plan = std::get_if<FloorPlan>(&model.recipe->settings);
    const Asset* picture = style || plan ? file.project.asset(style ? style->picture : plan->picture) : nullptr;
    const QString path = picture ? file.pathOf(*picture) : QString();
    const quint64 key = Hasher().add(model.recipeHash).list(model.kit).list(path).value();
    {
        const std::lock_guard lock(m_mutex);
        if (const auto found = m_generated.find(key); found != m_generated.end())
            if (ShapePtr shape = found->second.lock()) return shape;
    }
    // A missing picture is the check's to report; the frame is still shown.
    const auto image = [&](int longest) { return picture ? readPicture(path, longest).valueOrDefault() : QImage(); };
    const auto shape = std::make_shared<const Shape>(std::visit(
        Overloaded{[](const FittedRoom& room) { return roomModel(room); },
                   [](const Terrain& terrain) { return Ground(terrain).model(); },
                   [](const Building& building) { return buildingModel(building); },
                   [](const Way& way) { return wayModel(way); }, [](const GroundArea& area) { return areaModel(area); },
                   [](const Stairs& stairs) { return stairsModel(stairs); },
                   [](const FittedLift& lift) { return liftModel(lift); },
                   [&](const FloorPlan& traced) { return floorPlanModel(traced, image(FloorPlan::longestSide)); },
                   [&](const Style& chosen) { return styledPiece(*findKitPiece(model.kit), chosen, image(1024)); }},
        model.recipe->settings));
    const std::lock_guard lock(m_mutex);
    if (m_generated.size() % 64 == 63)
        std::erase_if(m_generated, [](const auto& entry) { return entry.second.expired(); });
    m_generated[key] = m_latest.emplace_back(shape);
    if (m_latest.size() > 16) m_latest.pop_front();
    return shape;
}

ShapePtr ModelLibrary::find(const ProjectFile& file, const ModelRef& model) {
    const auto shape = load(file, model);
    return shape ? *shape : nullptr;
}

QList<Error> ModelLibrary::preload(const ProjectFile& file, const Scene& scene, Progress& progress) {
    const auto models = modelsOf(file.project, scene);
    QList<Error> errors;
    QSet<QString> seen;
    for (size_t i = 0; i < models.size() && !progress.cancelled(); ++i) {
        const QString key = models[i].model.toString() + QString::number(models[i].model.recipeHash);
        // What staff have drawn cannot fail to load, and would be forgotten again before it is shown.
        if (seen.contains(key) || models[i].model.toString().isEmpty()) continue;
        seen << key;
        if (!guarded({}, [&] { progress.report(float(i) / float(models.size()), Tr::tr("Loading models")); })) break;
        if (const auto shape = load(file, models[i].model); !shape) errors << shape.error();
    }
    return errors;
}

bool ModelLibrary::isLoaded(const ProjectFile& file, const Scene& scene) {
    const std::lock_guard lock(m_mutex);
    if (std::ranges::all_of(file.project.assets, [&](const Asset& asset) {
            return asset.kind != AssetKind::Model || m_loaded.contains(keyOf(file, asset));
        }))
        return true;
    return std::ranges::all_of(modelsOf(file.project, scene), [&](const SceneModel& shown) {
        const Asset* asset = shown.model.asset ? file.project.asset(shown.model.asset) : nullptr;
        return !asset || asset->kind != AssetKind::Model || m_loaded.contains(keyOf(file, *asset));
    });
}

void ModelLibrary::trim() {
    const std::lock_guard lock(m_mutex);
    std::erase_if(m_loaded,
                  [](const auto& entry) { return !entry.second.shape || entry.second.shape->use_count() == 1; });
}

bool ModelLibrary::forgetStale(const ProjectFile& file) {
    QHash<QString, QDateTime> present;
    for (const Asset& asset : file.project.assets)
        if (asset.kind == AssetKind::Model) present[keyOf(file, asset)] = QFileInfo(file.pathOf(asset)).lastModified();
    const std::lock_guard lock(m_mutex);
    std::erase_if(m_loaded, [&](const auto& entry) { return !present.contains(entry.first); });
    const bool changed =
        std::erase_if(m_loaded, [&](const auto& entry) { return present[entry.first] != entry.second.modified; }) > 0;
    m_generation += changed;
    return changed;
}

} // namespace quad
