#pragma once

#include "runtime/model/course/Exercise.h"

namespace quad {

// What a teacher gives back to one student.

/// More time for an exercise or a task; with neither, for everything.
struct Extension {
    ExerciseId exercise;
    TaskId task;
    int days = 0;    ///< Added to the due time.
    int minutes = 0; ///< Added to the time limit.

    bool operator==(const Extension&) const = default;

    static void table(auto&& row) {
        row(&Extension::exercise, sparse(stored("exercise")));
        row(&Extension::task, sparse(stored("task")));
        row(&Extension::days, sparse({.key = "days", .min = 0, .max = 3650}));
        row(&Extension::minutes, sparse({.key = "minutes", .min = 0, .max = 1e5}));
    }
};

struct ReturnedAnswer {
    QuestionId key;
    std::optional<double> points; ///< None while it waits for the teacher.
    double possible = 0;
    QString comment;
    QString rightAnswer, explanation; ///< Only where the teacher reveals the keys.

    bool operator==(const ReturnedAnswer&) const = default;

    static void table(auto&& row) {
        row(&ReturnedAnswer::key, stored("question"));
        row(&ReturnedAnswer::points, sparse(stored("points")));
        row(&ReturnedAnswer::possible, stored("possible"));
        row(&ReturnedAnswer::comment, sparse(stored("comment")));
        row(&ReturnedAnswer::rightAnswer, sparse(stored("rightAnswer")));
        row(&ReturnedAnswer::explanation, sparse(stored("explanation")));
    }
};

struct ReturnedExercise {
    ExerciseId key;
    qint64 attemptTime = 0; ///< Of the attempt that was marked.
    double earned = 0, possible = 0;
    QList<ReturnedAnswer> answers;

    bool operator==(const ReturnedExercise&) const = default;

    static void table(auto&& row) {
        row(&ReturnedExercise::key, stored("exercise"));
        row(&ReturnedExercise::attemptTime, {.key = "attemptTime", .min = 0, .max = 2e11});
        row(&ReturnedExercise::earned, {.key = "earned", .min = 0, .max = 1e9});
        row(&ReturnedExercise::possible, {.key = "possible", .min = 0, .max = 1e9});
        row(&ReturnedExercise::answers, stored("answers"));
    }
};

struct Feedback {
    qint64 written = 0; ///< Seconds since 1970. A later one replaces an earlier.
    QList<ReturnedExercise> exercises;
    QList<Extension> extensions;

    bool operator==(const Feedback&) const = default;

    static void table(auto&& row) {
        row(&Feedback::written, {.key = "written", .min = 0, .max = 2e11});
        row(&Feedback::exercises, sparse(stored("exercises")));
        row(&Feedback::extensions, sparse(stored("extensions")));
    }
};

} // namespace quad
