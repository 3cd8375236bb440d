#pragma once

#include "runtime/model/course/Exercise.h"

#include <optional>

namespace quad {

/// What GIFT has no syntax for. It stands in a comment above the question, which Moodle ignores.
struct GiftComment {
    static constexpr auto start = "// quadrangle:";

    float points = 1;
    QString starter, unit;
    std::optional<QuestionType> type;
    /// As they are here, where Moodle needs them written otherwise.
    std::optional<QList<Answer>> answers;
    std::optional<Question> whole; ///< For one with blanks, or with rules of marking that GIFT lacks.

    /// The comment line, or nothing if there is nothing to say. `source` is the question below it.
    QString line(const QString& source) const;
    /// If `source` has been edited since the comment was written, the source's own answers count.
    static GiftComment read(const QString& line, const QString& source);
};

} // namespace quad
