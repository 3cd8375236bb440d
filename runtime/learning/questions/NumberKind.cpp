#include "runtime/learning/questions/NumberKind.h"

#include "runtime/learning/questions/TypedNumber.h"
#include "runtime/learning/questions/Units.h"

#include <QLocale>

namespace quad {

namespace {
bool rangeHolds(const Answer& answer, double value) {
    constexpr double roundingShare = 1e-12;
    const double rounding = roundingShare * std::max(std::abs(answer.value), answer.tolerance);
    return answer.wildcard || std::abs(value - answer.value) <= answer.tolerance + rounding;
}

const Answer* answerHolding(const Question& question, double value) {
    const auto rank = [](const Answer& answer) { return std::pair(!answer.wildcard, answer.credit); };
    const bool firstCounts = question.scoring == Scoring::Moodle;
    const Answer* best = nullptr;
    for (const Answer& answer : question.answers)
        if (rangeHolds(answer, value) && (!best || (!firstCounts && rank(answer) > rank(*best)))) best = &answer;
    return best;
}
} // namespace

QList<double> readingsOf(const Question& question, const Response& response) {
    QList<double> readings =
        amountsIn(response.text, response.seen ? response.seen->unit : question.unit, question.otherUnits);
    if (response.meant && readings.contains(*response.meant)) return {*response.meant};
    return readings;
}

bool NumberKind::isUnclear(const Question& question, const Response& response) const {
    return isAnswered(question, response) && readingsOf(question, response).size() != 1;
}

Mark NumberKind::mark(const Question& question, const Response& response) const {
    const QList<double> readings = readingsOf(question, response);
    if (readings.isEmpty()) return {};
    Mark first = markFor(answerHolding(question, readings.first()));
    const Mark last = markFor(answerHolding(question, readings.last()));
    if (first.credit == last.credit) return first;
    return {.credit = std::min(first.credit, last.credit), .doubt = Doubt::AmbiguousNumber};
}

Response NumberKind::best(const Question& question) const {
    Response response;
    if (const Answer* answer = bestAnswer(question))
        response.text =
            (QString::number(answer->value, 'g', QLocale::FloatingPointShortest) + ' ' + question.unit).trimmed();
    return response;
}

} // namespace quad
