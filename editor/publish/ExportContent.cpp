#include "editor/publish/ExportContent.h"

#include "editor/files/PdfRepair.h"
#include "editor/publish/AnswerKeys.h"
#include "runtime/assets/Compression.h"
#include "runtime/nav/NavFile.h"
#include "runtime/package/Download.h"
#include "runtime/package/Manifest.h"

#include <QRegularExpression>

namespace quad {

namespace {
ExportPart partOf(AssetKind kind) {
    switch (kind) {
    case AssetKind::Model: return ExportPart::Models;
    case AssetKind::File:
    case AssetKind::Pdf: return ExportPart::Pdfs;
    case AssetKind::Picture: return ExportPart::Pictures;
    case AssetKind::Sound: return ExportPart::Sounds;
    case AssetKind::Video:
    case AssetKind::Captions: break;
    }
    return ExportPart::Videos;
}

/// A file keeps its path unless some system could not write it, or would take it for another.
void makePathsPortable(QList<Asset>& assets) {
    static const QRegularExpression reserved(R"(^(navmesh|files|manifest\.json|[^/]*\.quadrangle)(/|$))"),
        unusual("[^A-Za-z0-9]");
    // Explorer unpacks nothing whose whole path has more than 260 characters.
    constexpr qsizetype longestPath = 90;
    QSet<QString> taken;
    for (Asset& asset : assets) {
        const QString folded = asset.path.toCaseFolded();
        if (!isPortablePath(asset.path) || asset.path.size() > longestPath || taken.contains(folded) ||
            folded.contains(reserved)) {
            const QString suffix = QFileInfo(asset.path).suffix().remove(unusual).left(8);
            asset.path = "files/" + asset.id.toString() + (suffix.isEmpty() ? "" : '.' + suffix);
        }
        taken << folded;
    }
}

void checkUpdateAddress(const QString& address) {
    if (address.isEmpty()) return;
    const auto url = parseAddress(address);
    if (!url) refuse(Tr::tr("The update address “%1” must begin with https:// or http://.").arg(address));
    if (!url->userInfo().isEmpty())
        refuse(Tr::tr("The update address holds a user name or a password, which every student could read."));
}

/// A glTF file may name textures and data anywhere on the disk, and they would be packed into it.
void checkSources(const ProjectFile& file, const Asset& asset, const Model& model) {
    const QDir project(file.folder().canonicalPath());
    for (const QString& source : model.sourceFiles)
        if (const QString real = QFileInfo(source).canonicalFilePath(); !staysInside(project.relativeFilePath(real)))
            throw Error{file.pathOf(asset), Tr::tr("It uses %1, which is outside the project folder. Import the model "
                                                   "again if that file is meant to be handed out.")
                                                .arg(QDir::toNativeSeparators(real))};
}
} // namespace

Project projectForStudents(Project project) {
    project.edition.course = project.courseId();
    project.edition.updateUrl = project.edition.updateUrl.trimmed();
    project.edition.sample = false;
    project.unknownKeys.clear();
    project.origin.imported.clear();
    project.imports.clear();
    for (Scene& scene : project.scenes)
        scene.objects.removeIf([](const ObjectPtr& object) { return object->as<FloorPlan>(); });
    project = withoutTeachersOwn(std::move(project));
    const QList<AssetId> used = project.usedAssets();
    project.assets.removeIf(
        [&](const Asset& asset) { return !std::binary_search(used.begin(), used.end(), asset.id); });
    for (Asset& asset : project.assets) {
        asset.source = asset.sourceHash = {};
        asset.settings.textureFolders.clear();
    }
    makePathsPortable(project.assets);
    return withKeysSealed(std::move(project));
}

ProjectFile writeCourse(const ProjectFile& file, const Checked& checked, const QDir& folder, ModelLibrary& library,
                        Progress& progress, Exported& result) {
    ProjectFile course{folder.filePath(courseProjectName), projectForStudents(file.project)};
    checkUpdateAddress(course.project.edition.updateUrl);
    const auto steps = float(course.project.assets.size());
    float done = 0;
    for (const Asset& asset : std::as_const(course.project.assets)) {
        Progress step(progress, done / steps, (done + 1) / steps);
        ++done;
        const Asset& original = *file.project.asset(asset.id);
        if (asset.kind == AssetKind::Model) {
            const ShapePtr shape = library.load(file, {asset.id, {}}).orThrow();
            checkSources(file, original, shape->model());
            const QByteArray glb = compressModel(shape->model(), defaultDracoLevel, step).orThrow().glb;
            result.modelBytesBefore += QFileInfo(file.pathOf(original)).size();
            result.modelBytesAfter += glb.size();
            writeFile(course.pathOf(asset), glb).orThrow();
        } else {
            step.report(0, Tr::tr("Copying media"));
            (asset.kind == AssetKind::Pdf ? copyRepairedPdf : copyFile)(file.pathOf(original), course.pathOf(asset),
                                                                        step)
                .orThrow();
        }
        result.sizes[partOf(asset.kind)] += QFileInfo(course.pathOf(asset)).size();
    }
    for (const Scene& scene : std::as_const(course.project.scenes)) {
        if (!scene.isMap() && !checked.meshes.contains(scene.id))
            refuse(Tr::tr("“%1” cannot be baked.").arg(scene.name));
        for (const Profile profile : bothProfiles)
            if (const auto& meshes = profile == Profile::Walking ? checked.meshes : checked.stepFreeMeshes;
                meshes.contains(scene.id))
                writeFile(course.navPath(scene.id, profile), navToBytes(meshes.at(scene.id)->data())).orThrow();
    }
    result.sizes[ExportPart::Campus] = folderBytes(folder.filePath("navmesh"));
    return course;
}

} // namespace quad
