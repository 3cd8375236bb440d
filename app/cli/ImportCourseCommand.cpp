#include "app/cli/Command.h"
#include "editor/document/ProjectLock.h"
#include "editor/generate/CourseImport.h"
#include "editor/generate/RoomFurnishing.h"

namespace quad {
namespace {

Report describeCourse(const ProjectFile& file, const ImportedCourse& course) {
    Report report;
    QJsonArray sections, leftOut;
    for (const LeftOut& item : course.leftOut) {
        leftOut << QJsonObject{{"name", item.name}, {"cause", item.cause}};
        report.lines << Tr::tr("Left out: %1. %2").arg(item.name, item.cause);
    }
    for (const ImportedSection& section : course.sections) {
        sections << QJsonObject{{"name", section.name}, {"books", section.books}, {"exercises", section.exercises}};
        report.lines << section.name + ": " +
                            Tr::tr("Books: %1. Exercises: %2.").arg(section.books).arg(section.exercises);
    }
    const CourseChanges& changes = course.changes;
    report.json = {{"project", file.path},
                   {"sections", sections},
                   {"questions", course.questions},
                   {"leftOut", leftOut},
                   {"changes", QJsonObject{{"added", changes.added},
                                           {"changed", changes.changed},
                                           {"removed", changes.removed},
                                           {"kept", changes.kept}}}};
    report.lines << changes.inWords() << file.path;
    return report;
}

void chooseRooms(CourseDraft& draft, const Project& project, const QStringList& ids) {
    const QList<VenueChoice> rooms = roomsForSections(project);
    if (ids.size() > draft.sections.size()) throw UsageError{Tr::tr("There are more rooms than sections.")};
    for (qsizetype i = 0; i < ids.size(); ++i) {
        const auto room = std::ranges::find(rooms, ids[i], [](const VenueChoice& choice) {
            return choice.venue.room ? choice.venue.room.toString() : choice.venue.scene.toString();
        });
        if (room == rooms.end())
            throw UsageError{Tr::tr("“%1” is not the id of a studio, or of a room that is large enough.").arg(ids[i])};
        draft.sections[i].venue = room->venue;
    }
}

CourseDraft draftAskedFor(const Arguments& arguments, const Project& project, Progress& progress) {
    CourseDraft draft =
        (arguments.has("section") ? readSectionFolder : readCourse)(arguments.operand(), progress).orThrow();
    ImportMemory(project, draft).restoreTicks(draft);
    for (DraftSection& section : draft.sections)
        for (DraftItem& item : section.items) item.ticked = item.ticked || arguments.has("include-hidden");
    chooseRooms(draft, project, arguments.texts("room"));
    return draft;
}

Report importCourse(const Arguments& arguments, Progress& progress) {
    if (arguments.has("output") == arguments.has("into")) throw UsageError{Tr::tr("Give either -o or --into.")};
    Progress reading(progress, 0, 0.2F), building(progress, 0.2F, 1);
    if (arguments.has("output")) {
        const CreatedCourse made =
            createCourseProject(arguments.text("output"), draftAskedFor(arguments, {}, reading), building).orThrow();
        return describeCourse(made.file, made.course);
    }
    ProjectFile file = openProject(arguments.text("into")).orThrow();
    const ProjectLock lock(file.path);
    if (!lock.rival().isEmpty())
        throw Error{file.path, Tr::tr("The project is open in the editor. Close it, or import there.")};
    const ImportedCourse course =
        importCourseInto(file, draftAskedFor(arguments, file.project, reading), building).orThrow();
    return describeCourse(file, course);
}

} // namespace

Command importCourseCommand() {
    return {"import",
            "SOURCE",
            Tr::tr("Makes a playable course from a folder, a zip of one, a Moodle backup or a Common Cartridge."),
            {{{"o", "output"}, Tr::tr("The folder of the new project."), "DIR"},
             {"into", Tr::tr("Adds the course to a project, or brings it up to date there."), "PROJECT"},
             {"room", Tr::tr("With --into: the room for the next section, by its id from “places”."), "ID"},
             {"section", Tr::tr("Takes the whole folder as one section.")},
             {"include-hidden", Tr::tr("Also takes what is hidden, or looks like solutions or an exam.")}},
            importCourse};
}

} // namespace quad
