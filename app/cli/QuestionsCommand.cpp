#include "app/cli/Command.h"
#include "editor/import/questions/GiftSyntax.h"
#include "editor/import/questions/GiftWriter.h"
#include "editor/import/questions/MoodleXmlWriter.h"
#include "editor/import/questions/QuestionBank.h"
#include "runtime/base/Files.h"
#include "runtime/learning/questions/ClozeKind.h"
#include "runtime/learning/questions/QuestionTexts.h"
#include "runtime/richtext/Escaping.h"

namespace quad {

namespace {
QString shownAnswer(QuestionType type, const Answer& answer) {
    if (type == QuestionType::Short) return answer.text;
    if (type != QuestionType::Numeric) return plainText(answer.text, Syntax::Typed);
    return answer.wildcard ? "*" : QString::number(answer.value, 'g', 15);
}

QJsonArray answersJson(const Question& question) {
    QJsonArray answers;
    for (const Answer& answer : question.answers) {
        const bool pair = question.type == QuestionType::Matching;
        QJsonObject entry{{"text", shownAnswer(question.type, answer)},
                          {"credit", pair ? double(!answer.text.isEmpty()) : answer.credit}};
        if (pair) entry["match"] = plainText(answer.match, Syntax::Typed);
        if (question.type == QuestionType::Numeric) entry["tolerance"] = answer.tolerance;
        if (answer.wildcard) entry["wildcard"] = true;
        if (!answer.feedback.isEmpty()) entry["feedback"] = plainText(answer.feedback, Syntax::Typed);
        answers.append(entry);
    }
    return answers;
}

QJsonObject questionJson(const Question& question) {
    const TextRuns runs = runsOfQuestion(question);
    QJsonObject json{{"type", choices(question.type)[size_t(question.type)].key},
                     {"prompt", plainText(question.prompt)},
                     {"points", jsonNumber(question.points)},
                     {"answers", answersJson(question)},
                     {"pictures", qint64(std::ranges::count(runs, TextRun::Kind::Picture, &TextRun::kind))},
                     {"formulas", qint64(std::ranges::count(runs, TextRun::Kind::Formula, &TextRun::kind))}};
    QJsonArray blanks;
    for (const Blank& blank : question.blanks)
        blanks << QJsonObject{{"type", keyOf(blank.type)},
                              {"weight", jsonNumber(blank.weight)},
                              {"answers", answersJson(questionOfBlank(blank))}};
    if (!blanks.isEmpty()) json["blanks"] = blanks;
    if (!question.category.isEmpty()) json["category"] = question.category;
    if (question.caseSensitive) json["caseSensitive"] = true;
    if (question.scoring != Scoring::Usual) json["scoring"] = keyOf(question.scoring);
    if (!question.unit.isEmpty()) json["unit"] = question.unit;
    if (!question.title.isEmpty()) json["title"] = question.title;
    if (!question.feedback.isEmpty()) json["feedback"] = plainText(question.feedback);
    return json;
}

QString answerLine(const Question& question, const Answer& answer) {
    const QuestionType type = question.type;
    if (type == QuestionType::Matching)
        return "      " + briefText(answer.text, Syntax::Typed) + " -> " + briefText(answer.match, Syntax::Typed);
    const QString credit = answer.credit == 0 ? QString() : QString::number(qRound(answer.credit * 100)) + '%';
    return credit.rightJustified(5) + ' ' + shownAnswer(type, answer).simplified() +
           (answer.tolerance > 0 ? " ± " + QString::number(answer.tolerance) : QString()) +
           (question.unit.isEmpty() || answer.wildcard ? QString() : ' ' + question.unit);
}

Report listQuestions(const Arguments& arguments, Progress&) {
    const QString encoding = arguments.has("encoding") ? arguments.text("encoding") : QString();
    const QuestionBank bank = readQuestionBank(arguments.operand(), encoding).orThrow();
    Report report;
    QJsonArray questions;
    for (const Question& question : bank.questions) {
        const QJsonObject json = questionJson(question);
        questions.append(json);
        report.lines << QString("%1. [%2] %3")
                            .arg(QString::number(questions.size()), json["type"].toString(),
                                 json["prompt"].toString().replace('\n', "\n   "));
        for (const Answer& answer : question.answers) report.lines << "   " + answerLine(question, answer);
        for (qsizetype i = 0; i < question.blanks.size(); ++i)
            for (const Answer& answer : question.blanks[i].answers)
                report.lines << QString("   (%1)").arg(i + 1) + answerLine(questionOfBlank(question.blanks[i]), answer);
    }
    for (const BankWarning& warning : bank.warnings) report.warnings << warning.text();
    QJsonArray leftOut;
    for (const LeftOutQuestion& question : bank.leftOut)
        leftOut << QJsonObject{{"name", question.name}, {"cause", question.cause}, {"line", question.line}};
    report.json = {
        {"questions", questions}, {"leftOut", leftOut}, {"format", bank.format.toLower()}, {"encoding", bank.encoding}};
    report.lines
        << Tr::tr("%n question(s), read as %1 in %2.", nullptr, int(questions.size())).arg(bank.format, bank.encoding);
    if (arguments.has("output")) {
        const QString output = arguments.text("output");
        const bool xml = output.endsWith(".xml", Qt::CaseInsensitive);
        checkOutput(output, arguments.operand(), xml ? "<?xml" : giftHeading);
        const BankExport made = (xml ? toMoodleXml : toGift)(bank.questions, bank.pictures->file());
        writeFile(output, made.file).orThrow();
        report.warnings << made.warnings;
        report.json["path"] = output;
        report.lines << Tr::tr("Wrote %1.").arg(output);
    }
    return report;
}
} // namespace

Command questionsCommand() {
    return {"questions",
            "FILE",
            Tr::tr("Reads a question bank in Moodle XML, QTI, GIFT, Aiken, XLSX or CSV."),
            {{{"o", "output"}, Tr::tr("Also writes the questions as Moodle XML or as GIFT."), "OUT.xml|OUT.gift"},
             {"encoding", Tr::tr("Such as GB18030 or windows-1251. The default is to tell it from the file."), "NAME"}},
            listQuestions};
}

} // namespace quad
