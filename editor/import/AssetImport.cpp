#include "editor/import/AssetImport.h"

#include "editor/import/models/ModelReader.h"
#include "editor/import/models/Simplify.h"
#include "runtime/assets/gltf/GlbWriter.h"
#include "runtime/base/Hash.h"

#include <QDateTime>
#include <QRegularExpression>

namespace quad {

namespace {
/// Whether a name has one of these words in it. Words end at punctuation, digits and capitals.
bool hasWord(QString name, const QStringList& words) {
    static const QRegularExpression humps("([a-z])([A-Z])"), gaps("[^a-z]+");
    return std::ranges::any_of(name.replace(humps, "\\1 \\2").toLower().split(gaps),
                               [&](const QString& word) { return words.contains(word); });
}

QString stampOf(const QString& source) {
    const QFileInfo info(source);
    Hasher hasher;
    for (const QFileInfo& part : {info, QFileInfo(info.dir(), info.completeBaseName() + ".bin"),
                                  QFileInfo(info.dir(), info.completeBaseName() + ".mtl")})
        if (part.exists()) hasher.add(part.size(), part.lastModified().toMSecsSinceEpoch());
    return QString::number(hasher.value(), 16);
}

Model corrected(Model model, const ImportSettings& settings, Progress& progress) {
    if (settings.keepTriangles < 1)
        for (Mesh& mesh : model.meshes)
            for (Primitive& primitive : mesh.primitives) {
                progress.throwIfCancelled();
                primitive = simplified(primitive, settings.keepTriangles);
            }
    const QQuaternion upright = settings.upAxis == UpAxis::Z   ? QQuaternion::fromAxisAndAngle(1, 0, 0, -90)
                                : settings.upAxis == UpAxis::X ? QQuaternion::fromAxisAndAngle(0, 0, 1, 90)
                                                               : QQuaternion();
    if (settings.scale != 1 || settings.upAxis != UpAxis::Y)
        model.addRoot({{}, upright, QVector3D(1, 1, 1) * settings.scale});
    return model;
}
} // namespace

MeshRole guessRole(const QString& name) {
    if (hasWord(name, {"collision", "collider", "colonly", "convcolonly", "ucx", "ubx", "blocker"}))
        return MeshRole::CollisionOnly;
    if (hasWord(name, {"noimp", "hidden", "navmesh", "helper"})) return MeshRole::Hidden;
    if (hasWord(name, {"nobake", "nocol", "decal"})) return MeshRole::IgnoredByBake;
    if (hasWord(name, {"ground", "floor", "terrain", "col"})) return MeshRole::Visible;
    return hasWord(name, {"water", "ocean", "sky", "skybox", "cloud", "clouds", "foliage", "leaves"})
               ? MeshRole::IgnoredByBake
               : MeshRole::Visible;
}

EmptyUse guessUse(const QString& name) {
    if (hasWord(name, {"route", "patrol", "waypoint"})) return EmptyUse::Route;
    if (hasWord(name, {"spawn", "start"})) return EmptyUse::Spawn;
    return hasWord(name, {"anchor", "college", "plot"}) ? EmptyUse::Anchor : EmptyUse::None;
}

Asset assetFor(const QString& path, AssetKind kind) {
    return {.id = AssetId::generate(),
            .kind = kind,
            .name = QFileInfo(path).completeBaseName(),
            .source = QFileInfo(path).absoluteFilePath()};
}

Asset withAbsoluteSource(const ProjectFile& file, Asset asset) {
    asset.source = QDir::cleanPath(file.folder().absoluteFilePath(asset.source));
    for (QString& folder : asset.settings.textureFolders) folder = file.folder().absoluteFilePath(folder);
    return asset;
}

bool sourceChanged(const ProjectFile& file, const Asset& asset) {
    const QString source = file.folder().filePath(asset.source);
    return asset.kind == AssetKind::Model && QFileInfo(source).isFile() && stampOf(source) != asset.sourceHash;
}

Result<ModelDraft> draftModel(Asset asset, Progress& progress) {
    asset.sourceHash = stampOf(asset.source);
    auto model = readModel(asset.source, progress, asset.settings.textureFolders);
    if (!model) return model.error();
    return reviseDraft({std::make_shared<const Model>(std::move(*model)), {}, {}, std::move(asset)}, progress);
}

Result<ModelDraft> reviseDraft(ModelDraft draft, Progress& progress) {
    return guarded(draft.asset.source, [&] {
        Asset& asset = draft.asset;
        Model model = corrected(*draft.source, asset.settings, progress);
        QHash<QString, MeshRole> roles;
        for (const MeshSetting& mesh : std::exchange(asset.meshes, {})) roles[mesh.name] = mesh.role;
        QSet<QString> listed;
        for (Node& node : model.nodes) {
            if (node.mesh < 0) continue;
            const QString name = model.meshName(node);
            node.role = roles.value(name, guessRole(name));
            if (!listed.contains(name)) asset.meshes.append({name, node.role});
            listed << name;
        }
        draft.shape = std::make_shared<const Shape>(std::move(model));
        draft.facts = draft.shape->measure();
        QHash<QString, EmptyUse> uses;
        for (const Empty& empty : std::exchange(asset.empties, draft.facts.empties)) uses[empty.name] = empty.use;
        for (Empty& empty : asset.empties) empty.use = uses.value(empty.name, guessUse(empty.name));
        // A project must be able to store whatever it is given.
        constexpr qsizetype mostNames = 50000;
        if (asset.meshes.size() > mostNames || asset.empties.size() > mostNames)
            refuse(Tr::tr("The model has more than the limit of %1 named meshes or empties.").arg(mostNames));
        if (std::ranges::any_of(asset.empties, [](const Empty& e) {
                return !(e.position.length() < 1e11F) || !std::isfinite(e.heading);
            }))
            refuse(Tr::tr("An empty is impossibly far away."));
        return draft;
    });
}

Result<Asset> storeDraft(const ProjectFile& file, const ModelDraft& draft) {
    if (const Status there = checkProjectFolder(file); !there) return there.error();
    Asset asset = draft.asset;
    asset.path = unusedPath(file.folder(), "models", asset.name, "glb");
    asset.source = file.folder().relativeFilePath(asset.source);
    for (QString& folder : asset.settings.textureFolders) folder = file.folder().relativeFilePath(folder);
    if (const Status written = writeFile(file.pathOf(asset), writeGlb(draft.shape->model())); !written)
        return written.error();
    return asset;
}

} // namespace quad
