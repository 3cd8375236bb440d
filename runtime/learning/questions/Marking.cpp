#include "runtime/learning/questions/Marking.h"

#include "runtime/base/Hash.h"
#include "runtime/learning/questions/TypedText.h"

namespace quad {

namespace {
/// Credits such as 33.333 % three times over mean all of it.
double roundedCredit(const Question& question, double credit) {
    constexpr double nearlyAll = 0.9995;
    if (credit > nearlyAll) return 1;
    return question.scoring == Scoring::AllOrNothing ? 0 : std::max(0.0, credit);
}

/// Leaving aside its options or pairs.
bool asksTheSame(const Question& question, const Response& response) {
    if (!response.seen) return response.stamp.isEmpty();
    return response.seen->type == question.type &&
           tidiedAnswer(response.seen->prompt) == tidiedAnswer(question.prompt) &&
           tidiedAnswer(response.seen->unit) == tidiedAnswer(wordingOf(question).unit);
}
} // namespace

Wording wordingOf(const Question& question) {
    Wording wording{question.type, question.prompt};
    if (question.applies("unit")) wording.unit = question.unit;
    kindOf(question.type).addWording(question, wording);
    return wording;
}

QString stampOf(const Question& question) {
    // Stored answers depend on these very bytes.
    const Wording wording = wordingOf(question);
    QStringList parts;
    for (const ShownOption& option : wording.options) {
        parts << 'a' + option.text;
        if (wording.matches.isEmpty()) parts << QString();
    }
    for (const QString& match : wording.matches) parts << 'm' + match;
    parts.sort();
    parts << keyOf(wording.type) << wording.prompt;
    if (!wording.unit.isEmpty()) parts << wording.unit;
    return QString::number(Hasher().list(parts.join('\n').toUtf8()).value() >> 32, 16);
}

bool isAnswered(const Question& question, const Response* response) {
    if (!response) return !isAsked(question.type);
    return kindOf(question.type).isAnswered(question, *response);
}

Response completed(const Question& question, Response response) {
    response.key = question.id;
    response.stamp = stampOf(question);
    response.seen = wordingOf(question);
    response.text.truncate(maxAnswerLength);
    response.text = kindOf(question.type).describe(question, response);
    return response;
}

Response inPresentTerms(const Question& question, const Response& response) {
    return kindOf(question.type).restate(question, response).sure;
}

Mark markOf(const Question& question, const Response* response) {
    if (!response) return {};
    const QuestionKind& kind = kindOf(question.type);
    const Restated restated = kind.restate(question, *response);
    Mark mark = kind.mark(question, restated.sure);
    mark.credit = roundedCredit(question, mark.credit);
    mark.changed = response->stamp != stampOf(question);
    const bool blank = response->text.trimmed().isEmpty() && response->chosen.isEmpty() && response->pairs.isEmpty();
    if (blank || !isAutoMarked(question.type)) return mark;
    if (restated.decided && (!mark.changed || asksTheSame(question, *response))) return mark;
    if (restated.ifSame && mark.doubt == Doubt::None)
        mark.creditIfSame = roundedCredit(question, kind.mark(question, *restated.ifSame).credit);
    mark.doubt = Doubt::Reworded;
    return mark;
}

Response bestResponse(const Question& question) {
    return completed(question, kindOf(question.type).best(question));
}

Question withoutKey(Question question, bool shuffled) {
    question.feedback.clear();
    kindOf(question.type).stripKey(question, shuffled);
    return question;
}

} // namespace quad
