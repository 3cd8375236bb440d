#pragma once

#include "runtime/learning/questions/QuestionKind.h"

namespace quad {

/// A typed number. The best answer whose range holds it counts.
class NumberKind : public QuestionKind {
public:
    QString adviceForAuthors() const override {
        return Tr::tr("“Give or take” is an amount, or a share of the value such as 2%.");
    }

    QList<Answer> startingAnswers() const override { return {{AnswerId::generate(), {}, 1}}; }

    bool isUnclear(const Question& question, const Response& response) const override;
    Mark mark(const Question& question, const Response& response) const override;
    Response best(const Question& question) const override;
};

/// What the response can mean: one value once the student has said which.
QList<double> readingsOf(const Question& question, const Response& response);

} // namespace quad
