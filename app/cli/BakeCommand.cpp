#include "app/cli/Command.h"
#include "editor/bake/Diagnosis.h"
#include "editor/bake/ProjectBake.h"
#include "editor/import/AssetImport.h"
#include "editor/import/media/MediaIntake.h"
#include "runtime/nav/NavFile.h"

#include <QElapsedTimer>

namespace quad {

namespace {
struct SettingOption {
    const char* name;
    float NavSettings::*member;
};

constexpr std::array<SettingOption, 6> settingOptions{{{"cell-size", &NavSettings::cellSize},
                                                       {"cell-height", &NavSettings::cellHeight},
                                                       {"agent-radius", &NavSettings::agentRadius},
                                                       {"agent-height", &NavSettings::agentHeight},
                                                       {"max-climb", &NavSettings::maxClimb},
                                                       {"max-slope", &NavSettings::maxSlope}}};

QJsonObject describeBake(const Baked& baked, const QElapsedTimer& timer, const QString& name, Report& report) {
    const NavSummary summary = summarise(*baked.mesh);
    const double seconds = double(timer.nsecsElapsed()) / 1e9;
    report.lines << Tr::tr("%5: %1 polygons, %2 m², %3, in %4 s.")
                        .arg(summary.polygons)
                        .arg(summary.area, 0, 'f', 1)
                        .arg(summary.islands == 1 ? Tr::tr("1 island") : Tr::tr("%1 islands").arg(summary.islands))
                        .arg(seconds, 0, 'f', 2)
                        .arg(name);
    report.warnings << baked.warnings << baked.repairs;
    return {{"polygons", summary.polygons}, {"area", summary.area}, {"islands", summary.islands}, {"seconds", seconds}};
}

/// Looking for them takes two more bakes, so it is done only for a small level that has come apart.
void warnOfTightSpots(const BakeInput& input, const NavMesh& mesh, Progress& progress, Report& report) {
    constexpr size_t mostTiles = 64, mostWarnings = 5;
    if (mesh.islands().size() < 2 || mesh.data().tiles.size() > mostTiles) return;
    const auto spots = Diagnoser().findTightSpots(input, mesh, progress).orThrow();
    for (const Bottleneck& spot : std::span(spots).first(std::min(spots.size(), mostWarnings)))
        report.warnings
            << Tr::tr("The gap at %1 is %2.").arg(positionText(spot.position), describe(spot.obstacle, input.settings));
}

Report bakeProject(const Arguments& arguments, int threads, Progress& progress) {
    if (arguments.has("output") || arguments.has("step-free") ||
        std::ranges::any_of(settingOptions, [&](const SettingOption& option) { return arguments.has(option.name); }))
        throw UsageError{
            Tr::tr("A project's scenes carry their own settings and output. These options are for baking a model.")};
    const ProjectFile file = openProject(arguments.operand()).orThrow();
    Report report{{}, {}, file.warnings};
    ModelLibrary library;
    QJsonArray scenes;
    for (const Scene& scene : file.project.scenes) {
        QElapsedTimer timer;
        timer.start();
        Result<Baked> baked = bakeAndStore(library, file, scene, progress, threads);
        // Students can still look over a map that has no floor.
        if (!baked && scene.isMap() && !progress.cancelled()) {
            report.warnings << baked.error().message();
            continue;
        }
        QJsonObject entry = describeBake(std::move(baked).orThrow(), timer, scene.name, report);
        entry["id"] = scene.id.toString();
        entry["name"] = scene.name;
        scenes.append(entry);
    }
    if (scenes.isEmpty()) report.lines << Tr::tr("The project has no scenes to bake.");
    report.json["scenes"] = scenes;
    return report;
}

Report bakeModel(const Arguments& arguments, int threads, Progress& progress) {
    const QString output = arguments.text("output");
    BakeInput input;
    if (arguments.has("step-free")) input.settings = input.settings.stepFree();
    for (const SettingOption& option : settingOptions)
        if (arguments.has(option.name)) input.settings.*option.member = float(arguments.number(option.name, 0, 1e6));
    if (input.settings.cellSize >= NavSettings::outdoor().cellSize)
        input.settings.tileSize = NavSettings::outdoor().tileSize;
    if (!arguments.has("cell-height"))
        input.settings.cellHeight = std::clamp(input.settings.maxClimb / 4, 0.005F, input.settings.cellHeight);
    const ModelDraft draft = draftModel(assetFor(arguments.operand(), AssetKind::Model), progress).orThrow();
    checkOutput(output, arguments.operand(), "QUADNAV");
    input.models = {{draft.shape, {}}};
    QElapsedTimer timer;
    timer.start();
    const Baked baked = Baker().bake(input, progress, threads).orThrow();
    Report report;
    for (const MeshSetting& mesh : draft.asset.meshes)
        if (!isBaked(mesh.role))
            report.warnings << Tr::tr("The mesh “%1” is left out of the bake because of its name.").arg(mesh.name);
    report.json = describeBake(baked, timer, output, report);
    warnOfTightSpots(input, *baked.mesh, progress, report);
    writeFile(output, navToBytes(baked.mesh->data())).orThrow();
    return report;
}
} // namespace

Command bakeCommand() {
    QList<QCommandLineOption> options{{{"o", "output"}, Tr::tr("For a model: the navmesh to write."), "FILE.nav"}};
    NavSettings::table([&](auto member, const Field& field) {
        if constexpr (std::is_same_v<decltype(member), float NavSettings::*>)
            if (const auto option = std::ranges::find(settingOptions, member, &SettingOption::member);
                option != settingOptions.end())
                options.append({option->name,
                                Tr::tr("%1 (default %2 %3). %4")
                                    .arg(Tr::tr(field.label))
                                    .arg(NavSettings().*member)
                                    .arg(field.unit, Tr::tr(field.tip)),
                                "N"});
    });
    options.append(QCommandLineOption(
        "step-free", Tr::tr("For a model: bakes for a wheelchair. The options above then change that body.")));
    options.append(
        {"threads", Tr::tr("The default is one for each core. The result is the same for any number."), "N"});
    return {"bake", "PROJECT|MODEL", Tr::tr("Bakes every studio of a project, or one model."), options,
            [](const Arguments& arguments, Progress& progress) {
                const int threads = arguments.has("threads") ? arguments.whole("threads", 0, 256) : 0;
                const QFileInfo target(arguments.operand());
                const bool project = target.isDir() || target.suffix() == "quadrangle" ||
                                     (!arguments.has("output") && assetKindOf(target.filePath()) != AssetKind::Model);
                return project ? bakeProject(arguments, threads, progress) : bakeModel(arguments, threads, progress);
            }};
}

} // namespace quad
