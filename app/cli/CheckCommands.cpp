#include "app/cli/Command.h"
#include "editor/publish/Checker.h"
#include "runtime/model/ProjectSchema.h"

#include <QJsonDocument>

namespace quad {

namespace {

Report checkProject(const Arguments& arguments, Progress& progress) {
    const auto file = openProject(arguments.operand());
    ModelLibrary library;
    QList<Problem> found = file ? Checker().check(library, *file, progress).orThrow().problems
                                : QList<Problem>{{Severity::Error, file.error().message()}};
    for (const QString& warning : file ? file->warnings : QStringList()) found.append({Severity::Warning, warning});

    Report report;
    QJsonArray problems, scenes;
    for (const Problem& problem : std::as_const(found)) {
        const bool error = problem.severity == Severity::Error;
        const QString object = problem.college && !problem.scene ? problem.college.toString()
                               : problem.object                  ? problem.object.toString()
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
    report.json = {{"problems", problems}, {"scenes", scenes}, {"tasks", QJsonArray()}};
    return report;
}

} // namespace

Command checkCommand() {
    return {"check",
            "PROJECT",
            Tr::tr("Looks for problems, as the editor's Problems panel does. Exits with 1 on errors."),
            {},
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
