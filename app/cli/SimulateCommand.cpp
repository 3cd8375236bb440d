#include "app/cli/Command.h"
#include "editor/bake/ProjectBake.h"
#include "runtime/sim/Simulation.h"

namespace quad {

namespace {

constexpr qsizetype mostEvents = 1'000'000;

QJsonObject eventJson(const Simulation& simulation, const SimEvent& event) {
    const Scene& scene = simulation.scene();
    const Npc& npc = *findById(simulation.characters(), event.character);
    QJsonObject json{{"time", std::round(simulation.time() * 1000) / 1000},
                     {"scene", scene.id.toString()},
                     {"npc", npc.id.toString()},
                     {"name", scene.find(npc.id)->name},
                     {"event", nameOf(event.kind)},
                     {"position", jsonPoint(npc.body.position)}};
    if (event.point >= 0) json["index"] = event.point;
    if (event.kind == SimEventKind::SpeedChanged) json["speed"] = jsonNumber(event.value);
    if (event.kind == SimEventKind::PathUpdated) json["length"] = jsonNumber(event.value);
    if (event.kind == SimEventKind::PathStatusChanged) json["status"] = nameOf(event.status);
    if (!event.text.isEmpty()) json["text"] = event.text;
    return json;
}

Report simulate(const Arguments& arguments, Progress& progress) {
    const auto ticks =
        qint64(std::llround(60 * (arguments.has("seconds") ? arguments.number("seconds", 0, 86400) : 60)));
    const auto seed = quint64(arguments.has("seed") ? arguments.whole("seed", 0, std::numeric_limits<int>::max()) : 1);
    const ProjectFile file = openProject(arguments.operand()).orThrow();
    QList<Scene> scenes = file.project.scenes;
    if (arguments.has("scene")) {
        const Scene* scene = file.project.scene({parseIdValue(arguments.text("scene")).value_or(0)});
        if (!scene) throw Error{file.path, Tr::tr("There is no scene with the id %1.").arg(arguments.text("scene"))};
        scenes = {*scene};
    }
    ModelLibrary library;
    std::vector<Simulation> simulations;
    for (const Scene& scene : std::as_const(scenes))
        if (scene.first<Character>())
            simulations.emplace_back(scene, loadOrBake(library, file, scene, progress).orThrow().mesh, seed);

    Report report{{}, {}, file.warnings};
    QJsonArray events;
    for (qint64 tick = 0; tick < ticks; ++tick) {
        if (tick % 60 == 0) progress.report(float(tick) / float(ticks), Tr::tr("Simulating"));
        for (Simulation& simulation : simulations) {
            simulation.step({});
            for (const SimEvent& event : simulation.events()) {
                if (events.size() == mostEvents)
                    refuse(
                        Tr::tr("There are more than the limit of %1 events. Simulate fewer seconds.").arg(mostEvents));
                events << eventJson(simulation, event);
                report.lines << QString("%1  %2 / %3  %4")
                                    .arg(QString::number(simulation.time(), 'f', 2).rightJustified(8),
                                         simulation.scene().name, simulation.scene().find(event.character)->name,
                                         event.describe());
            }
        }
    }
    if (events.isEmpty()) report.lines << Tr::tr("Nothing happened.");
    report.json["events"] = events;
    return report;
}

} // namespace

Command simulateCommand() {
    return {"simulate",
            "PROJECT",
            Tr::tr("Runs the characters, with the student standing at the spawn point."),
            {{"scene", Tr::tr("One studio. The default is all of them."), "ID"},
             {"seconds", Tr::tr("How long, up to a day. The default is 60."), "N"},
             {"seed", Tr::tr("The same seed gives the same events. The default is 1."), "N"}},
            simulate};
}

} // namespace quad
