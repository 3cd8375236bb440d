#include "runtime/learning/questions/ChoiceKind.h"

#include "runtime/learning/questions/TypedText.h"

namespace quad {

namespace {
/// Among options that read the same, one that was chosen comes first.
const Answer* optionReading(const Question& question, const QString& words, const QList<AnswerId>& chosen,
                            const QList<AnswerId>& taken) {
    const Answer* found = nullptr;
    for (const Answer& option : question.answers) {
        if (taken.contains(option.id)) continue;
        if (option.text == words && (!found || chosen.contains(option.id))) found = &option;
    }
    for (const Answer& option : question.answers)
        if (!found && chosen.contains(option.id) && !taken.contains(option.id) &&
            tidiedAnswer(option.text) == tidiedAnswer(words))
            found = &option;
    return found;
}

bool wasShown(const Wording& seen, const Answer& option) {
    return std::ranges::any_of(seen.options, [&](const ShownOption& shown) {
        return shown.text == option.text ||
               (shown.key == option.id && tidiedAnswer(shown.text) == tidiedAnswer(option.text));
    });
}
} // namespace

QList<Answer> ChoiceKind::startingAnswers() const {
    return {{AnswerId::generate(), {}, 1}, {AnswerId::generate()}, {AnswerId::generate()}};
}

QString ChoiceKind::fault(const Question& question) const {
    if (question.answers.size() < 2) return Tr::tr("Question %1 of “%2” needs at least two options.");
    if (std::ranges::any_of(question.answers, [](const Answer& option) { return option.text.trimmed().isEmpty(); }))
        return Tr::tr("Question %1 of “%2” has an empty answer.");
    return {};
}

void ChoiceKind::stripKey(Question& question, bool shuffled) const {
    for (Answer& option : question.answers) option = {option.id, option.text};
    // Authors often put the right option first.
    if (shuffled)
        std::stable_sort(question.answers.begin(), question.answers.end(),
                         [](const Answer& a, const Answer& b) { return a.text < b.text; });
}

void ChoiceKind::addWording(const Question& question, Wording& wording) const {
    for (const Answer& option : question.answers) wording.options.append({option.id, option.text});
}

bool ChoiceKind::isAnswered(const Question& question, const Response& response) const {
    return std::ranges::any_of(question.answers,
                               [&](const Answer& option) { return response.chosen.contains(option.id); });
}

QString ChoiceKind::describe(const Question& question, const Response& response) const {
    QStringList words;
    for (const Answer& option : question.answers)
        if (response.chosen.contains(option.id)) words << option.text;
    return words.join("; ");
}

QStringList ChoiceKind::wordsChosen(const Question& question, const Response& response) {
    QStringList words;
    if (response.seen) {
        for (const ShownOption& option : response.seen->options)
            if (response.chosen.contains(option.key)) words << option.text;
        return words;
    }
    if (response.chosen.size() == 1) return {response.text};
    if (response.text.count("; ") == response.chosen.size() - 1) return response.text.split("; ");
    // Some options hold the separator themselves.
    for (const Answer& option : question.answers)
        if (listsItem(response.text, option.text)) words << option.text;
    return words;
}

Restated ChoiceKind::restate(const Question& question, const Response& response) const {
    if (response.chosen.isEmpty() || (!response.seen && response.text.isEmpty())) return {response, true, response};
    Restated restated{response};
    QList<AnswerId>& sure = restated.sure.chosen;
    sure.clear();
    for (const QString& words : wordsChosen(question, response))
        if (const Answer* option = optionReading(question, words, response.chosen, sure)) sure << option->id;
    restated.decided = sure.size() == response.chosen.size();
    Response likely = restated.sure;
    for (const Answer& option : question.answers) {
        const bool reworded = !response.seen || !wasShown(*response.seen, option);
        if (!restated.decided && reworded && response.chosen.contains(option.id) && !sure.contains(option.id))
            likely.chosen << option.id;
    }
    if (likely.chosen.size() == response.chosen.size()) restated.ifSame = likely;
    return restated;
}

Mark ChoiceKind::mark(const Question& question, const Response& response) const {
    const auto chosen = [&](const Answer& option) { return response.chosen.contains(option.id); };
    if (std::ranges::count_if(question.answers, chosen) != 1) return {};
    return markFor(&*std::ranges::find_if(question.answers, chosen));
}

Response ChoiceKind::best(const Question& question) const {
    Response response;
    if (const Answer* option = bestAnswer(question)) response.chosen = {option->id};
    return response;
}

QList<Answer> TrueFalseKind::startingAnswers() const {
    return {{AnswerId::generate(), "True", 1}, {AnswerId::generate(), "False", 0}};
}

void TrueFalseKind::stripKey(Question& question, bool) const {
    ChoiceKind::stripKey(question, false);
}

Restated MultipleChoiceKind::restate(const Question& question, const Response& response) const {
    Restated restated = ChoiceKind::restate(question, response);
    // Nobody could tick a right option that they were never shown.
    for (const Answer& option : question.answers)
        if (response.seen && option.credit > 0 && !wasShown(*response.seen, option)) restated.decided = false;
    return restated;
}

Mark MultipleChoiceKind::mark(const Question& question, const Response& response) const {
    Mark mark;
    double offered = 0, won = 0, lost = 0;
    int right = 0, wrongTicks = 0;
    bool penalties = false;
    for (const Answer& option : question.answers) {
        penalties = penalties || option.credit < 0;
        right += option.credit > 0;
        offered += std::max(0.0, option.credit);
        if (!response.chosen.contains(option.id)) continue;
        won += std::max(0.0, option.credit);
        lost += std::max(0.0, -option.credit);
        wrongTicks += option.credit == 0;
        mark.feedback << markFor(&option).feedback;
    }
    // Without penalties of the author's own, a wrong tick cancels a right one, or ticking everything would earn all.
    if (question.scoring != Scoring::Moodle && !penalties && right > 0)
        lost = wrongTicks * std::min(1.0, offered) / right;
    mark.credit = question.scoring == Scoring::Moodle ? std::min(1.0, won - lost) : won / std::max(1.0, offered) - lost;
    return mark;
}

Response MultipleChoiceKind::best(const Question& question) const {
    Response response;
    for (const Answer& option : question.answers)
        if (option.credit > 0) response.chosen << option.id;
    return response;
}

} // namespace quad
