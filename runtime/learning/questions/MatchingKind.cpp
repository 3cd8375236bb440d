#include "runtime/learning/questions/MatchingKind.h"

#include "runtime/learning/questions/TypedText.h"

namespace quad {

namespace {
bool hasLeftSide(const Answer& row) {
    return !row.text.isEmpty();
}

QString pairInWords(const QString& left, const QString& right) {
    return left + " → " + right;
}

const Pairing* pairWithLeft(const Response& response, AnswerId left) {
    const auto found = std::ranges::find(response.pairs, left, &Pairing::left);
    return found == response.pairs.end() ? nullptr : &*found;
}

const ShownOption* leftSideReading(const Wording& seen, const Answer& row) {
    const ShownOption* found = nullptr;
    for (const ShownOption& left : seen.options)
        if (left.key == row.id ? tidiedAnswer(left.text) == tidiedAnswer(row.text) : !found && left.text == row.text)
            found = &left;
    return found;
}

QStringList rightSidesOf(const Question& question) {
    QStringList sides;
    for (const Answer& row : question.answers) sides << row.match;
    sides.sort();
    return sides;
}

QStringList withoutAnyOf(QStringList texts, const QStringList& others) {
    texts.removeIf([&](const QString& text) { return others.contains(text); });
    texts.removeDuplicates();
    return texts;
}
} // namespace

QList<Answer> MatchingKind::startingAnswers() const {
    return {{AnswerId::generate()}, {AnswerId::generate()}, {AnswerId::generate()}};
}

QString MatchingKind::fault(const Question& question) const {
    const auto unmatched = [](const Answer& row) { return row.match.trimmed().isEmpty(); };
    const auto named = [](const Answer& row) { return !row.text.trimmed().isEmpty(); };
    if (std::ranges::any_of(question.answers, unmatched) || std::ranges::count_if(question.answers, named) < 2)
        return Tr::tr("Question %1 of “%2” needs at least two pairs, and a match in each.");
    return {};
}

void MatchingKind::stripKey(Question& question, bool) const {
    QStringList sides = rightSidesOf(question);
    for (Answer& row : question.answers) row = {.id = row.id, .text = row.text, .match = sides.takeFirst()};
}

void MatchingKind::addWording(const Question& question, Wording& wording) const {
    for (const Answer& row : question.answers) wording.options.append({row.id, row.text});
    wording.matches = rightSidesOf(question);
}

bool MatchingKind::isAnswered(const Question& question, const Response& response) const {
    return std::ranges::all_of(question.answers,
                               [&](const Answer& row) { return !hasLeftSide(row) || pairWithLeft(response, row.id); });
}

QString MatchingKind::describe(const Question& question, const Response& response) const {
    QStringList words;
    for (const Answer& row : question.answers)
        if (const Pairing* pair = pairWithLeft(response, row.id)) words << pairInWords(row.text, pair->right);
    return words.join("; ");
}

const Pairing* MatchingKind::pairByWording(const Answer& row, const Response& response) {
    if (response.seen) {
        const ShownOption* left = leftSideReading(*response.seen, row);
        return left ? pairWithLeft(response, left->key) : nullptr;
    }
    const Pairing* found = nullptr;
    for (const Pairing& pair : response.pairs)
        if (listsItem(response.text, pairInWords(row.text, pair.right)) && (!found || pair.left == row.id))
            found = &pair;
    return found;
}

Restated MatchingKind::restate(const Question& question, const Response& response) const {
    if (response.pairs.isEmpty() || (!response.seen && response.text.isEmpty())) return {response, true, response};
    QStringList offered = response.seen ? response.seen->matches : QStringList();
    if (!response.seen)
        for (const Pairing& pair : response.pairs) offered << pair.right;
    const QStringList present = rightSidesOf(question), gone = withoutAnyOf(offered, present);
    QStringList fresh = withoutAnyOf(present, offered);
    if (!response.seen && fresh.size() > 1)
        for (const Answer& row : question.answers)
            if (!hasLeftSide(row)) fresh.removeAll(row.match);
    // Where a single right side was retyped, the old text stood for the new one, whatever they mean.
    const bool oneRetyped = gone.size() == 1 && fresh.size() == 1;

    Restated restated{response};
    restated.sure.pairs.clear();
    Response likely = restated.sure;
    bool rightSidesKnown = true;
    for (const Answer& row : question.answers) {
        if (!hasLeftSide(row)) continue;
        const Pairing* byWording = pairByWording(row, response);
        const Pairing* given = byWording ? byWording : pairWithLeft(response, row.id);
        const bool shown = response.seen ? leftSideReading(*response.seen, row) != nullptr : byWording || !given;
        restated.decided = restated.decided && shown;
        if (!given || (shown && !byWording)) continue;
        const QString right = oneRetyped && given->right == gone.first() ? fresh.first() : given->right;
        rightSidesKnown = rightSidesKnown && (present.contains(right) || !fresh.contains(row.match));
        if (byWording) restated.sure.pairs.append({row.id, right});
        likely.pairs.append({row.id, right});
    }
    restated.decided = restated.decided && rightSidesKnown;
    if (rightSidesKnown) restated.ifSame = likely;
    return restated;
}

Mark MatchingKind::mark(const Question& question, const Response& response) const {
    const auto asked = std::ranges::count_if(question.answers, hasLeftSide);
    const auto right = std::ranges::count_if(question.answers, [&](const Answer& row) {
        const Pairing* given = pairWithLeft(response, row.id);
        return hasLeftSide(row) && given && given->right == row.match;
    });
    return {asked > 0 ? double(right) / double(asked) : 0};
}

Response MatchingKind::best(const Question& question) const {
    Response response;
    for (const Answer& row : question.answers)
        if (hasLeftSide(row)) response.pairs.append({row.id, row.match});
    return response;
}

} // namespace quad
