#include "editor/import/BankReading.h"

#include <QRegularExpression>

namespace quad {

void BankBuilder::add(int line, const std::function<Question()>& read) {
    constexpr int mostWarnings = 4 * maxQuestions;
    m_line = line;
    const qsizetype warned = m_bank.warnings.size();
    if (warned > mostWarnings)
        refuse(Tr::tr("The file has too many mistakes to be a question bank. %1").arg(m_bank.warnings.first().text()));
    auto question = guarded({}, [&] {
        Question made = read();
        if (made.answers.size() > maxAnswers) refuse(Tr::tr("A question can have at most %1 answers.").arg(maxAnswers));
        if (!(made.points >= 0 && made.points <= 1000)) refuse(Tr::tr("The points must be from 0 to 1000."));
        return made;
    });
    if (!question) {
        m_bank.warnings.resize(warned);
        if (!m_firstFailure) m_firstFailure = BankWarning{line, question.error().cause};
        return warn(Tr::tr("%1 The question is left out.").arg(question.error().cause));
    }
    if (m_bank.questions.size() == maxQuestions)
        refuse(Tr::tr("The file has more than %1 questions. Split it before line %2.").arg(maxQuestions).arg(line));
    question->id = QuestionId::generate();
    for (Answer& answer : question->answers) answer.id = AnswerId::generate();
    m_bank.questions << std::move(*question);
}

void BankBuilder::warn(int line, const QString& message) {
    m_bank.warnings.append({line, message});
}

double BankBuilder::number(const QString& text, bool decimalCommas) {
    static const QRegularExpression doubtful(R"(^[-+−]?[1-9]\d{0,2},\d{3}$)");
    const auto value = parseBankNumber(text);
    if (!value) refuse(Tr::tr("“%1” is not a number.").arg(text.simplified().left(40)));
    if (!decimalCommas && text.trimmed().contains(doubtful))
        warn(Tr::tr("“%1” is read as a decimal. If it means thousands, write it without the comma.")
                 .arg(text.trimmed()));
    return *value;
}

QString questionTypeKey(QuestionType type) {
    return choices(type)[size_t(type)].key;
}

QString narrowed(QString text) {
    for (QChar& character : text)
        if (character.unicode() >= 0xFF01 && character.unicode() <= 0xFF5E)
            character = QChar(character.unicode() - 0xFEE0);
    return text;
}

std::optional<double> parseBankNumber(const QString& text) {
    static const QRegularExpression simple(R"(^[-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:[eE][-+]?\d+)?$)");
    static const QRegularExpression grouped(R"(^[-+]?[1-9]\d{0,2}([,. '’])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$)");
    QString digits = narrowed(text).simplified().replace(QChar(0x2212), '-').replace(QChar(0x2013), '-');
    if (digits.size() > 400) return {};
    if (!digits.contains(simple)) {
        const QRegularExpressionMatch groups = grouped.match(digits);
        if (!groups.hasMatch()) return {};
        digits.remove(groups.captured(1));
    }
    bool read = false;
    const double value = digits.replace(',', '.').toDouble(&read);
    return read && std::abs(value) <= 1e300 ? std::optional(value) : std::nullopt;
}

void requireAnswerable(const Question& question) {
    if (question.prompt.isEmpty()) refuse(Tr::tr("The question has no text."));
    if (!isAutoMarked(question.type)) return;
    if (question.type == QuestionType::Matching) {
        if (std::ranges::any_of(question.answers, [](const Answer& pair) { return pair.match.isEmpty(); }))
            refuse(Tr::tr("A pair has nothing after its arrow."));
        if (question.answers.size() < 2 ||
            std::ranges::all_of(question.answers, [](const Answer& pair) { return pair.text.isEmpty(); }))
            refuse(Tr::tr("Matching needs at least two pairs, written like “Italy -> Rome”."));
        return;
    }
    if (hasOptions(question.type) && question.answers.size() < 2)
        refuse(Tr::tr("A choice needs at least two options."));
    if (question.type != QuestionType::Numeric &&
        std::ranges::any_of(question.answers, [](const Answer& answer) { return answer.text.isEmpty(); }))
        refuse(Tr::tr("An answer has no text."));
    if (std::ranges::none_of(question.answers, [](const Answer& answer) { return answer.credit > 0; }))
        refuse(Tr::tr("No answer is marked as right."));
}

QList<Answer> trueOrFalse(bool truth) {
    return {{.text = "True", .credit = truth ? 1.0 : 0.0}, {.text = "False", .credit = truth ? 0.0 : 1.0}};
}

void markOptions(Question& question, const QSet<qsizetype>& right, bool multiple) {
    multiple = multiple || right.size() > 1;
    question.type = multiple ? QuestionType::Multiple : QuestionType::Single;
    for (qsizetype index = 0; index < question.answers.size(); ++index)
        question.answers[index].credit = right.contains(index) ? 1 / double(right.size())
                                         : multiple            ? -1 / double(question.answers.size() - right.size())
                                                               : 0;
}

} // namespace quad
