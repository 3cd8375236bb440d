#include "editor/check/Problems.h"

#include "editor/document/Edits.h"
#include "runtime/mediafiles/Captions.h"
#include "runtime/mediafiles/MediaFiles.h"
#include "runtime/mediafiles/Pictures.h"
#include "runtime/mediafiles/VideoFacts.h"
#include "runtime/wayfinding/Campus.h"

#include <QPolygonF>

namespace quad {

namespace {

Status checkCodecs(const QString& path, const Result<VideoFacts>& facts) {
    if (!facts) return facts.error();
    if (facts->unplayable.isEmpty()) return {};
    return Error{path,
                 Tr::tr("The recording uses %1, which students' player lacks. Convert it under Problems in the editor.")
                     .arg(facts->unplayable.join(", "))};
}

bool needsConverting(const ProjectFile& file, const Asset* asset) {
    if (!asset || (asset->kind != AssetKind::Video && asset->kind != AssetKind::Sound)) return false;
    return !(asset->kind == AssetKind::Video ? probeVideo : probeSound)(file.pathOf(*asset))
                .valueOrDefault()
                .unplayable.isEmpty();
}

Status checkAsset(ModelLibrary& library, const ProjectFile& file, AssetId id) {
    const Asset* asset = file.project.asset(id);
    if (!asset) return Error{file.path, Tr::tr("The project has no file with the id %1.").arg(id.toString())};
    const QString path = file.pathOf(*asset), real = QFileInfo(path).canonicalFilePath();
    if (!real.isEmpty() && !staysInside(QDir(file.folder().canonicalPath()).relativeFilePath(real)))
        return Error{path, Tr::tr("It is a link to a file outside the project folder. Import that file instead.")};
    const auto status = [](const auto& result) { return result ? Status() : result.error(); };
    switch (asset->kind) {
    case AssetKind::Pdf: return checkPdfFile(path);
    case AssetKind::Video: return checkPlayable(path);
    case AssetKind::Sound: return checkCodecs(path, probeSound(path));
    case AssetKind::File: return checkReadable(path, 2000 * megabyte);
    case AssetKind::Picture: return status(readPicture(path, 16));
    case AssetKind::Captions: return status(readCaptions(path));
    case AssetKind::Model: break;
    }
    return status(library.load(file, {id, {}}));
}

template <class T>
bool usesAsset(const T& value, AssetId asset) {
    bool used = false;
    forEachValue<AssetId>(value, [&](AssetId id) { used = used || id == asset; });
    return used;
}

void checkCaptionEncoding(const ProjectFile& file, const Asset& asset, QList<Problem>& problems) {
    if (asset.kind != AssetKind::Captions) return;
    const QString path = file.pathOf(asset);
    if (const auto read = readCaptions(path); read && !read->warning.isEmpty())
        problems.append({Severity::Warning, Error{path, read->warning}.message()});
}

/// Each bad file is one problem, at the first thing that uses it.
void checkFiles(ModelLibrary& library, const ProjectFile& file, QList<Problem>& problems) {
    for (const AssetId id : file.project.usedAssets()) {
        const Status sound = checkAsset(library, file, id);
        if (sound) {
            checkCaptionEncoding(file, *file.project.asset(id), problems);
            continue;
        }
        Problem& problem = problems.emplaceBack(Problem{Severity::Error, sound.error().message()});
        if (needsConverting(file, file.project.asset(id))) {
            problem.fixLabel = Tr::tr("Convert it");
            problem.toConvert = id;
        }
        for (const Exercise& exercise : file.project.exercises)
            forEachValue<QString>(exercise, [&](const QString& text) {
                if (picturesIn(text).contains(id)) problem.exercise = exercise.id;
            });
        for (const College& college : file.project.colleges)
            if (usesAsset(college, id)) problem.college = college.id;
        for (const Scene& scene : file.project.scenes) {
            if (problem.scene || !usesAsset(scene, id)) continue;
            problem.scene = scene.id;
            for (const ObjectPtr& object : scene.objects)
                if (!problem.object && usesAsset(object, id)) problem.object = object.id();
        }
    }
    QSet<QString> seen;
    for (const Scene& scene : file.project.scenes)
        for (const SceneModel& shown : modelsOf(file.project, scene)) {
            if (shown.model.toString().isEmpty() || seen.contains(shown.model.toString())) continue;
            seen << shown.model.toString();
            const auto shape = library.load(file, {shown.model.asset, shown.model.kit});
            if (!shape && std::ranges::count(problems, shape.error().message(), &Problem::message) == 0 &&
                (!shown.model.asset || file.project.asset(shown.model.asset)))
                problems.append({Severity::Error, shape.error().message(), scene.id, shown.object});
        }
}

/// An anchor that is free, or else a new one clear of the others.
void givePlot(Project& project, CollegeId college) {
    const SceneId map = project.map() ? project.map()->id : addScene(project, SceneKind::Map);
    QList<QVector3D> taken;
    for (const ObjectPtr& object : std::as_const(project.scene(map)->objects)) {
        if (!object->as<Anchor>()) continue;
        if (!project.collegeAt(object.id())) return assignCollege(project, object.id(), college);
        taken << object->position;
    }
    Object anchor{.id = ObjectId::generate(), .position = up * taken.value(0, up * 3).y(), .data = Anchor()};
    anchor.name = anchor.kindLabel();
    for (int i = 1;
         std::ranges::any_of(taken, [&](QVector3D other) { return (other - anchor.position).length() < 32; }); ++i) {
        const QVector3D spot = facing(137.5F * float(i)) * 12 * std::sqrt(float(i));
        anchor.position = {std::round(spot.x()), anchor.position.y(), std::round(spot.z())};
    }
    project.scene(map)->objects << anchor;
    assignCollege(project, anchor.id, college);
}

void checkColleges(ModelLibrary& library, const ProjectFile& file, QList<Problem>& problems) {
    const Project& project = file.project;
    std::vector<std::pair<const College*, QPolygonF>> footprints;
    for (const College& college : project.colleges) {
        const Object* anchor = project.map() ? project.map()->find(college.anchor) : nullptr;
        const auto report = [&](const QString& message) -> Problem& {
            return problems.emplaceBack(Problem{Severity::Warning, message, anchor ? project.map()->id : SceneId(),
                                                college.anchor, college.id});
        };
        if (!anchor || !project.standsOnMap(college)) {
            Problem& problem = report(
                Tr::tr("The college “%1” has no anchor on the map, so students cannot enter it.").arg(college.name));
            problem.fixLabel = Tr::tr("Give it a plot");
            problem.fix = [id = college.id](Project& changed) {
                if (!changed.college(id)) return;
                findById(changed.colleges, id)->anchor = {};
                givePlot(changed, id);
            };
            continue;
        }
        if (const Asset* floors = project.asset(college.floors.asset))
            for (const Scene* studio : project.studiosOf(college.id))
                if (std::ranges::count(floors->empties, studio->place, &Empty::name) == 0)
                    problems.append(
                        {Severity::Warning,
                         Tr::tr("“%1” has no place in the floor model of “%2”, so it is only in the directory.")
                             .arg(studio->name, college.name),
                         studio->id});
        const ShapePtr shape = anchor->as<Anchor>() ? library.find(file, college.building()) : nullptr;
        if (!shape) continue;
        QPolygonF footprint;
        for (const int corner : {0, 1, 5, 4, 0}) {
            const QVector3D p = college.transform(*anchor).map(shape->bounds().corner(corner));
            footprint << QPointF(p.x(), p.z());
        }
        for (const auto& [other, its] : footprints)
            if (its.intersects(footprint))
                report(Tr::tr("The colleges “%1” and “%2” overlap.").arg(college.name, other->name));
        footprints.emplace_back(&college, footprint);
    }
}

void checkScene(const Campus& campus, const Scene& scene, QList<Problem>& problems) {
    const Project& project = campus.project();
    const bool hasWayIn =
        scene.isMap() || scene.id == campus.firstScene()->id || campus.plotOf(scene.id) ||
        (project.map() ? project.college(scene.college) != nullptr : !campus.doorwaysFrom(scene.id).empty());
    if (!hasWayIn) {
        Problem& problem = problems.emplaceBack(Problem{
            Severity::Warning,
            Tr::tr("“%1” belongs to no college on a map, so students cannot enter it.").arg(scene.name), scene.id});
        if (!project.colleges.isEmpty()) {
            problem.fixLabel = Tr::tr("Put it in “%1”").arg(project.colleges.first().name);
            problem.fix = [id = scene.id, college = project.colleges.first().id](Project& changed) {
                if (changed.scene(id)) changed.scene(id)->college = college;
            };
        }
    }
    for (const ObjectPtr& object : scene.objects)
        for (const Book& book : object->station() ? object->station()->books : QList<Book>())
            if (book.isEmpty())
                problems << problemWith(scene, *object, Severity::Warning,
                                        Tr::tr("“%1” has no file attached.").arg(book.title));
    problems << findCharacterProblems(project, scene);
}

} // namespace

Problem problemWith(const Scene& scene, const Object& object, Severity severity, const QString& message,
                    const QString& fixLabel, const std::function<void(Object&)>& fix) {
    Problem problem{severity, message, scene.id, object.id, {}, fixLabel};
    if (fix)
        problem.fix = [fix, where = scene.id, id = object.id](Project& project) {
            changeObject(project, where, id, fix);
        };
    return problem;
}

QList<Problem> findProblems(ModelLibrary& library, const ProjectFile& file) {
    QList<Problem> problems;
    if (file.project.scenes.isEmpty())
        problems.append({Severity::Error, Error{file.path, Tr::tr("The project has no scenes.")}.message()});
    checkFiles(library, file, problems);
    checkColleges(library, file, problems);
    const Campus campus(file.project);
    for (const Scene& scene : file.project.scenes) checkScene(campus, scene, problems);
    return problems + findCourseProblems(file);
}

Status checkPlayable(const QString& video) {

    return checkCodecs(video, probeVideo(video));
}

} // namespace quad
