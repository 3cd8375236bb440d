#include "editor/bake/ProjectBake.h"
#include "editor/check/Playthrough.h"
#include "editor/publish/Export.h"
#include "runtime/model/ProjectJson.h"
#include "tests/bench/Bench.h"
#include "tests/support/Fixtures.h"
#include "tests/ui/Driver.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace quad {

namespace {

/// The sample with its colleges, studios, files, tasks and exercises all there `times` over, under new ids.
ProjectFile multipliedSample(const QString& folder, int times) {
    static const QRegularExpression id(R"((?<=["/:])[0-9a-f]{12}(?=[")]))");
    ProjectFile file = sampleIn(folder);
    const ProjectFile sample = file;
    for (int copy = 1; copy < times; ++copy) {
        QString text = projectToJson(sample.project);
        for (const QRegularExpressionMatch& match : id.globalMatch(QString(text)))
            text.replace(match.capturedStart(), 12,
                         SceneId{match.captured().toULongLong(nullptr, 16) ^ (quint64(copy) << 24)}.toString());
        Project more = projectFromJson(text.toUtf8()).orThrow();
        for (Asset& asset : more.assets) {
            const QString from = sample.pathOf(asset);
            asset.path = QString("copy%1/").arg(copy) + asset.path;
            writeFile(file.pathOf(asset), contentsOf(from)).orThrow();
        }
        for (const ObjectPtr& placed : more.scenes.takeFirst().objects) {
            Object object = *placed;
            object.position += QVector3D(300 * float(copy % 3), 0, 300 * std::floor(float(copy) / 3));
            file.project.scenes[0].objects << object;
            // A ferry, so that the tasks on this island can be finished.
            if (object.as<Spawn>())
                file.project.scenes[0].objects << Object{
                    .id = ObjectId::generate(), .position = placed->position, .data = NavLink{.end = object.position}};
        }
        file.project.assets << more.assets;
        file.project.colleges << more.colleges;
        file.project.scenes << more.scenes;
        file.project.tasks << more.tasks;
        file.project.exercises << more.exercises;
    }
    saveProject(file).orThrow();
    QDir(file.folder().filePath("navmesh")).removeRecursively();
    return file;
}

} // namespace

void benchScale() {
    const QTemporaryDir folder;
    const std::array files{multipliedSample(folder.filePath("one"), 1), multipliedSample(folder.filePath("ten"), 10)};
    Progress progress;
    const std::vector<std::pair<const char*, std::function<void(const ProjectFile&)>>> stages{
        {"bake",
         [&](const ProjectFile& file) {
             ModelLibrary library;
             QDir(file.folder().filePath("navmesh")).removeRecursively();
             for (const Scene& scene : file.project.scenes)
                 if (!scene.isMap()) bakeAndStore(library, file, scene, progress).orThrow();
         }},
        {"open in the editor",
         [](const ProjectFile& file) {
             const auto window = drive::openEditor(openProject(file.path).orThrow());
             drive::waitUntil("the check", [&] { return window->check().settled(); });
         }},
        {"play every scene",
         [](const ProjectFile& file) {
             Player player({file});
             player.resize(1280, 720);
             player.show();
             for (const Scene& scene : file.project.scenes) {
                 player.router().enter(scene.id);
                 drive::arrive(player);
             }
         }},
        {"check --play",
         [&](const ProjectFile& file) {
             ModelLibrary library;
             playThrough(library, file, Checker().check(library, file, progress).orThrow(), progress).orThrow();
         }},
        {"export", [&](const ProjectFile& file) {
             exportCourse(file, file.folder().path() + ".qcourse", ExportKind::CourseFile, progress).orThrow();
         }}};
    for (const auto& [name, stage] : stages) {
        stage(files[0]); // to warm up
        std::array<double, 2> seconds{}, peak{};
        for (size_t i = 0; i < files.size(); ++i) {
            memoryMegabytes("VmRSS");
            resetPeakMemory();
            seconds[i] = secondsFor([&, &work = stage] { work(files[i]); });
            peak[i] = memoryMegabytes("VmHWM");
        }
        std::printf("%s: %.2f s and %.0f MB; ten times the project takes %.1fx the time and %.2fx the memory\n", name,
                    seconds[0], peak[0], seconds[1] / seconds[0], peak[1] / peak[0]);
    }
}

} // namespace quad
