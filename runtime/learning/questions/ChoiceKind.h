#pragma once

#include "runtime/learning/questions/QuestionKind.h"

namespace quad {

/// One option is chosen.
class ChoiceKind : public QuestionKind {
public:
    std::optional<double> creditOfAddedAnswer() const override { return 0; }

    QString adviceForAuthors() const override { return Tr::tr("Tick the right one."); }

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
    /// The chosen options as the student read them.
    static QStringList wordsChosen(const Question& question, const Response& response);
};

class TrueFalseKind : public ChoiceKind {
public:
    std::optional<double> creditOfAddedAnswer() const override { return {}; }

    QList<Answer> startingAnswers() const override;

    bool hasWordedAnswers() const override { return false; }

    void stripKey(Question& question, bool shuffled) const override;
};

class MultipleChoiceKind : public ChoiceKind {
public:
    QString adviceForAuthors() const override {
        return Tr::tr("Tick the right ones. They share the points, and a wrong tick cancels a right one.");
    }

    Restated restate(const Question& question, const Response& response) const override;
    Mark mark(const Question& question, const Response& response) const override;
    Response best(const Question& question) const override;
};

} // namespace quad
