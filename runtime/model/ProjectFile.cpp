#include "runtime/model/ProjectFile.h"

#include "runtime/model/ProjectJson.h"

namespace quad {

Result<ProjectFile> openProject(const QString& path) {
    ProjectFile file{QFileInfo(path).absoluteFilePath(), {}, {}};
    if (QFileInfo(path).isDir()) {
        const QStringList found = QDir(path).entryList({"*.quadrangle"}, QDir::Files);
        if (found.isEmpty()) return Error{path, Tr::tr("The folder holds no .quadrangle project file.")};
        if (found.size() > 1)
            return Error{path,
                         Tr::tr("The folder holds several projects (%1). Name the one to open.").arg(found.join(", "))};
        file.path = QDir::cleanPath(QDir(path).absoluteFilePath(found.first()));
    }
    return guarded(file.path, [&] {
        QStringList unknown;
        file.project = projectFromJson(readFile(file.path, maxProjectBytes).orThrow(), &unknown).orThrow();
        for (const QString& key : unknown.mid(0, 20))
            file.warnings
                << Error{file.path, Tr::tr("The key %1 is unknown. It is kept, but has no effect.").arg(key)}.message();
        if (unknown.size() > 20) file.warnings << Tr::tr("%n more unknown key(s).", nullptr, int(unknown.size() - 20));
        return file;
    });
}

Status saveProject(const ProjectFile& file) {
    return writeFile(file.path, projectToJson(file.project));
}

Status checkProjectFolder(const ProjectFile& file) {
    if (file.folder().exists()) return {};
    return Error{file.folder().path(), Tr::tr("The project's folder has been moved, renamed or deleted.")};
}

} // namespace quad
