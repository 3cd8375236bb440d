#include "app/cli/Command.h"
#include "editor/identity/CourseVault.h"
#include "editor/publish/Export.h"
#include "editor/publish/Sizes.h"
#include "editor/publish/Templates.h"

namespace quad {

namespace {
QCommandLineOption platformOption() {
    return {"platform", Tr::tr("The system that the player is for: linux or windows. By default, this one."), "NAME"};
}

System platformOf(const Arguments& arguments) {
    QStringList names;
    for (const Choice& choice : choices(System())) names << choice.key;
    return System(arguments.choice("platform", names, int(thisSystem)));
}

Report writePlayer(const Arguments& arguments, Progress& progress) {
    const Bundler& bundler = bundlerFor(platformOf(arguments));
    bundler.available().orThrow();
    bundler.writePrebuiltPlayer(arguments.operand(), progress).orThrow();
    const QString path = QDir(arguments.operand()).absolutePath();
    return {{{"path", path}}, {Tr::tr("Made %1").arg(QDir::toNativeSeparators(path))}};
}

Report exportProject(const Arguments& arguments, Progress& progress) {
    const QString output = arguments.text("output");
    ExportOptions options{.system = platformOf(arguments)};
    if (arguments.has("course-version")) options.version = arguments.whole("course-version", 1, 1000000);
    if (arguments.has("note")) options.note = arguments.text("note");
    ProjectFile file = openProject(arguments.operand()).orThrow();
    claimIfSample(file);
    if (arguments.has("exam")) file.project.edition.exam = true;
    const Exported result = exportCourse(file, output, exportKindOf(output), progress, options).orThrow();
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

Report makeProject(const Arguments& arguments, Progress& progress) {
    if (arguments.has("from") && arguments.has("template"))
        throw UsageError{Tr::tr("Give --from or --template, not both.")};
    QStringList names;
    for (const Choice& choice : choices(Template())) names << choice.key;
    const auto kind = Template(arguments.choice("template", names, int(Template::Starter)));
    auto made = arguments.has("from")
                    ? createCourseFrom(openProject(arguments.text("from")).orThrow(), arguments.operand(), progress)
                    : createProject(arguments.operand(), kind, progress);
    const QString path = std::move(made).orThrow().path;
    return {{{"project", path}}, {Tr::tr("Made %1").arg(QDir::toNativeSeparators(path))}};
}
} // namespace

Command newCommand() {
    return {
        "new",
        "DIR",
        Tr::tr("Makes a project in a new or empty folder."),
        {{"template", Tr::tr("starter (the default), sample, empty, lab, library or seminar."), "NAME"},
         {"from", Tr::tr("Copies this project as a course of its own: a new id, version 1 and no marks."), "PROJECT"}},
        makeProject};
}

Command exportCommand() {
    return {"export",
            "PROJECT",
            Tr::tr("Checks the project, then writes a course file, or a folder or archive with a player."),
            {{{"o", "output"},
              Tr::tr("NAME.qcourse, NAME.zip, NAME.tar.gz or a folder. It must be new, empty or an earlier export."),
              "PATH"},
             platformOption(),
             {"course-version", Tr::tr("Exports as this version. Without it, changed content gets the next one."), "N"},
             {"note", Tr::tr("What changed. Students see it when they are offered the update."), "TEXT"},
             {"exam", Tr::tr("Leaves the answer keys out, whatever the project says.")}},
            exportProject};
}

Command playerCommand() {
    return {"player",
            "DIR",
            Tr::tr("Writes a player without a course, for the editor on another system to export."),
            {platformOption()},
            writePlayer};
}

} // namespace quad
