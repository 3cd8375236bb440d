#include "app/cli/Command.h"
#include "editor/bake/ProjectBake.h"
#include "editor/document/Backups.h"
#include "editor/document/ProjectLock.h"
#include "editor/import/maps/MapImport.h"
#include "editor/import/maps/MapUpdate.h"
#include "editor/publish/Templates.h"

namespace quad {

namespace {

std::optional<GeoBox> areaAskedFor(const Arguments& arguments) {
    if (!arguments.has("area")) return {};
    QList<double> numbers;
    for (const QString& item : arguments.text("area").split(',')) {
        bool valid = false;
        const double number = item.toDouble(&valid);
        numbers << (valid ? number : std::nan(""));
    }
    const GeoBox area{numbers.value(0), numbers.value(1), numbers.value(2), numbers.value(3)};
    const bool onEarth = area.west >= -180 && area.east <= 180 && area.south >= -90 && area.north <= 90;
    if (numbers.size() != 4 || !onEarth || area.empty())
        throw UsageError{
            Tr::tr("--area must be west, south, east and north in degrees, as in 13.72,51.02,13.73,51.03.")};
    return area;
}

Report describeImport(const ProjectFile& file, const ImportedMap& imported) {
    Report report;
    QJsonArray leftOut;
    for (const LeftOut& item : imported.leftOut) {
        leftOut << QJsonObject{{"name", item.name}, {"cause", item.cause}};
        report.lines << Tr::tr("Left out: %1. %2").arg(item.name, item.cause);
    }
    report.json = {
        {"project", file.path}, {"buildings", imported.buildings}, {"rooms", imported.rooms}, {"leftOut", leftOut}};
    report.lines << Tr::tr("%1: %2 buildings and %3 rooms.").arg(file.path).arg(imported.buildings).arg(imported.rooms);
    return report;
}

Report importAgain(const Arguments& arguments, const std::optional<GeoBox>& area, Progress& progress) {
    ProjectFile file = openProject(arguments.text("into")).orThrow();
    if (!file.project.origin.known())
        throw Error{file.path, Tr::tr("This project was not imported from a map. Use -o for a new one.")};
    const ProjectLock lock(file.path);
    if (!lock.rival().isEmpty())
        throw Error{file.path, Tr::tr("The project is open in the editor. Close it, or import there.")};
    Progress reading(progress, 0, 0.3F), baking(progress, 0.3F, 1);
    const ImportedMap imported =
        importMap(arguments.operand(), area.value_or(importedAreaOf(file.project)), reading, file.project.origin)
            .orThrow();
    const MapChanges changes = updateFromMap(file.project, imported.project);
    ModelLibrary library;
    for (const Scene& scene : std::as_const(file.project.scenes)) (void)bakeAndStore(library, file, scene, baking);
    progress.throwIfCancelled();
    keepBackup(file);
    saveProject(file).orThrow();
    Report report = describeImport(file, imported);
    report.json["changes"] = QJsonObject{
        {"added", changes.added}, {"changed", changes.changed}, {"removed", changes.removed}, {"kept", changes.kept}};
    report.lines << changes.inWords();
    return report;
}

Report importMapFile(const Arguments& arguments, Progress& progress) {
    if (arguments.has("output") == arguments.has("into")) throw UsageError{Tr::tr("Give either -o or --into.")};
    const std::optional<GeoBox> area = areaAskedFor(arguments);
    if (arguments.has("into")) return importAgain(arguments, area, progress);
    Progress surveying(progress, 0, 0.1F), reading(progress, 0.1F, 0.3F), baking(progress, 0.3F, 1);
    ImportedMap imported =
        importMap(arguments.operand(), area ? *area : surveyMap(arguments.operand(), surveying).orThrow().proposed,
                  reading)
            .orThrow();
    makeColleges(imported.project, imported.likelyColleges);
    return describeImport(createProject(arguments.text("output"), imported.project, baking).orThrow(), imported);
}

} // namespace

Command importMapCommand() {
    return {"import-map",
            "FILE",
            Tr::tr("Makes a baked project from OpenStreetMap data."),
            {{{"o", "output"}, Tr::tr("The folder of the new project."), "DIR"},
             {"into", Tr::tr("Updates a project that was imported before, and keeps your edits."), "PROJECT"},
             {"area", Tr::tr("In degrees. By default the university or college in the file, or else all of it."),
              "W,S,E,N"}},
            importMapFile};
}

} // namespace quad
