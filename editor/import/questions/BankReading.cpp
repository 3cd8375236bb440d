#include "editor/import/questions/BankReading.h"

namespace quad {

void BankBuilder::add(int line, const QString& name, const std::function<Question()>& read) {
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
        m_bank.leftOut.append({line, name.left(400).simplified().left(60), question.error().cause});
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

QString questionTypeKey(QuestionType type) {
    return choices(type)[size_t(type)].key;
}

QString narrowed(QString text) {
    for (QChar& character : text)
        if (character.unicode() >= 0xFF01 && character.unicode() <= 0xFF5E)
            character = QChar(character.unicode() - 0xFEE0);
    return text;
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
