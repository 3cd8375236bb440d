#include "app/cli/Command.h"
#include "editor/check/Playthrough.h"
#include "runtime/model/ProjectJson.h"
#include "runtime/package/SealedKeys.h"

#include <QJsonDocument>

namespace quad {

namespace {

Report checkProject(const Arguments& arguments, Progress& progress) {
    const bool play = arguments.has("play");
    if (arguments.has("result") && !play) throw UsageError{Tr::tr("--result needs --play.")};
    if (arguments.has("result"))
        checkOutput(arguments.text("result"), arguments.operand(), "{\n  \"quadrangle\": \"result\"");
    auto file = openProject(arguments.operand());
    if (file) file->project = withKeysUnsealed(file->project).orThrow();
    ModelLibrary library;
    Progress checking(progress, 0, play ? 0.3F : 1), playing(progress, 0.3F, 1);
    const Checked checked = file ? Checker().check(library, *file, checking).orThrow()
                                 : Checked{{{Severity::Error, file.error().message()}}};
    const Playthrough played = file && play ? playThrough(library, *file, checked, playing).orThrow() : Playthrough();
    if (file && arguments.has("result")) writeResult(arguments.text("result"), played.result).orThrow();
    QList<Problem> found = checked.problems + played.problems;
    for (const QString& warning : file ? file->warnings : QStringList()) found.append({Severity::Warning, warning});

    Report report;
    QJsonArray problems, scenes;
    for (const Problem& problem : std::as_const(found)) {
        const bool error = problem.severity == Severity::Error;
        const QString object = problem.task                        ? problem.task.toString()
                               : problem.question                  ? problem.question.toString()
                               : problem.exercise                  ? problem.exercise.toString()
                               : problem.college && !problem.scene ? problem.college.toString()
                               : problem.object                    ? problem.object.toString()
                                                                   : problem.scene.toString();
        problems << QJsonObject{{"severity", error ? "error" : "warning"},
                                {"message", problem.message},
                                {"object", object},
                                {"scene", problem.scene.toString()}};
        report.lines << (error ? Tr::tr("Error: %1") : Tr::tr("Warning: %1")).arg(problem.message);
        if (error && report.failure.isEmpty()) report.failure = problem.message;
    }
    const auto list = [&](const QString& id, const QString& name, const char* kind) {
        scenes << QJsonObject{{"id", id}, {"name", name}, {"kind", kind}};
    };
    const Project project = file ? file->project : Project();
    for (const Scene& scene : project.scenes) list(scene.id.toString(), scene.name, keyOf(scene.kind));
    for (const College& college : project.colleges) list(college.id.toString(), college.name, "college");
    if (found.isEmpty()) report.lines << Tr::tr("No problems found.");
    QJsonArray tasks;
    for (qsizetype i = 0; i < project.tasks.size(); ++i) {
        const PlayedTask outcome = played.tasks.value(i);
        QJsonObject task{{"id", project.tasks[i].id.toString()},
                         {"title", project.tasks[i].title},
                         {"completed", outcome.completed}};
        if (outcome.completed) task["seconds"] = std::round(outcome.seconds);
        tasks << task;
    }
    report.json = {{"problems", problems}, {"scenes", scenes}, {"tasks", tasks}};
    if (!file || !play) return report;
    report.json["studySeconds"] = std::round(played.seconds());
    report.lines << Tr::tr("Tasks finished: %1 of %2. Estimated study time: %3.")
                        .arg(std::ranges::count(played.tasks, true, &PlayedTask::completed))
                        .arg(played.tasks.size())
                        .arg(durationInWords(played.seconds()));
    return report;
}

} // namespace

Command checkCommand() {
    return {"check",
            "PROJECT",
            Tr::tr("Looks for problems, as the editor's Problems panel does. Exits with 1 on errors."),
            {{"play", Tr::tr("Also sends a simulated student through every task.")},
             {"result", Tr::tr("With --play, saves what that student would hand in."), "FILE.qresult"}},
            checkProject};
}

Command schemaCommand() {
    return {"schema",
            "OUT.json",
            Tr::tr("Writes the JSON Schema of project files."),
            {},
            [](const Arguments& arguments, Progress&) {
                checkOutput(arguments.operand(), {}, projectSchema().left(20));
                writeFile(arguments.operand(), projectSchema()).orThrow();
                return Report{{{"path", arguments.operand()}}, {Tr::tr("Made %1").arg(arguments.operand())}};
            }};
}

} // namespace quad
