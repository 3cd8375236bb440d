#include "editor/publish/Templates.h"

#include "editor/bake/ProjectBake.h"
#include "runtime/assets/kit/Pieces.h"

namespace quad {

namespace {
Object placed(const QString& name, ObjectData data, QVector3D position = {}, float heading = 0) {
    return {.id = ObjectId::generate(),
            .name = name,
            .position = position,
            .rotation = {0, heading, 0},
            .data = std::move(data)};
}

Project starterProject() {
    const Object anchor = placed(Tr::tr("College anchor"), Anchor(), {0, kit::islandHeight, -10});
    const College college{CollegeId::generate(), Tr::tr("College"), {}, anchor.id, kitModel("college-hall")};
    Scene map{SceneId::generate(), SceneKind::Map, Tr::tr("Map"), {}, 1, NavSettings::outdoor(), {.sea = true}};
    map.objects = {placed(Tr::tr("Island"), Prop{kitModel("island")}), anchor};
    Scene studio{SceneId::generate(), SceneKind::Studio, Tr::tr("Studio"), college.id};
    studio.objects = {placed(Tr::tr("Room"), Prop{kitModel("room")}),
                      placed(Tr::tr("Spawn point"), Spawn(), {0, 0, 3.5F}, 180),
                      placed(Tr::tr("Bookshelf"), Bookshelf{{kitModel("bookshelf")}}, {-3, 0, -4.7F}),
                      placed(Tr::tr("Practice table"), PracticeTable{{kitModel("practice-table")}}, {3, 0, -3})};
    return {{}, {}, {college}, {map, studio}};
}
} // namespace

Result<ProjectFile> createProject(const QString& folder, Template kind, Progress& progress) {
    QDir target(QDir::cleanPath(QDir(folder).absolutePath()));
    const bool existed = QFileInfo::exists(target.path());
    if (existed && (!target.exists() || !target.isEmpty()))
        return Error{folder, Tr::tr("It already exists and is not an empty folder. Choose another name.")};
    auto made = guarded(folder, [&] {
        ProjectFile file{target.filePath(safeFileName(target.dirName()) + ".quadrangle")};
        if (kind == Template::Sample) {
            const ProjectFile sample = openProject(":/sample_projects/harbour").orThrow();
            file.project = sample.project;
            Progress copying(progress, 0, 0);
            for (const Asset& asset : sample.project.assets)
                copyFile(sample.pathOf(asset), file.pathOf(asset), copying).orThrow();
        } else {
            if (kind == Template::Starter) file.project = starterProject();
            file.project.name = target.dirName();
        }
        saveProject(file).orThrow();
        ModelLibrary library;
        for (const Scene& scene : std::as_const(file.project.scenes))
            if (scene.walkable()) bakeAndStore(library, file, scene, progress).orThrow();
        return file;
    });
    if (!made && !existed) target.removeRecursively();
    return made;
}

} // namespace quad
