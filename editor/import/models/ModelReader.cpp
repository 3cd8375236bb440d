#include "editor/import/models/ModelReader.h"

#include "editor/files/FileTree.h"
#include "runtime/assets/gltf/GltfReader.h"
#include "runtime/base/Files.h"
#include "runtime/base/Languages.h"
#include "runtime/package/Manifest.h"

#include <QDataStream>
#include <QDeadlineTimer>
#include <QProcess>

namespace quad {

namespace {
constexpr int timeoutSeconds = 300;

Model readInChild(const QString& path, Progress& progress, const QStringList& textureFolders) {
    QProcess child;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QUADRANGLE_LANGUAGE", presentLanguage());
    child.setProcessEnvironment(environment);
    child.setStandardErrorFile(QProcess::nullDevice());
    child.start(QCoreApplication::applicationDirPath() + "/quadrangle",
                QStringList{convertCommand, QFileInfo(path).absoluteFilePath()} + textureFolders);
    if (!child.waitForStarted())
        refuse(Tr::tr("The converter %1 cannot be started: %2.").arg(child.program(), child.errorString()));
    for (const QDeadlineTimer deadline(timeoutSeconds * 1000);
         child.state() != QProcess::NotRunning && !child.waitForFinished(50);) {
        if (!progress.cancelled() && !deadline.hasExpired()) continue;
        child.kill();
        child.waitForFinished();
        progress.throwIfCancelled();
        refuse(Tr::tr("Reading it took longer than the limit of %1 seconds.").arg(timeoutSeconds));
    }
    QDataStream stream(child.readAllStandardOutput());
    QString cause;
    QStringList warnings, missingTextures, sourceFiles;
    QByteArray glb;
    stream >> cause >> warnings >> missingTextures >> sourceFiles >> glb;
    if (child.exitStatus() != QProcess::NormalExit || stream.status() != QDataStream::Ok)
        refuse(Tr::tr("The file is damaged, or needs too much memory: the converter gave up on it."));
    if (!cause.isEmpty()) refuse(cause);
    Model model = readGltfBytes(glb, {}, progress).orThrow();
    model.warnings = warnings;
    model.missingTextures = missingTextures;
    model.sourceFiles = sourceFiles;
    return model;
}

/// A download, in which the model lies among its textures.
Model readZippedModel(const QString& path, Progress& progress, const QStringList& textureFolders) {
    Progress unpacking(progress, 0, 0.2F), reading(progress, 0.2F, 1);
    const FileTree files = FileTree::open(path, unpacking).orThrow();
    const auto scratch = makeScratchFolder();
    const QDir folder(scratch->path());
    QString best;
    const auto rank = [](const QString& name) {
        return std::pair(size_t(modelSuffixes().indexOf(QFileInfo(name).suffix().toLower())), name.count('/'));
    };
    for (const QString& name : files.names()) {
        if (!isPortablePath(name) || name.endsWith(".zip", Qt::CaseInsensitive)) continue;
        copyFile(files.pathOf(name), folder.filePath(name), unpacking).valueOrDefault();
        if (rank(name) < rank(best)) best = name;
    }
    if (best.isEmpty()) refuse(Tr::tr("The archive holds no model."));
    Result<Model> model = readModel(folder.filePath(best), reading, textureFolders);
    if (!model && !model.error().cancelled) refuse(Error{best, model.error().cause}.message());
    return std::move(model).orThrow();
}

} // namespace

QStringList modelSuffixes() {
    return {"glb", "gltf", "fbx", "obj", "dae", "stl", "ply", "zip"};
}

Result<Model> readModel(const QString& path, Progress& progress, const QStringList& textureFolders) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "glb" || suffix == "gltf") return readGltf(path, progress, textureFolders);
    return guarded(path, [&] {
        checkReadable(path, limits::modelBytes).orThrow();
        if (suffix == "zip") return readZippedModel(path, progress, textureFolders);
        if (suffix == "blend")
            refuse(Tr::tr("Blender's own files cannot be read. In Blender, choose File > Export > glTF 2.0."));
        if (!modelSuffixes().contains(suffix))
            refuse(Tr::tr("This is not a kind of model that can be imported. Use one of: %1.")
                       .arg(modelSuffixes().join(", ")));
        return readInChild(path, progress, textureFolders);
    });
}

} // namespace quad
