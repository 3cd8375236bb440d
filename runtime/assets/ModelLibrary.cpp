#include "runtime/assets/ModelLibrary.h"

#include "runtime/assets/gltf/GltfReader.h"
#include "runtime/assets/kit/Kit.h"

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
        if (const auto found = m_loaded.find(key); found != m_loaded.end()) return found->second;
    }
    Progress progress;
    auto shape = guarded(file.pathOf(*asset),
                         [&] { return withRoles(readGltf(file.pathOf(*asset), progress).orThrow(), *asset); });
    const std::lock_guard lock(m_mutex);
    return m_loaded.try_emplace(key, std::move(shape)).first->second;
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
        const QString key = models[i].model.toString();
        if (seen.contains(key)) continue;
        seen << key;
        if (!guarded({}, [&] { progress.report(float(i) / float(models.size()), Tr::tr("Loading models")); })) break;
        if (const auto shape = load(file, models[i].model); !shape) errors << shape.error();
    }
    return errors;
}

bool ModelLibrary::isLoaded(const ProjectFile& file, const Scene& scene) {
    const std::lock_guard lock(m_mutex);
    return std::ranges::all_of(modelsOf(file.project, scene), [&](const SceneModel& shown) {
        const Asset* asset = shown.model.asset ? file.project.asset(shown.model.asset) : nullptr;
        return !asset || asset->kind != AssetKind::Model || m_loaded.contains(keyOf(file, *asset));
    });
}

void ModelLibrary::trim() {
    const std::lock_guard lock(m_mutex);
    std::erase_if(m_loaded, [](const auto& entry) { return !entry.second || entry.second->use_count() == 1; });
}

std::vector<SceneModel> modelsOf(const Project& project, const Scene& scene) {
    std::vector<SceneModel> models;
    for (const ObjectPtr& object : scene.objects) {
        if (const College* college = object->as<Anchor>() ? project.collegeAt(object->id) : nullptr) {
            if (college->model) models.push_back({object->id, college->model, college->transform(*object)});
        } else if (const ModelRef model = object->model()) {
            const auto* prop = object->as<Prop>();
            const bool character = object->as<Character>() != nullptr;
            models.push_back({object->id, model, object->transform(), prop ? prop->solid : !character, character,
                              prop ? prop->clip : QString()});
        }
    }
    return models;
}

std::optional<SceneHit> raycastScene(ModelLibrary& library, const ProjectFile& file, const Scene& scene, const Ray& ray,
                                     const std::function<bool(const SceneModel&)>& accept) {
    std::optional<SceneHit> best;
    for (const SceneModel& shown : modelsOf(file.project, scene)) {
        const ShapePtr shape = !accept || accept(shown) ? library.find(file, shown.model) : nullptr;
        bool invertible = false;
        const QMatrix4x4 inverse = shown.transform.inverted(&invertible);
        if (!shape || !invertible) continue;
        const auto hit = shape->raycast({inverse.map(ray.origin), inverse.mapVector(ray.direction)});
        if (hit && (!best || hit->distance < best->distance))
            best = {shown.object, ray.at(hit->distance), unit(normalTransform(shown.transform).mapVector(hit->normal)),
                    hit->distance};
    }
    return best;
}

} // namespace quad
