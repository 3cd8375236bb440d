#include "runtime/learning/questions/FillInKind.h"

#include "runtime/learning/questions/TypedText.h"

#include <QRegularExpression>

namespace quad {

namespace {
/// From the loosest to the closest.
enum class TextFit { None, Wildcard, IgnoringCase, IgnoringSpaces, Exact };

/// Moodle minds spaces, and only trims the ends.
bool fitsInMoodle(const Answer& accepted, const QString& typed, bool caseSensitive) {
    const auto tidy = [caseSensitive](const QString& text) {
        const QString composed = text.normalized(QString::NormalizationForm_C);
        return caseSensitive ? composed : composed.toCaseFolded();
    };
    const QString given = tidy(typed.trimmed());
    return accepted.wildcard ? matchesWildcards(accepted.text.trimmed(), given, tidy)
                             : given == tidy(accepted.text.trimmed());
}

TextFit fitOf(const Answer& accepted, const QString& typed, bool caseSensitive) {
    const auto tidy = [caseSensitive](const QString& text) {
        return caseSensitive ? tidiedAnswer(text) : tidiedAnswer(text).toCaseFolded();
    };
    if (accepted.wildcard)
        return matchesWildcards(accepted.text, tidy(typed), tidy) ? TextFit::Wildcard : TextFit::None;
    if (accepted.text.simplified() == typed.simplified()) return TextFit::Exact;
    const QString wanted = tidiedAnswer(accepted.text), given = tidiedAnswer(typed);
    if (wanted == given) return TextFit::IgnoringSpaces;
    if (!caseSensitive && wanted.toCaseFolded() == given.toCaseFolded()) return TextFit::IgnoringCase;
    const bool anythingElse = accepted.text == "*" && accepted.credit <= 0;
    return anythingElse ? TextFit::Wildcard : TextFit::None;
}
} // namespace

QString FillInKind::fault(const Question& question) const {
    if (std::ranges::any_of(question.answers, [](const Answer& answer) { return answer.text.trimmed().isEmpty(); }))
        return Tr::tr("Question %1 of “%2” has an empty answer.");
    return {};
}

Mark FillInKind::mark(const Question& question, const Response& response) const {
    if (!isAnswered(question, response)) return {};
    const Answer* closest = nullptr;
    TextFit closestFit = TextFit::None;
    for (const Answer& accepted : question.answers) {
        if (question.scoring == Scoring::Moodle) {
            if (fitsInMoodle(accepted, response.text, question.caseSensitive)) return markFor(&accepted);
            continue;
        }
        const TextFit fit = fitOf(accepted, response.text, question.caseSensitive);
        if (fit > closestFit || (closest && fit == closestFit && accepted.credit > closest->credit)) {
            closest = &accepted;
            closestFit = fit;
        }
    }
    return markFor(closest);
}

Response FillInKind::best(const Question& question) const {
    static const QRegularExpression star(R"((?<!\\)\*)");
    Response response;
    if (const Answer* accepted = bestAnswer(question)) {
        response.text = accepted->text;
        if (accepted->wildcard) response.text.replace(star, "…").replace("\\*", "*");
    }
    return response;
}

} // namespace quad
