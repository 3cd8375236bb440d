#pragma once

#include "runtime/model/course/Exercise.h"

#include <optional>

namespace quad {

constexpr int maxAnswerLength = 100000;

struct Pairing {
    AnswerId left;
    QString right;

    bool operator==(const Pairing&) const = default;

    static void table(auto&& row) {
        row(&Pairing::left, stored("left"));
        row(&Pairing::right, stored("right"));
    }
};

/// An option, or the left side of a pair.
struct ShownOption {
    AnswerId key;
    QString text;

    bool operator==(const ShownOption&) const = default;

    static void table(auto&& row) {
        row(&ShownOption::key, stored("option"));
        row(&ShownOption::text, stored("text"));
    }
};

/// What a student sees of a question. It holds nothing of the key.
struct Wording {
    QuestionType type = QuestionType::Single;
    QString prompt, unit;
    QList<ShownOption> options;
    QList<QString> matches; ///< The right sides of pairs, sorted.

    bool operator==(const Wording&) const = default;

    static void table(auto&& row) {
        row(&Wording::type, stored("type"));
        row(&Wording::prompt, stored("prompt"));
        row(&Wording::unit, sparse(stored("unit")));
        row(&Wording::options, sparse({.key = "options", .max = maxAnswers}));
        row(&Wording::matches, sparse({.key = "matches", .max = maxAnswers}));
    }
};

struct Response {
    QuestionId key;
    QString stamp; ///< stampOf() the question as it was answered.
    QList<AnswerId> chosen;
    QList<Pairing> pairs;
    QString text;                ///< As typed. For options and pairs it repeats them in words.
    std::optional<Wording> seen; ///< The first players did not store it.
    std::optional<double> meant; ///< Which number, where the text can be read in two ways.

    bool operator==(const Response&) const = default;

    /// An older player drops `seen` and `meant`, and it is still the same answer.
    bool isSameAnswerAs(const Response& other) const {
        return key == other.key && stamp == other.stamp && chosen == other.chosen && pairs == other.pairs &&
               text == other.text;
    }

    static void table(auto&& row) {
        row(&Response::key, stored("question"));
        row(&Response::stamp, stored("stamp"));
        row(&Response::chosen, sparse({.key = "chosen", .max = maxAnswers}));
        row(&Response::pairs, sparse({.key = "pairs", .max = maxAnswers}));
        row(&Response::text, sparse(stored("text")));
        row(&Response::seen, sparse(stored("seen")));
        row(&Response::meant, sparse({.key = "meant", .min = -1e308, .max = 1e308}));
    }
};

} // namespace quad
