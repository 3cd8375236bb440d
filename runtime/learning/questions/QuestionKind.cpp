#include "runtime/learning/questions/QuestionKind.h"

#include "runtime/learning/questions/ChoiceKind.h"
#include "runtime/learning/questions/ClozeKind.h"
#include "runtime/learning/questions/FillInKind.h"
#include "runtime/learning/questions/MatchingKind.h"
#include "runtime/learning/questions/NumberKind.h"
#include "runtime/learning/questions/UnmarkedKinds.h"

namespace quad {

namespace {
template <class Kind>
const QuestionKind& only() {
    static const Kind kind;
    return kind;
}
} // namespace

const QuestionKind& kindOf(QuestionType type) {
    switch (type) {
    case QuestionType::Single: return only<ChoiceKind>();
    case QuestionType::Multiple: return only<MultipleChoiceKind>();
    case QuestionType::TrueFalse: return only<TrueFalseKind>();
    case QuestionType::Short: return only<FillInKind>();
    case QuestionType::Numeric: return only<NumberKind>();
    case QuestionType::Matching: return only<MatchingKind>();
    case QuestionType::Essay: return only<EssayKind>();
    case QuestionType::Code: return only<CodeKind>();
    case QuestionType::Cloze: return only<ClozeKind>();
    case QuestionType::Description: break;
    }
    return only<TextOnlyKind>();
}

void QuestionKind::stripKey(Question& question, bool) const {
    question.answers.clear();
}

bool QuestionKind::isAnswered(const Question& question, const Response& response) const {
    return !response.text.trimmed().isEmpty() && response.text.trimmed() != question.starter.trimmed();
}

Mark QuestionKind::markFor(const Answer* given) {
    if (!given) return {};
    Mark mark{given->credit};
    if (!given->feedback.isEmpty()) mark.feedback << given->feedback;
    return mark;
}

const Answer* QuestionKind::bestAnswer(const Question& question) {
    const auto rank = [](const Answer& answer) { return std::pair(answer.credit, !answer.wildcard); };
    const auto best = std::ranges::max_element(question.answers, {}, rank);
    return best != question.answers.end() && best->credit > 0 ? &*best : nullptr;
}

bool QuestionKind::listsItem(const QString& text, const QString& part) {
    return ("; " + text + "; ").contains("; " + part + "; ");
}

} // namespace quad
