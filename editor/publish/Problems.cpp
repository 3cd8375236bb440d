#include "editor/publish/Problems.h"

#include "runtime/base/MediaFiles.h"

namespace quad {

namespace {
Status checkAsset(ModelLibrary& library, const ProjectFile& file, AssetId id) {
    const Asset* asset = file.project.asset(id);
    if (!asset) return Error{file.path, Tr::tr("The project has no file with the id %1.").arg(id.toString())};
    const QString real = QFileInfo(file.pathOf(*asset)).canonicalFilePath();
    if (!real.isEmpty() && !staysInside(QDir(file.folder().canonicalPath()).relativeFilePath(real)))
        return Error{file.pathOf(*asset),
                     Tr::tr("It is a link to a file outside the project folder. Import that file instead.")};
    if (asset->kind != AssetKind::Model)
        return asset->kind == AssetKind::Pdf ? checkPdfFile(file.pathOf(*asset)) : checkVideoFile(file.pathOf(*asset));
    const auto shape = library.load(file, {id, {}});
    return shape ? Status() : shape.error();
}
} // namespace

QList<Problem> findProblems(ModelLibrary& library, const ProjectFile& file) {
    const Project& project = file.project;
    QList<Problem> problems;
    const auto report = [&](Severity severity, const QString& message) {
        if (std::ranges::count(problems, message, &Problem::message) == 0) problems.append({severity, message});
    };
    if (project.scenes.isEmpty())
        report(Severity::Error, Error{file.path, Tr::tr("The project has no scenes.")}.message());
    for (const AssetId id : project.usedAssets())
        if (const Status sound = checkAsset(library, file, id); !sound)
            report(Severity::Error, sound.error().message());
    for (const College& college : project.colleges)
        if (!project.map() || !project.map()->find(college.anchor))
            report(Severity::Warning,
                   Tr::tr("The college “%1” has no anchor on the map, so students cannot enter it.").arg(college.name));
    for (const Scene& scene : project.scenes) {
        Progress unwatched;
        for (const Error& error : library.preload(file, scene, unwatched)) report(Severity::Error, error.message());
        if (!scene.walkable()) continue;
        if (!scene.first<Spawn>())
            report(Severity::Warning,
                   Tr::tr("“%1” has no spawn point, so students start anywhere on its largest floor.").arg(scene.name));
        if (project.map() ? !project.college(scene.college) : &scene != &project.scenes.first())
            report(Severity::Warning,
                   Tr::tr("“%1” belongs to no college on a map, so students cannot enter it.").arg(scene.name));
        for (const ObjectPtr& object : scene.objects)
            for (const Book& book : object->station() ? object->station()->books : QList<Book>())
                if (!book.file) report(Severity::Warning, Tr::tr("“%1” has no file attached.").arg(book.title));
    }
    return problems;
}

QList<Problem> findWalkingProblems(const Scene& scene, const NavMesh& mesh) {
    QList<Problem> problems;
    const auto reachable = [&](QVector3D position, float within) {
        const auto point = mesh.snap(position, within);
        return point && mesh.kept(point->polygon);
    };
    for (const ObjectPtr& object : scene.objects) {
        if (object->station() && !reachable(object->position, 2.5F))
            problems.append(
                {Severity::Warning, Tr::tr("Students cannot walk to “%1” in “%2”.").arg(object->name, scene.name)});
        const auto* character = object->as<Character>();
        for (qsizetype i = 0; character && i < character->points.size(); ++i)
            if (!mesh.snap(character->points[i].position))
                problems.append({Severity::Warning, Tr::tr("Patrol point %1 of “%2” in “%3” is off the navmesh.")
                                                        .arg(QString::number(i + 1), object->name, scene.name)});
    }
    return problems;
}

} // namespace quad
