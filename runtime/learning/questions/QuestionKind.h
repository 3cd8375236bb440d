#pragma once

#include "runtime/learning/questions/Response.h"

namespace quad {

/// Why an answer waits for the teacher.
enum class Doubt { None, Reworded, AmbiguousNumber };

struct Mark {
    double credit = 0;    ///< From 0 to 1. Always 0 where the teacher marks.
    QStringList feedback; ///< Of the answers given.
    bool changed = false; ///< The question is no longer the one that was answered.
    Doubt doubt = Doubt::None;
    /// After Doubt::Reworded: what it earns if the new wording means the same, where that can be told.
    std::optional<double> creditIfSame;
};

/// A response, put in terms of its question as that is now.
struct Restated {
    Response sure;                  ///< As far as the wording decides.
    bool decided = true;            ///< The wording decides all of it.
    std::optional<Response> ifSame; ///< If each reworded text means what it meant.
};

/// Everything that depends on the type of a question, except its two forms. The defaults suit a typed answer.
class QuestionKind {
public:
    virtual ~QuestionKind() = default;

    /// What a new question starts with.
    virtual QList<Answer> startingAnswers() const { return {}; }

    /// None if authors cannot add answers.
    virtual std::optional<double> creditOfAddedAnswer() const { return 1; }

    /// Shown above its answers in the editor.
    virtual QString adviceForAuthors() const { return {}; }

    /// Whether its answers are words, which survive a change to another such type.
    virtual bool hasWordedAnswers() const { return false; }

    /// A message with %1 for the question's number and %2 for its exercise, or nothing.
    virtual QString fault(const Question&) const { return {}; }

    /// Leaves what a student needs in order to answer. `shuffled` says whether the options are dealt in any order.
    virtual void stripKey(Question& question, bool shuffled) const;

    /// Adds the options or pairs that a student sees.
    virtual void addWording(const Question&, Wording&) const {}

    virtual bool isAnswered(const Question& question, const Response& response) const;

    /// Whether it is answered in a way that cannot be marked.
    virtual bool isUnclear(const Question&, const Response&) const { return false; }

    /// For people.
    virtual QString describe(const Question&, const Response& response) const { return response.text; }

    virtual Restated restate(const Question&, const Response& response) const { return {response, true, response}; }

    /// Of a response in present terms.
    virtual Mark mark(const Question&, const Response&) const { return {}; }

    /// The response that earns the most.
    virtual Response best(const Question&) const { return {}; }

    /// For the estimate of study time.
    virtual double secondsToAnswer() const { return 60; }

protected:
    static Mark markFor(const Answer* given);
    /// Null if none earns anything.
    static const Answer* bestAnswer(const Question& question);
    /// Whether `part` is one of the items that "; " joins in `text`.
    static bool listsItem(const QString& text, const QString& part);
};

const QuestionKind& kindOf(QuestionType type);

} // namespace quad
