#include "editor/publish/Export.h"

#include "editor/bake/ProjectBake.h"
#include "editor/publish/PlayerBundle.h"
#include "editor/publish/Problems.h"
#include "editor/publish/Sizes.h"
#include "runtime/assets/Compression.h"
#include "runtime/nav/NavFile.h"

#include <QTemporaryDir>

namespace quad {

namespace {
constexpr const char* exportMarker = ".quadrangle-export";

void checkDestination(const ProjectFile& file, const QDir& target) {
    if (!QFileInfo::exists(target.path())) return;
    if (!target.exists()) refuse(Tr::tr("It is a file, not a folder. Choose another name."));
    const QStringList entries = target.entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    if (entries.isEmpty()) return;
    if (!entries.contains(exportMarker))
        refuse(Tr::tr("The folder is not an earlier export, so it is left alone. Choose a new or empty folder."));
    static const QStringList ours{exportMarker, "play",     "bin",    "lib",       "plugins",   "gstreamer",
                                  "fonts",      "licences", "course", ".DS_Store", ".directory"};
    for (const QString& entry : entries)
        if (!ours.contains(entry))
            refuse(
                Tr::tr(
                    "“%1” has been added to this earlier export, and would be lost. Move it, or choose another folder.")
                    .arg(entry));
    if (staysInside(QDir(target.canonicalPath()).relativeFilePath(file.folder().canonicalPath())))
        refuse(Tr::tr("The project itself is inside this folder."));
}

void takeProblems(const QList<Problem>& problems, Exported& result) {
    QStringList errors;
    for (const Problem& problem : problems)
        (problem.severity == Severity::Error ? errors : result.warnings) << problem.message;
    if (!errors.isEmpty()) refuse(Tr::tr("Nothing was exported.") + '\n' + errors.join('\n'));
}

/// Only what is in use, and nothing about the machine it was made on.
void writeCourse(const ProjectFile& file, const QDir& folder, ModelLibrary& library, Progress& progress,
                 Exported& result) {
    ProjectFile course{folder.filePath("course.quadrangle"), file.project};
    const QList<AssetId> used = file.project.usedAssets();
    course.project.assets.removeIf([&](const Asset& asset) { return !used.contains(asset.id); });
    const auto steps = float(course.project.assets.size() + course.project.scenes.size());
    float done = 0;
    for (Asset& asset : course.project.assets) {
        Progress step(progress, done / steps, (done + 1) / steps);
        ++done;
        if (asset.kind == AssetKind::Model) {
            const QByteArray glb =
                compressModel(library.load(file, {asset.id, {}}).orThrow()->model(), defaultDracoLevel, step)
                    .orThrow()
                    .glb;
            result.modelBytesBefore += QFileInfo(file.pathOf(asset)).size();
            result.modelBytesAfter += glb.size();
            writeFile(course.pathOf(asset), glb).orThrow();
        } else {
            step.report(0, Tr::tr("Copying media"));
            copyFile(file.pathOf(asset), course.pathOf(asset), step).orThrow();
        }
        asset.source = asset.sourceHash = {};
        asset.settings.textureFolders.clear();
    }
    for (const Scene& scene : file.project.scenes) {
        Progress step(progress, done / steps, (done + 1) / steps);
        ++done;
        if (!scene.walkable()) continue;
        const Baked baked = loadOrBake(library, file, scene, step).orThrow();
        for (const QString& warning : baked.warnings)
            if (!baked.mesh->warnings().contains(warning))
                result.warnings << Tr::tr("In “%1”: %2").arg(scene.name, warning);
        SceneIndex index;
        index.of(library, file, scene);
        // The rest of the course is still of use, so these do not stop an export.
        for (const Problem& problem : findWalkingProblems(scene, *baked.mesh, &index))
            result.warnings << problem.message;
        writeFile(course.navPath(scene.id), navToBytes(baked.mesh->data())).orThrow();
    }
    saveProject(course).orThrow();
    result.courseBytes = folderBytes(folder.path());
}
} // namespace

QStringList describeExport(const Exported& result) {
    QStringList lines{
        Tr::tr("Exported to %1: %2, of which the course is %3.")
            .arg(QDir::toNativeSeparators(result.path), sizeInWords(result.bytes), sizeInWords(result.courseBytes))};
    if (result.modelBytesBefore > 0)
        lines << Tr::tr("Models: %1 before compression, %2 after.")
                     .arg(sizeInWords(result.modelBytesBefore), sizeInWords(result.modelBytesAfter));
    return lines;
}

Result<Exported> exportPlayer(const ProjectFile& file, const QString& folder, Progress& progress) {
    return guarded(folder, [&] {
        const QFileInfo named(QDir::cleanPath(QDir(folder).absolutePath()));
        const QDir target(named.exists() ? named.canonicalFilePath() : named.filePath());
        checkDestination(file, target);
        Exported result{target.path()};
        ModelLibrary library;
        progress.report(0, Tr::tr("Checking the project"));
        takeProblems(findProblems(library, file), result);

        const QDir parent = QFileInfo(target.path()).dir();
        parent.mkpath(".");
        QTemporaryDir staging(parent.filePath(".quadrangle-staging-XXXXXX"));
        if (!staging.isValid()) refuse(Tr::tr("Its folder cannot be written: %1.").arg(staging.errorString()));
        const QDir package(staging.filePath("new"));
        Progress courseStep(progress, 0, 0.5F), playerStep(progress, 0.5F, 1);
        writeCourse(file, QDir(package.filePath("course")), library, courseStep, result);
        bundlePlayer(package, playerStep).orThrow();
        writeFile(package.filePath(exportMarker), "Exporting again replaces this whole folder.\n").orThrow();
        result.bytes = folderBytes(package.path());

        progress.throwIfCancelled();
        checkDestination(file, target);
        const QString earlier = staging.filePath("earlier");
        const QString stuck = Tr::tr("The folder cannot be replaced. Is it in use?");
        if (target.exists() && !QDir().rename(target.path(), earlier)) refuse(stuck);
        if (!QDir().rename(package.path(), target.path())) {
            staging.setAutoRemove(!QFileInfo::exists(earlier) || QDir().rename(earlier, target.path()));
            refuse(stuck);
        }
        return result;
    });
}

} // namespace quad
