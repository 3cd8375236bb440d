#pragma once

#include "runtime/learning/questions/QuestionKind.h"

namespace quad {

/// Each left side is given one of the right sides, and earns an equal share.
class MatchingKind : public QuestionKind {
public:
    std::optional<double> creditOfAddedAnswer() const override { return 0; }

    QString adviceForAuthors() const override { return Tr::tr("Leave the left side empty to add a wrong match."); }

    QList<Answer> startingAnswers() const override;

    bool hasWordedAnswers() const override { return true; }

    QString fault(const Question& question) const override;
    void stripKey(Question& question, bool shuffled) const override;
    void addWording(const Question& question, Wording& wording) const override;
    bool isAnswered(const Question& question, const Response& response) const override;
    QString describe(const Question& question, const Response& response) const override;
    Restated restate(const Question& question, const Response& response) const override;
    Mark mark(const Question& question, const Response& response) const override;
    Response best(const Question& question) const override;

private:
    /// What the student put with a left side that read like this one.
    static const Pairing* pairByWording(const Answer& row, const Response& response);
};

} // namespace quad
