#include "editor/generate/CourseImport.h"

#include "editor/bake/ProjectBake.h"
#include "editor/document/Backups.h"
#include "editor/publish/Templates.h"

namespace quad {

Result<CreatedCourse> createCourseProject(const QString& folder, const CourseDraft& draft, Progress& progress) {
    ImportedCourse course;
    Progress copying(progress, 0, 0.6F), baking(progress, 0.6F, 1);
    const auto fill = [&](ProjectFile& file) {
        file.project.name = draft.title();
        // Files are copied only into a folder that holds its project.
        saveProject(file).orThrow();
        course = mergeCourse(file.project, gatherMaterial(draft, file, copying).orThrow());
    };
    const Result<ProjectFile> file = createFilledProject(folder, fill, baking);
    if (!file) return file.error();
    return CreatedCourse{*file, course};
}

Result<ImportedCourse> importCourseInto(ProjectFile& file, const CourseDraft& draft, Progress& progress) {
    Progress copying(progress, 0, 0.6F), baking(progress, 0.6F, 1);
    const Result<CourseMaterial> material = gatherMaterial(draft, file, copying);
    if (!material) return material.error();
    Result<ImportedCourse> course = guarded(file.path, [&] {
        ImportedCourse merged = mergeCourse(file.project, *material);
        ModelLibrary library;
        for (const Scene& scene : std::as_const(file.project.scenes)) (void)bakeAndStore(library, file, scene, baking);
        progress.throwIfCancelled();
        keepBackup(file);
        saveProject(file).orThrow();
        return merged;
    });
    if (!course) discardMaterial(*material, file);
    return course;
}

} // namespace quad
