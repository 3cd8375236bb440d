#pragma once

#include "runtime/model/Asset.h"

#include <QDate>

#include <string_view>

namespace quad {

enum class StepKind { Watch, Read, Practise, Talk, Visit };

constexpr auto choices(StepKind) {
    return std::to_array<Choice>({{"watch", Tr::later("Watch")},
                                  {"read", Tr::later("Read")},
                                  {"practise", Tr::later("Practise")},
                                  {"talk", Tr::later("Talk to someone")},
                                  {"visit", Tr::later("Visit a place")}});
}

struct Step {
    StepId id;
    StepKind kind = StepKind::Watch;
    BookId book;
    ExerciseId exercise;
    ObjectId person;
    SceneId studio;
    ObjectId place; ///< A station or a trigger zone of `studio`. With none, entering the studio is enough.
    QString text;
    bool required = true;

    bool operator==(const Step&) const = default;

    bool applies(std::string_view key) const {
        if (key == "book") return kind == StepKind::Watch || kind == StepKind::Read;
        if (key == "exercise") return kind == StepKind::Practise;
        if (key == "person") return kind == StepKind::Talk;
        return (key != "studio" && key != "place") || kind == StepKind::Visit;
    }

    static void table(auto&& row) {
        row(&Step::id, stored("id"));
        row(&Step::kind, {.key = "do", .label = Tr::later("Do")});
        row(&Step::book, added({.key = "book", .label = Tr::later("Book")}));
        row(&Step::exercise, added({.key = "exercise", .label = Tr::later("Exercise")}));
        row(&Step::person, added({.key = "person", .label = Tr::later("Person")}));
        row(&Step::studio, added({.key = "studio", .label = Tr::later("Studio")}));
        row(&Step::place, added({.key = "place", .label = Tr::later("Place")}));
        row(&Step::text, added({.key = "text",
                                .label = Tr::later("Own wording"),
                                .tip = Tr::later("Without it, the step is named after what it is about.")}));
        row(&Step::required, added({.key = "required", .label = Tr::later("Required")}));
    }
};

struct Task {
    TaskId id;
    QString title;
    QString goal;
    ObjectId giver; ///< A receptionist. With none, every receptionist offers it.
    bool ordered = true;
    int passMark = 0; ///< Per cent of the automatically marked points of its required exercises.
    QDate due;
    QList<TaskId> prerequisites;
    QList<Step> steps;

    bool operator==(const Task&) const = default;

    static void table(auto&& row) {
        row(&Task::id, stored("id"));
        row(&Task::title, {.key = "title", .label = Tr::later("Title")});
        row(&Task::goal, {.key = "goal", .label = Tr::later("Goal"), .edit = Edit::Paragraph});
        row(&Task::giver, added({.key = "giver", .label = Tr::later("Given by"), .edit = Edit::Giver}));
        row(&Task::ordered, added({.key = "ordered",
                                   .label = Tr::later("In order"),
                                   .tip = Tr::later("A step counts once the required steps before it are done.")}));
        row(&Task::passMark, added({"passMark", Tr::later("Pass mark"), "%", 0, 100,
                                    Tr::later("Of the automatically marked points of its required exercises.")}));
        row(&Task::due, added({.key = "due",
                               .label = Tr::later("Due"),
                               .tip = Tr::later("Later work is still accepted, and is marked as late.")}));
        row(&Task::prerequisites, added({.key = "after", .label = Tr::later("Finish first"), .max = 100}));
        row(&Task::steps, {.key = "steps",
                           .label = Tr::later("Steps"),
                           .max = 100,
                           .tip = Tr::later("What the student watches, reads, practises, or goes to see.")});
    }
};

enum class AchievementGroup { Learning, Focus, Creativity };

constexpr auto choices(AchievementGroup) {
    return std::to_array<Choice>(
        {{"learning", Tr::later("Learning")}, {"focus", Tr::later("Focus")}, {"creativity", Tr::later("Creativity")}});
}

/// What an achievement counts.
enum class Measure {
    TasksFinished,
    VideosWatched,
    PagesRead,
    PerfectExercises,
    StudyMinutes,
    LongestSitting,
    StudyDays,
    NotesWritten,
    LinkedNotes,
    OpenAnswers,
    PathsStudied,
    StudiosVisited,
    PeopleMet
};

constexpr auto choices(Measure) {
    return std::to_array<Choice>({{"tasks", Tr::later("Tasks finished")},
                                  {"videos", Tr::later("Videos watched")},
                                  {"pages", Tr::later("Pages read")},
                                  {"perfect", Tr::later("Exercises with full marks")},
                                  {"minutes", Tr::later("Minutes of study")},
                                  {"sitting", Tr::later("Minutes of study in one sitting")},
                                  {"days", Tr::later("Days of study")},
                                  {"notes", Tr::later("Notes written")},
                                  {"linked-notes", Tr::later("Notes on a page or a video")},
                                  {"open-answers", Tr::later("Open and code answers handed in")},
                                  {"paths", Tr::later("Paths stepped through in the Path Lab")},
                                  {"studios", Tr::later("Studios visited")},
                                  {"people", Tr::later("People met")}});
}

struct Achievement {
    AchievementId id;
    QString title;
    AchievementGroup group = AchievementGroup::Learning;
    Measure measure = Measure::TasksFinished;
    int target = 1;

    bool operator==(const Achievement&) const = default;

    static void table(auto&& row) {
        row(&Achievement::id, stored("id"));
        row(&Achievement::title, {.key = "title", .label = Tr::later("Title")});
        row(&Achievement::group, {.key = "group", .label = Tr::later("Group")});
        row(&Achievement::measure, {.key = "counts", .label = Tr::later("Counts")});
        row(&Achievement::target, {"target", Tr::later("Earned at"), "", 1, 1e5});
    }
};

/// Three in each group.
QList<Achievement> standardAchievements();

/// What a package says about the course that it holds.
struct Edition {
    CourseId course; ///< What students' progress is kept under. See Project::courseId().
    int version = 1;
    QString updateUrl;
    AssetId icon;
    bool exam = false; ///< In a package, the answer keys have been taken out.

    bool operator==(const Edition&) const = default;

    static void table(auto&& row) {
        row(&Edition::course, added(stored("course")));
        row(&Edition::version,
            added({"version", Tr::later("Version"), "", 1, 1e6,
                   Tr::later("Raise it for each update that you hand out. Students keep their progress.")}));
        row(&Edition::updateUrl,
            added({.key = "updateUrl",
                   .label = Tr::later("Update address"),
                   .tip = Tr::later("The web address at which you will put newer .qcourse files. Optional.")}));
        row(&Edition::icon, added({.key = "icon", .label = Tr::later("Icon"), .edit = Edit::Picture}));
        row(&Edition::exam,
            added({.key = "exam",
                   .label = Tr::later("Exam mode"),
                   .tip = Tr::later("Leaves the answer keys out. Students see no marks; the Gradebook marks.")}));
    }
};

} // namespace quad
