#pragma once

#include "runtime/model/Asset.h"

#include <QDateTime>

#include <string_view>

namespace quad {

enum class QuestionType { Single, Multiple, TrueFalse, Short, Numeric, Matching, Essay, Code, Description, Cloze };

constexpr auto choices(QuestionType) {
    return std::to_array<Choice>({{"single", Tr::later("Single choice")},
                                  {"multiple", Tr::later("Multiple choice")},
                                  {"true-false", Tr::later("True or false")},
                                  {"short", Tr::later("Fill in")},
                                  {"numeric", Tr::later("Number")},
                                  {"matching", Tr::later("Matching")},
                                  {"essay", Tr::later("Open answer")},
                                  {"code", Tr::later("Code")},
                                  {"description", Tr::later("Text only")},
                                  {"cloze", Tr::later("Text with blanks"), 4}});
}

constexpr bool hasOptions(QuestionType type) {
    return type == QuestionType::Single || type == QuestionType::Multiple || type == QuestionType::TrueFalse;
}

constexpr bool isTeacherMarked(QuestionType type) {
    return type == QuestionType::Essay || type == QuestionType::Code;
}

/// Students answer it, rather than just read it.
constexpr bool isAsked(QuestionType type) {
    return type != QuestionType::Description;
}

constexpr bool isAutoMarked(QuestionType type) {
    return !isTeacherMarked(type) && isAsked(type);
}

/// An option, an accepted answer, or a pair. A true-or-false question has two: "True", then "False".
struct Answer {
    AnswerId id;
    QString text;      ///< Of a pair, the left side; a pair without one only adds a wrong match. Unused for a number.
    double credit = 0; ///< The share of the points, 1 being all of them. Unused for a pair.
    QString feedback;
    QString match; ///< Of a pair, the right side.
    double value = 0, tolerance = 0;
    /// In a fill-in, `*` in the text stands for any characters, and `\*` for a star. For a number, any other number.
    bool wildcard = false;

    bool operator==(const Answer&) const = default;

    static void table(auto&& row) {
        row(&Answer::id, stored("id"));
        row(&Answer::text, since(2, {.key = "text", .label = Tr::later("Answer")}));
        row(&Answer::match, since(2, {.key = "match", .label = Tr::later("Goes with")}));
        row(&Answer::value, since(2, {"value", Tr::later("Value"), "", -1e300, 1e300}));
        row(&Answer::tolerance, since(2, {"tolerance", Tr::later("Give or take"), "", 0, 1e300}));
        row(&Answer::wildcard, since(3, {.key = "wildcard", .label = Tr::later("Wildcard")}));
        row(&Answer::credit, since(2, {"credit", Tr::later("Credit"), "", -1, 1}));
        row(&Answer::feedback, since(2, {.key = "feedback", .label = Tr::later("Feedback")}));
    }
};

constexpr int maxAnswers = 200, maxQuestions = 5000;

/// The rule by which a question's answers earn credit.
enum class Scoring { Usual, Moodle, AllOrNothing };

constexpr auto choices(Scoring) {
    return std::to_array<Choice>({{"usual", Tr::later("As usual")},
                                  {"moodle", Tr::later("As in Moodle")},
                                  {"all-or-nothing", Tr::later("All or nothing")}});
}

enum class BlankType { Short, Numeric, DropDown };

constexpr auto choices(BlankType) {
    return std::to_array<Choice>(
        {{"short", Tr::later("Fill in")}, {"numeric", Tr::later("Number")}, {"single", Tr::later("Drop-down list")}});
}

/// A gap in a question's text. The first is written [blank 1] there.
struct Blank {
    AnswerId id;
    BlankType type = BlankType::Short;
    float weight = 1;
    bool caseSensitive = false;
    QList<Answer> answers;

    bool operator==(const Blank&) const = default;

    bool applies(std::string_view key) const { return key != "caseSensitive" || type == BlankType::Short; }

    static void table(auto&& row) {
        row(&Blank::id, stored("id"));
        row(&Blank::type, stored("type"));
        row(&Blank::weight, sparse({"weight", Tr::later("Weight"), "", 0, 1000,
                                    Tr::later("The blanks share the question's points by their weights.")}));
        row(&Blank::caseSensitive, sparse({.key = "caseSensitive", .label = Tr::later("Case matters")}));
        row(&Blank::answers, stored({.key = "answers", .max = maxAnswers}));
    }
};

/// A unit in which students may also give a number.
struct OtherUnit {
    QString name;
    double size = 1; ///< In the question's own unit.

    bool operator==(const OtherUnit&) const = default;

    static void table(auto&& row) {
        row(&OtherUnit::name, stored("name"));
        row(&OtherUnit::size, stored({.key = "size", .min = 1e-300, .max = 1e300}));
    }
};

struct Question {
    QuestionId id;
    QuestionType type = QuestionType::Single;
    QString title;  ///< For staff only.
    QString prompt; ///< Markdown. A picture of the project is written ![words](picture:ID).
    float points = 1;
    QList<Answer> answers;
    QString feedback; ///< Markdown, shown once the answer is marked.
    QString starter;  ///< What an open or code answer holds at first.
    QString unit;     ///< Of a number. It is shown beside the box, and students may type it too.
    QString category;
    bool caseSensitive = false;
    Scoring scoring = Scoring::Usual;
    QList<Blank> blanks;
    QList<OtherUnit> otherUnits;

    bool operator==(const Question&) const = default;

    bool applies(std::string_view key) const {
        if (key == "starter") return isTeacherMarked(type);
        if (key == "unit") return type == QuestionType::Numeric;
        if (key == "caseSensitive") return type == QuestionType::Short;
        if (key == "scoring")
            return isAutoMarked(type) && type != QuestionType::Single && type != QuestionType::TrueFalse;
        return (key != "points" && key != "feedback") || isAsked(type);
    }

