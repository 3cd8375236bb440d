#include "editor/publish/Templates.h"

#include "editor/bake/ProjectBake.h"
#include "editor/document/CopyPaste.h"
#include "editor/document/Edits.h"
#include "editor/document/ProjectCopy.h"
#include "editor/identity/CourseVault.h"
#include "runtime/assets/kit/Kit.h"

namespace quad {

namespace {

/// The starter's map, then the studios of the starter, the lab, the library, the seminar room, the lecture theatre and
/// the science lab.
const Project& furnishings() {
    static const Project project = openProject(":/resources/templates/templates.quadrangle").orThrow().project;
    return project;
}

/// The file holds no names, so that they come in the user's language.
void furnish(Project& project, SceneId id, Scene from) {
    for (ObjectPtr& object : from.objects) {
        Object named = *object;
        const KitPiece* piece = findKitPiece(named.model().kit);
        named.name = piece ? Tr::tr(piece->label) : named.kindLabel();
        if (auto* character = named.as<Character>()) {
            const Preset preset =
                character->points.isEmpty() && !character->usesZone() ? Preset::Receptionist : Preset::Classmate;
            *character = characterPreset(preset, *character);
            named.name = labelOf(preset);
        }
        object = named;
    }
    project.scene(id)->environment = from.environment;
    pasteObjects(project, id, {.colleges = furnishings().colleges, .scenes = {from}}, {});
}

Project starterProject(Template kind) {
    Project project;
    furnish(project, addScene(project, SceneKind::Map), furnishings().scenes.first());
    project.colleges.first().name = Tr::tr("College");
    addStudio(project, kind);
    return project;
}

Result<ProjectFile> createBaked(const QString& folder, const ProjectFile& from, Progress& progress) {
    const auto copy = [&](ProjectFile& file) {
        Progress copying(progress, 0, 0);
        file.project = from.project;
        for (const Asset& asset : from.project.assets)
            copyFile(from.pathOf(asset), file.pathOf(asset), copying).orThrow();
    };
    return createFilledProject(folder, copy, progress);
}

} // namespace

Result<ProjectFile> createFilledProject(const QString& folder, const std::function<void(ProjectFile&)>& fill,
                                        Progress& progress) {
    ProjectFile file;
    const Status made = fillNewFolder(folder, [&](const QDir& target) {
        file.path = target.filePath(safeFileName(target.dirName()) + ".quadrangle");
        fill(file);
        if (file.project.name.isEmpty()) file.project.name = target.dirName();
        // Or students' progress in one course would show in another made from the same template.
        if (!file.project.scenes.isEmpty()) makeNewCourse(file.project);
        saveProject(file).orThrow();
        ModelLibrary library;
        const QList<Scene>& scenes = file.project.scenes;
        for (qsizetype i = 0; i < scenes.size(); ++i) {
            Progress step(progress, float(i) / float(scenes.size()), float(i + 1) / float(scenes.size()));
            bakeAndStore(library, file, scenes[i], step).orThrow();
        }
    });
    if (!made) return made.error();
    (void)CourseVault(file).confirmProject();
    return file;
}

SceneId addStudio(Project& project, Template kind, CollegeId college) {
    constexpr int studiosToAFloor = 6;
    const SceneId id = addScene(project, SceneKind::Studio);
    Scene& scene = *project.scene(id);
    scene.environment = indoorLight();
    if (college) scene.college = college;
    while (std::ranges::count(project.studiosOf(scene.college), scene.floor, &Scene::floor) > studiosToAFloor)
        ++scene.floor;
    if (kind >= Template::Lab) {
        QStringList names;
        for (const Scene& other : std::as_const(project.scenes)) names << other.name;
        scene.name = unusedName(labelOf(kind), names);
    }
    if (kind != Template::Empty) furnish(project, id, furnishings().scenes[kind >= Template::Lab ? int(kind) - 1 : 1]);
    return id;
}

Result<ProjectFile> createProject(const QString& folder, Template kind, Progress& progress) {
    if (kind != Template::Sample)
        return createProject(folder, kind == Template::Empty ? Project() : starterProject(kind), progress);
    const Result<ProjectFile> sample = openProject(":/sample_projects/harbour");
    return sample ? createBaked(folder, *sample, progress) : sample;
}

Result<ProjectFile> createProject(const QString& folder, Project project, Progress& progress) {
    return createBaked(folder, {{}, std::move(project)}, progress);
}

Result<ProjectFile> createCourseFrom(ProjectFile original, const QString& folder, Progress& progress) {
    return guarded(folder, [&] {
        if (!original.project.edition.sealedKeys.isEmpty())
            throw Error{original.path, Tr::tr("This is a course as students get it, without its answer keys. Use the "
                                              "project that it was exported from.")};
        makeNewCourse(original.project);
        original.project.name = QFileInfo(QDir::cleanPath(QDir(folder).absolutePath())).fileName();
        ProjectFile copy = openProject(copyProject(original, folder, progress).orThrow()).orThrow();
        (void)CourseVault(copy).confirmProject();
        return copy;
    });
}

} // namespace quad
