#include "app/cli/Command.h"
#include "editor/publish/Export.h"
#include "editor/publish/Templates.h"

namespace quad {

Command newCommand() {
    return {"new",
            "DIR",
            Tr::tr("Makes a project in a new or empty folder."),
            {{"template", Tr::tr("starter (the default), sample, empty, lab, library or seminar."), "NAME"}},
            [](const Arguments& arguments, Progress& progress) {
                QStringList names;
                for (const Choice& choice : choices(Template())) names << choice.key;
                const ProjectFile file =
                    createProject(arguments.operand(),
                                  Template(arguments.choice("template", names, int(Template::Starter))), progress)
                        .orThrow();
                return Report{{{"project", file.path}}, {Tr::tr("Made %1").arg(QDir::toNativeSeparators(file.path))}};
            }};
}

Command exportCommand() {
    return {"export",
            "PROJECT",
            Tr::tr("Writes a folder with the course and a player, started by ./play."),
            {{{"o", "output"}, Tr::tr("The folder: new, empty or an earlier export."), "DIR"}},
            [](const Arguments& arguments, Progress& progress) {
                const QString output = arguments.text("output");
                if (output.endsWith(".tar.gz") || output.endsWith(".zip") || output.endsWith(".qcourse"))
                    throw UsageError{Tr::tr("This version exports folders only. Name a folder with -o.")};
                const ProjectFile file = openProject(arguments.operand()).orThrow();
                const Exported result = exportPlayer(file, output, progress).orThrow();
                return Report{{{"path", result.path}, {"bytes", result.bytes}, {"courseBytes", result.courseBytes}},
                              describeExport(result),
                              file.warnings + result.warnings};
            }};
}

} // namespace quad
