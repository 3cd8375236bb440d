#pragma once

#include "runtime/model/Asset.h"

#include <string_view>

namespace quad {

enum class QuestionType { Single, Multiple, TrueFalse, Short, Numeric, Matching, Essay, Code, Description };

constexpr auto choices(QuestionType) {
    return std::to_array<Choice>({{"single", Tr::later("Single choice")},
                                  {"multiple", Tr::later("Multiple choice")},
                                  {"true-false", Tr::later("True or false")},
                                  {"short", Tr::later("Fill in")},
                                  {"numeric", Tr::later("Number")},
                                  {"matching", Tr::later("Matching")},
                                  {"essay", Tr::later("Open answer")},
                                  {"code", Tr::later("Code")},
                                  {"description", Tr::later("Text only")}});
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

    bool operator==(const Question&) const = default;

    bool applies(std::string_view key) const {
        if (key == "starter") return isTeacherMarked(type);
        if (key == "unit") return type == QuestionType::Numeric;
        return (key != "points" && key != "feedback") || isAsked(type);
    }

    static void table(auto&& row) {
        row(&Question::id, stored("id"));
        row(&Question::type, stored("type"));
        row(&Question::title,
            since(2, {.key = "title", .label = Tr::later("Name"), .tip = Tr::later("Students do not see it.")}));
        row(&Question::prompt, {.key = "prompt",
                                .label = Tr::later("Question"),
                                .tip = Tr::later("Markdown works here: **bold**, *italic*, `code` and lists."),
                                .edit = Edit::Prompt});
        row(&Question::points, since(2, {"points", Tr::later("Points"), "", 0, 1000}));
        row(&Question::unit,
            since(3, {.key = "unit",
                      .label = Tr::later("Unit"),
                      .tip = Tr::later("Shown beside the box. Students may type it or leave it out.")}));
        row(&Question::answers, since(2, stored({.key = "answers", .max = maxAnswers})));
        row(&Question::starter, since(2, {.key = "starter", .label = Tr::later("Starts as"), .edit = Edit::Paragraph}));
        row(&Question::feedback, since(2, {.key = "feedback",
                                           .label = Tr::later("Feedback"),
                                           .tip = Tr::later("Shown after handing in, whatever the answer."),
                                           .edit = Edit::Markdown}));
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

    bool operator==(const Exercise&) const = default;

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
        row(&Exercise::shuffleQuestions,
            since(2, {.key = "shuffleQuestions", .label = Tr::later("Shuffle questions")}));
        row(&Exercise::shuffleAnswers, since(2, {.key = "shuffleAnswers", .label = Tr::later("Shuffle options")}));
        row(&Exercise::questions, stored({.key = "questions", .max = maxQuestions}));
    }
};

/// The Markdown that shows a picture of the project.
QString pictureMarkdown(const QString& words, AssetId picture);
QList<AssetId> picturesIn(const QString& markdown);

} // namespace quad
