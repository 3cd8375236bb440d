#pragma once

#include "runtime/learning/questions/QuestionKind.h"

namespace quad {

/// A few typed words. The accepted answer that fits them most closely counts.
class FillInKind : public QuestionKind {
public:
    QString adviceForAuthors() const override {
        return Tr::tr("Spaces do not matter. Tick the star to let * stand for any characters.");
    }

    QList<Answer> startingAnswers() const override { return {{AnswerId::generate(), {}, 1}}; }

    bool hasWordedAnswers() const override { return true; }

    QString fault(const Question& question) const override;
    Mark mark(const Question& question, const Response& response) const override;
    Response best(const Question& question) const override;
};

} // namespace quad
