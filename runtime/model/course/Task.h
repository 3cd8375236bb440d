#pragma once

#include "runtime/model/Asset.h"

#include <QDate>
#include <QDateTime>

#include <string_view>

namespace quad {

enum class StepKind { Watch, Read, Practise, Talk, Visit };

constexpr auto choices(StepKind) {
    return std::to_array<Choice>({{"watch", Tr::later("Watch or listen")},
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
    ObjectId place; ///< A room, a building, a station or a trigger zone of `studio`. With none, entering the studio is
                    ///< enough.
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
        row(&Step::book, since(2, {.key = "book", .label = Tr::later("Book")}));
        row(&Step::exercise, since(2, {.key = "exercise", .label = Tr::later("Exercise")}));
        row(&Step::person, since(2, {.key = "person", .label = Tr::later("Person"), .edit = Edit::Person}));
        row(&Step::studio, since(2, {.key = "studio", .label = Tr::later("Studio")}));
        row(&Step::place, since(2, {.key = "place", .label = Tr::later("Place")}));
        row(&Step::text, since(2, {.key = "text",
                                   .label = Tr::later("Own wording"),
                                   .tip = Tr::later("Without it, the step is named after what it is about.")}));
        row(&Step::required, since(2, {.key = "required", .label = Tr::later("Required")}));
    }
};

struct Task {
    TaskId id;
    QString title;
    QString goal;
    ObjectId giver; ///< A receptionist. With none, every receptionist offers it.
    bool ordered = true;
    int passMark = 0; ///< Per cent of the automatically marked points of its required exercises.
    QDateTime due;
    QList<TaskId> prerequisites;
    QList<Step> steps;
    QDateTime opens;
    int minutes = 0; ///< From taking it; 0 is no limit.

    bool operator==(const Task&) const = default;

    static void table(auto&& row) {
        row(&Task::id, stored("id"));
        row(&Task::title, {.key = "title", .label = Tr::later("Title")});
        row(&Task::goal, {.key = "goal", .label = Tr::later("Goal"), .edit = Edit::Typed});
        row(&Task::giver, since(2, {.key = "giver", .label = Tr::later("Given by"), .edit = Edit::Giver}));
        row(&Task::ordered, since(2, {.key = "ordered",
                                      .label = Tr::later("In order"),
                                      .tip = Tr::later("A step counts once the required steps before it are done.")}));
        row(&Task::passMark, since(2, {"passMark", Tr::later("Pass mark"), "%", 0, 100,
                                       Tr::later("Of the automatically marked points of its required exercises.")}));
        row(&Task::opens, since(4, {.key = "opens", .label = Tr::later("Opens")}));
        row(&Task::due, since(2, {.key = "due",
                                  .label = Tr::later("Due"),
                                  .tip = Tr::later("Later work is still accepted, and is marked as late.")}));
        row(&Task::minutes, since(4, {.key = "minutes",
                                      .label = Tr::later("Time limit"),
                                      .unit = "min",
                                      .min = 0,
                                      .max = 1e5,
                                      .tip = Tr::later("From taking the task. Later work is marked as late."),
                                      .none = Tr::later("None")}));
        row(&Task::prerequisites, since(2, {.key = "after", .label = Tr::later("Finish first"), .max = 100}));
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
                                  {"open-answers", Tr::later("Open and code answers given")},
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
    bool exam = false;     ///< Every exercise counts as assessed.
    bool sample = false;   ///< It still has the id that every copy of a shipped sample has.
    QByteArray sealedKeys; ///< Only in a package: its practice exercises with their keys.

    bool operator==(const Edition&) const = default;

    static void table(auto&& row) {
        row(&Edition::course, since(2, stored("course")));
        row(&Edition::version, since(2, {"version", Tr::later("Version"), "", 1, 1e6,
                                         Tr::later("It rises by itself whenever you export changed content.")}));
        row(&Edition::updateUrl,
            since(2, {.key = "updateUrl",
                      .label = Tr::later("Update address"),
                      .tip = Tr::later("The web address at which you will put newer .qcourse files. Optional.")}));
        row(&Edition::icon, since(2, {.key = "icon", .label = Tr::later("Icon"), .edit = Edit::Picture}));
        // Format 2 has this key too, but there it also made each exercise assessed for good.
        row(&Edition::exam,
            since(3,
                  {.key = "exam",
                   .label = Tr::later("Exam mode"),
                   .tip = Tr::later(
                       "Treats every exercise as assessed, and keeps this export apart from the practice course.")}));
        row(&Edition::sample, sparse(stored("sample")));
        row(&Edition::sealedKeys, since(3, stored({.key = "sealedKeys", .max = 1e8})));
    }
};

} // namespace quad
