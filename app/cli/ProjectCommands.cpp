#include "app/cli/Command.h"
#include "editor/publish/Export.h"
#include "editor/publish/Sizes.h"
#include "editor/publish/Templates.h"

namespace quad {

namespace {
Report exportProject(const Arguments& arguments, Progress& progress) {
    const QString output = arguments.text("output");
    if (output.endsWith(".zip")) throw UsageError{Tr::tr("Name a .qcourse file, a .tar.gz file or a folder with -o.")};
    const int version = arguments.has("course-version") ? arguments.whole("course-version", 1, 1000000) : 0;
    ProjectFile file = openProject(arguments.operand()).orThrow();
    if (version) file.project.edition.version = version;
    if (arguments.has("exam")) file.project.edition.exam = true;
    const Exported result = exportCourse(file, output, exportKindOf(output), progress).orThrow();
    QStringList lines = describeExport(result);
    QJsonObject sizes;
    for (const auto& [part, bytes] : result.sizes) {
        sizes[keyOf(part)] = bytes;
        lines << "  " + labelOf(part).leftJustified(30) + sizeInWords(bytes).rightJustified(10);
    }
    return {{{"path", result.path},
             {"bytes", result.bytes},
             {"courseBytes", result.courseBytes},
             {"version", result.version},
             {"sizes", sizes}},
            lines,
            file.warnings + result.warnings};
}
} // namespace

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
            Tr::tr("Checks the project, then writes a course file, or a folder or archive with a player."),
            {{{"o", "output"},
              Tr::tr("NAME.qcourse, NAME.tar.gz or a folder. It must be new, empty or an earlier export."),
              "PATH"},
             {"course-version", Tr::tr("Exports as this version instead of the project's."), "N"},
             {"exam", Tr::tr("Leaves the answer keys out, whatever the project says.")}},
            exportProject};
}

} // namespace quad