    static void table(auto&& row) {
        row(&Question::id, stored("id"));
        row(&Question::type, stored("type"));
        row(&Question::title,
            since(2, {.key = "title", .label = Tr::later("Name"), .tip = Tr::later("Students do not see it.")}));
        row(&Question::prompt, {.key = "prompt",
                                .label = Tr::later("Question"),
                                .tip = Tr::later("Type formulas in TeX, between two dollar signs."),
                                .edit = Edit::Prompt});
        row(&Question::points, since(2, {"points", Tr::later("Points"), "", 0, 1000}));
        row(&Question::unit,
            since(3, {.key = "unit",
                      .label = Tr::later("Unit"),
                      .tip = Tr::later("Shown beside the box. Students may type it or leave it out.")}));
        row(&Question::otherUnits, since(4, stored({.key = "otherUnits", .max = maxAnswers})));
        row(&Question::caseSensitive, since(4, {.key = "caseSensitive", .label = Tr::later("Case matters")}));
        row(&Question::scoring,
            since(
                4,
                {.key = "scoring",
                 .label = Tr::later("Marking"),
                 .tip = Tr::later(
                     "In Moodle, the credits of the ticked options add up, and the first answer that fits counts.")}));
        row(&Question::category,
            since(4, {.key = "category",
                      .label = Tr::later("Category"),
                      .tip = Tr::later("An exercise can draw some questions of a category for each student.")}));
        row(&Question::blanks, since(4, stored({.key = "blanks", .max = maxAnswers})));
        row(&Question::answers, since(2, stored({.key = "answers", .max = maxAnswers})));
        row(&Question::starter, since(2, {.key = "starter", .label = Tr::later("Starts as"), .edit = Edit::Paragraph}));
        row(&Question::feedback, since(2, {.key = "feedback",
                                           .label = Tr::later("Feedback"),
                                           .tip = Tr::later("Shown once the attempt is finished, whatever the answer."),
                                           .edit = Edit::Markdown}));
    }
};

/// Each attempt asks only some of the questions of a category.
struct Draw {
    QString category; ///< Empty for all the questions that no other draw takes from.
    int count = 1;
    float points = 1; ///< For each, so that every student is marked out of the same total.

    bool operator==(const Draw&) const = default;

    static void table(auto&& row) {
        row(&Draw::count, {"count", Tr::later("Questions"), "", 1, maxQuestions});
        row(&Draw::category, {.key = "category", .label = Tr::later("From"), .edit = Edit::Category});
        row(&Draw::points, {"points", Tr::later("Points for each"), "", 0, 1000});
    }
};

struct Exercise {
    ExerciseId id;
    QString title;
    QString introduction;
    int attempts = 0;
    bool shuffleQuestions = false;
    bool shuffleAnswers = true;
    QList<Question> questions;
    bool assessed = false; ///< See Project::isAssessed().
    QList<Draw> draws;
    QDateTime opens, due;
    int minutes = 0; ///< For each attempt; 0 is no limit.
    float weight = 0;

    bool operator==(const Exercise&) const = default;

    /// For a new one. As the best attempt counts, unlimited attempts would reward guessing.
    void makeAssessed() {
        assessed = true;
        attempts = std::max(attempts, 1);
    }

    static void table(auto&& row) {
        row(&Exercise::id, stored("id"));
        row(&Exercise::title, {.key = "title", .label = Tr::later("Title")});
        row(&Exercise::assessed,
            since(3, {.key = "assessed",
                      .label = Tr::later("Assessed"),
                      .tip = Tr::later("The answer keys stay with you. Students see no marks; the Gradebook marks.")}));
        row(&Exercise::introduction,
            since(2, {.key = "introduction", .label = Tr::later("Introduction"), .edit = Edit::Markdown}));
        row(&Exercise::attempts, since(2, {.key = "attempts",
                                           .label = Tr::later("Attempts"),
                                           .min = 0,
                                           .max = 100,
                                           .tip = Tr::later("0 means any number. The best attempt counts."),
                                           .none = Tr::later("Any number")}));
        row(&Exercise::opens, since(4, {.key = "opens", .label = Tr::later("Opens")}));
        row(&Exercise::due, since(4, {.key = "due",
                                      .label = Tr::later("Due"),
                                      .tip = Tr::later("Later work is still accepted, and is marked as late.")}));
        row(&Exercise::minutes,
            since(4, {.key = "minutes",
                      .label = Tr::later("Time limit"),
                      .unit = "min",
                      .min = 0,
                      .max = 1e5,
                      .tip = Tr::later("When the time is up, the attempt is finished with the answers given so far."),
                      .none = Tr::later("None")}));
        row(&Exercise::weight, since(4, {.key = "weight",
                                         .label = Tr::later("Weight"),
                                         .min = 0,
                                         .max = 1e4,
                                         .tip = Tr::later("How much it counts in the Gradebook's totals."),
                                         .none = Tr::later("Its points")}));
        row(&Exercise::shuffleQuestions,
            since(2, {.key = "shuffleQuestions", .label = Tr::later("Shuffle questions")}));
        row(&Exercise::shuffleAnswers, since(2, {.key = "shuffleAnswers", .label = Tr::later("Shuffle options")}));
        row(&Exercise::draws, since(4, {.key = "draws",
                                        .label = Tr::later("Random draws"),
                                        .max = 200,
                                        .tip = Tr::later("Without one, every student gets every question.")}));
        row(&Exercise::questions, stored({.key = "questions", .max = maxQuestions}));
    }
};

/// The Markdown that shows a picture of the project.
QString pictureMarkdown(const QString& words, AssetId picture);
QList<AssetId> picturesIn(const QString& markdown);

} // namespace quad
