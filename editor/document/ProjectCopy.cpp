#include "editor/document/ProjectCopy.h"

namespace quad {

void rebaseSources(Project& project, const QDir& from, const QDir& to) {
    const auto rebase = [&](QString& path) {
        if (!path.isEmpty()) path = to.relativeFilePath(QDir::cleanPath(from.absoluteFilePath(path)));
    };
    for (Asset& asset : project.assets) {
        rebase(asset.source);
        for (QString& textures : asset.settings.textureFolders) rebase(textures);
    }
}

Result<QString> copyProject(const ProjectFile& file, const QString& folder, Progress& progress) {
    ProjectFile copy{{}, file.project};
    const Status copied = fillNewFolder(folder, [&](const QDir& target) {
        copy.path = target.filePath(safeFileName(target.dirName()) + ".quadrangle");
        // All of them, not just those in use: undo can bring back any.
        QSet<QString> paths;
        for (const Asset& asset : file.project.assets) paths << asset.path;
        for (const QString part : {"models", "media", "navmesh"})
            for (const QString& name : QDir(file.folder().filePath(part)).entryList(QDir::Files))
                paths << part + '/' + name;
        paths << "history/" + file.project.courseId().toString() + ".json";
        for (const QString& path : std::as_const(paths))
            if (file.folder().exists(path))
                copyFile(file.folder().filePath(path), target.filePath(path), progress).orThrow();
        rebaseSources(copy.project, file.folder(), target);
        saveProject(copy).orThrow();
    });
    if (!copied) return copied.error();
    return copy.path;
}

} // namespace quad
