#include "runtime/learning/questions/ClozeKind.h"

#include "runtime/learning/questions/Units.h"
#include "runtime/richtext/RichText.h"

namespace quad {
namespace {

Response responseInBlank(const Blank& blank, const Response& whole) {
    Response response{.text = textInBlank(blank, whole)};
    const auto chosen = std::ranges::find(blank.answers, response.text, &Answer::text);
    if (blank.type == BlankType::DropDown && chosen != blank.answers.end()) response.chosen << chosen->id;
    return response;
}

/// A number's unit is the one that the text has after its blank. Moodle passes over whatever unit is typed.
Question askedInBlank(const Question& question, const Blank& blank) {
    constexpr qsizetype longestUnit = 80;
    Question part = questionOfBlank(blank, question.scoring);
    if (blank.type != BlankType::Numeric || question.scoring == Scoring::Moodle) return part;
    const auto index = std::ranges::find(question.blanks, blank.id, &Blank::id) - question.blanks.begin();
    const QString after = question.prompt.section(QString("[blank %1]").arg(index + 1), 1).left(longestUnit);
    part.unit = commonUnitAtStart(briefText(after.section('\n', 0, 0)));
    return part;
}

} // namespace

Question questionOfBlank(const Blank& blank, Scoring scoring) {
    constexpr std::array types{QuestionType::Short, QuestionType::Numeric, QuestionType::Single};
    return {.type = types[size_t(blank.type)],
            .answers = blank.answers,
            .caseSensitive = blank.caseSensitive,
            .scoring = scoring};
}

QString textInBlank(const Blank& blank, const Response& response) {
    const auto given = std::ranges::find(response.pairs, blank.id, &Pairing::left);
    return given == response.pairs.end() ? QString() : given->right;
}

Mark markOfBlank(const Question& question, const Blank& blank, const Response& response) {
    const Question part = askedInBlank(question, blank);
    return kindOf(part.type).mark(part, responseInBlank(blank, response));
}

QString ClozeKind::fault(const Question& question) const {
    QList<int> placed, wanted(question.blanks.size());
    for (const TextRun& run : RichText(question.prompt, Syntax::Markdown).runsOf(TextRun::Kind::Blank))
        placed << run.blank;
    std::ranges::sort(placed);
    std::iota(wanted.begin(), wanted.end(), 1);
    if (placed.isEmpty() || placed != wanted)
        return Tr::tr("The text of question %1 of “%2” must hold each of its blanks once.");
    for (const Blank& blank : question.blanks) {
        const Question part = questionOfBlank(blank);
        if (QString fault = kindOf(part.type).fault(part); !fault.isEmpty()) return fault;
    }
    return {};
}

void ClozeKind::stripKey(Question& question, bool shuffled) const {
    question.answers.clear();
    for (Blank& blank : question.blanks) {
        Question part = questionOfBlank(blank);
        kindOf(part.type).stripKey(part, shuffled);
        blank.answers = part.answers;
    }
}

void ClozeKind::addWording(const Question& question, Wording& wording) const {
    for (const Blank& blank : question.blanks) {
        QStringList options;
        for (const Answer& option : blank.answers)
            if (blank.type == BlankType::DropDown) options << option.text;
        options.sort();
        wording.options.append({blank.id, QString("%1: %2").arg(wording.options.size() + 1).arg(options.join(" / "))});
    }
}

bool ClozeKind::isAnswered(const Question& question, const Response& response) const {
    return std::ranges::none_of(question.blanks,
                                [&](const Blank& blank) { return textInBlank(blank, response).trimmed().isEmpty(); });
}

bool ClozeKind::isUnclear(const Question& question, const Response& response) const {
    return std::ranges::any_of(question.blanks, [&](const Blank& blank) {
        const Question part = askedInBlank(question, blank);
        return kindOf(part.type).isUnclear(part, responseInBlank(blank, response));
    });
}

QString ClozeKind::describe(const Question& question, const Response& response) const {
    QStringList words;
    for (qsizetype i = 0; i < question.blanks.size(); ++i)
        if (const QString text = textInBlank(question.blanks[i], response); !text.isEmpty())
            words << QString("(%1) %2").arg(i + 1).arg(text);
    return words.join("  ");
}

Restated ClozeKind::restate(const Question& question, const Response& response) const {
    Restated restated{response, true, response};
    Wording present;
    addWording(question, present);
    if (response.seen && response.seen->options != present.options) restated.decided = false;
    for (const Blank& blank : question.blanks)
        if (blank.type == BlankType::DropDown && !textInBlank(blank, response).isEmpty() &&
            responseInBlank(blank, response).chosen.isEmpty())
            restated.ifSame.reset();
    return restated;
}

Mark ClozeKind::mark(const Question& question, const Response& response) const {
    Mark whole;
    double weights = 0;
    for (qsizetype i = 0; i < question.blanks.size(); ++i) {
        const Blank& blank = question.blanks[i];
        const Mark part = markOfBlank(question, blank, response);
        weights += blank.weight;
        whole.credit += blank.weight * part.credit;
        if (part.doubt != Doubt::None) whole.doubt = part.doubt;
        for (const QString& feedback : part.feedback) whole.feedback << QString("(%1) %2").arg(i + 1).arg(feedback);
    }
    whole.credit = weights > 0 ? whole.credit / weights : 0;
    return whole;
}

Response ClozeKind::best(const Question& question) const {
    Response response;
    for (const Blank& blank : question.blanks) {
        const Question part = questionOfBlank(blank);
        const QuestionKind& kind = kindOf(part.type);
        response.pairs.append({blank.id, kind.describe(part, kind.best(part))});
    }
    return response;
}

} // namespace quad
