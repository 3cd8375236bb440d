#pragma once

#include "runtime/learning/questions/QuestionKind.h"

namespace quad {

/// A text with blanks, each marked like a small question. A response pairs each blank with what was typed or chosen.
class ClozeKind : public QuestionKind {
public:
    std::optional<double> creditOfAddedAnswer() const override { return {}; }

    QString adviceForAuthors() const override {
        return Tr::tr("Select a word in the question, or put the cursor there, and add a blank.");
    }

    QString fault(const Question& question) const override;

    void stripKey(Question& question, bool shuffled) const override;
    void addWording(const Question& question, Wording& wording) const override;

    bool isAnswered(const Question& question, const Response& response) const override;
    bool isUnclear(const Question& question, const Response& response) const override;
    QString describe(const Question& question, const Response& response) const override;
    Restated restate(const Question& question, const Response& response) const override;
    Mark mark(const Question& question, const Response& response) const override;
    Response best(const Question& question) const override;
};

/// The blank as a question of its own, without a text.
Question questionOfBlank(const Blank& blank, Scoring scoring = Scoring::Usual);
QString textInBlank(const Blank& blank, const Response& response);
Mark markOfBlank(const Question& question, const Blank& blank, const Response& response);

} // namespace quad
