#include "editor/import/questions/BankReading.h"

#include "editor/document/CourseEdits.h"
#include "editor/document/Edits.h"
#include "runtime/learning/questions/ClozeKind.h"

namespace quad {

BankBuilder::BankBuilder(QuestionBank& bank, TextImport& text, const Progress& progress)
    : m_bank(bank), m_text(text), m_progress(progress) {
    bank.pictures = text.pictures();
}

void BankBuilder::setMoodleCategory(const QString& path) {
    static const QRegularExpression root(R"(^(?:\$\w+\$(?:/|$))?(?:top(?:/|$))?)");
    m_category = path.trimmed().remove(root);
}

void BankBuilder::beginDraw(const QString& name, int count, float points) {
    constexpr qsizetype mostDraws = 200;
    if (m_bank.draws.size() == mostDraws)
        refuse(Tr::tr("It has more random draws than the limit of %1.").arg(mostDraws));
    QStringList taken{QString()};
    for (const Draw& draw : std::as_const(m_bank.draws)) taken << draw.category;
    m_category = unusedName(name.isEmpty() ? Tr::tr("Category") : name, taken);
    m_bank.draws.append({m_category, std::clamp(count, 1, maxQuestions), std::clamp(points, 0.0F, 1000.0F)});
}

void BankBuilder::leaveOut(int line, const QString& name, const QString& cause) {
    m_bank.leftOut.append({line, name.left(400).simplified().left(60), cause});
    warn(line, (line == 0 ? m_bank.leftOut.last().name + ": " : QString()) +
                   Tr::tr("%1 The question is left out.").arg(cause));
}

void BankBuilder::add(int line, const QString& name, const std::function<Question()>& read, const QString& key) {
    constexpr int mostWarnings = 4 * maxQuestions;
    m_progress.throwIfCancelled();
    m_line = line;
    const qsizetype warned = m_bank.warnings.size();
    if (warned > mostWarnings)
        refuse(Tr::tr("The file has too many mistakes to be a question bank. %1").arg(m_bank.warnings.first().text()));
    auto question = guarded({}, [&] {
        Question made = read();
        const auto tooMany = [](const Blank& blank) { return blank.answers.size() > maxAnswers; };
        if (made.answers.size() > maxAnswers || std::ranges::any_of(made.blanks, tooMany))
            refuse(Tr::tr("A question can have at most %1 answers.").arg(maxAnswers));
        if (!(made.points >= 0 && made.points <= 1000)) refuse(Tr::tr("The points must be from 0 to 1000."));
        return made;
    });
    const QList<LeftOut> missing = m_text.takeMissing();
    if (!question) {
        m_bank.warnings.resize(warned);
        return leaveOut(line, name, question.error().cause);
    }
    for (const LeftOut& part : missing) {
        m_bank.missing << part;
        warn((line == 0 ? name.simplified().left(60) + ": " : QString()) + part.name + ": " + part.cause);
    }
    if (m_bank.questions.size() == maxQuestions)
        refuse(Tr::tr("The file has more than %1 questions. Split it before line %2.").arg(maxQuestions).arg(line));
    if (question->category.isEmpty()) question->category = m_category;
    const auto bound = [](Answer& answer) {
        answer.value = std::isfinite(answer.value) ? std::clamp(answer.value, -1e300, 1e300) : 0;
        answer.tolerance = std::isfinite(answer.tolerance) ? std::min(answer.tolerance, 1e300) : 0;
        answer.credit = std::isfinite(answer.credit) ? answer.credit : 0;
    };
    changeEachValue<Answer>(*question, bound);
    m_bank.questions << withNewIds(std::move(*question));
    m_bank.keys << key;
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
    if (question.type == QuestionType::Cloze) {
        if (question.blanks.isEmpty()) refuse(Tr::tr("The text has no blanks."));
        for (const Blank& blank : question.blanks) {
            Question part = questionOfBlank(blank);
            part.prompt = question.prompt;
            requireAnswerable(part);
        }
        return;
    }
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

void refuseQuestionType(const QString& type) {
    if (type.startsWith("calculated") || type == "stack" || type == "formulas")
        refuse(Tr::tr("It is a calculated question, with other numbers for each student, which is not supported."));
    refuse(Tr::tr("Questions of the type “%1” are not supported.").arg(type.left(40)));
}

QString takeBlanks(const QString& text, const QRegularExpression& pattern, Question& question,
                   const std::function<Blank(const QRegularExpressionMatch&)>& read) {
    question.type = QuestionType::Cloze;
    QString rest;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        if (question.blanks.size() == maxAnswers)
            refuse(Tr::tr("A question can have at most %1 answers.").arg(maxAnswers));
        const Blank blank = read(match);
        question.blanks << blank;
        rest += text.mid(done, match.capturedStart() - done) + QString("\uE000%1\uE001").arg(question.blanks.size());
        done = match.capturedEnd();
    }
    return rest + text.mid(done);
}

QString withBlanksPlaced(QString markup, const Question& question) {
    static const QRegularExpression sign("\uE000(\\d+)\uE001");
    if (question.blanks.isEmpty()) return markup;
    markup.replace(sign, "[blank \\1]");
    if (RichText(markup, Syntax::Markdown).runsOf(TextRun::Kind::Blank).size() != question.blanks.size())
        refuse(Tr::tr("A blank stands inside a formula or inside code, which is not supported."));
    return markup;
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
