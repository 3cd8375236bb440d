#include "editor/import/questions/GiftWriter.h"

#include "editor/import/questions/BankFormat.h"
#include "editor/import/questions/BankMarkup.h"
#include "editor/import/questions/BankReading.h"
#include "editor/import/questions/GiftComment.h"
#include "editor/import/questions/GiftSyntax.h"
#include "editor/import/questions/MoodleMarking.h"

#include <QLocale>
#include <QRegularExpression>

namespace quad {

namespace {
/// Whether the text means the same in every format, and cannot be taken for GIFT's own syntax.
bool needsNoFormat(const QString& text) {
    static const QRegularExpression doubtful(R"(^\s*(?:%|//|\$)|[\n&]|\s\s)",
                                             QRegularExpression::UseUnicodePropertiesOption);
    return !text.contains(doubtful) && markdownOfPlain(text) == text.trimmed();
}

QString giftText(const QString& text, const char* format) {
    return (needsNoFormat(text) ? "" : format) + giftEscaped(text);
}

QString giftWeight(double credit) {
    static const QRegularExpression zeros(R"(\.?0*$)");
    return '%' + QString::number(credit * 100, 'f', 5).remove(zeros) + '%';
}

/// The = or ~ and the weight. Moodle reads the question's type from these.
QString giftMarker(const Question& question, const Answer& answer) {
    const auto weightUnless = [&](double usual) {
        return answer.credit == usual ? QString() : giftWeight(answer.credit);
    };
    if (hasOptions(question.type)) {
        const bool firstRight = &answer == &*std::ranges::max_element(question.answers, {}, &Answer::credit);
        return question.type == QuestionType::Single && firstRight ? QString("=") : '~' + weightUnless(0);
    }
    if (question.type == QuestionType::Numeric && answer.wildcard && answer.credit == 0 &&
        &answer == &question.answers.last() && question.answers.size() > 1)
        return "~";
    const bool arrow = question.type == QuestionType::Short && answer.text.contains("->");
    return (arrow ? "" : "=") + weightUnless(1);
}

QString giftAnswer(const Question& question, const Answer& answer) {
    const auto exact = [](double value) { return QString::number(value, 'g', QLocale::FloatingPointShortest); };
    if (question.type == QuestionType::Matching)
        return '=' + giftText(answer.text, "[plain]") + " -> " + giftEscaped(answer.match);
    QString line = giftMarker(question, answer);
    if (question.type == QuestionType::Short) {
        // The tag keeps the start of the text from being read as a weight, a format or a comment.
        const QString pattern = moodlePatternOf(answer);
        line +=
            (pattern.startsWith('%') || pattern.startsWith('[') || pattern.startsWith("//") || pattern.startsWith('$')
                 ? "[plain]"
                 : "") +
            giftEscaped(pattern);
    } else if (question.type != QuestionType::Numeric) {
        line += giftText(answer.text, "[plain]");
    } else if (!answer.wildcard) {
        line += exact(answer.value) + ':' + exact(answer.tolerance);
    } else if (line != "~") {
        line += '*';
    }
    return answer.feedback.trimmed().isEmpty() ? line : line + " #" + giftText(answer.feedback, "[plain]");
}

QString giftQuestion(const Question& question) {
    QString text = question.title.trimmed().isEmpty() ? "" : "::" + giftEscaped(question.title) + "::";
    text += question.prompt.trimmed().isEmpty() ? "[markdown]" : giftText(question.prompt, "[markdown]");
    if (!isAsked(question.type)) return text;
    QStringList lines;
    text += question.type == QuestionType::Numeric ? " {#" : " {";
    if (question.type == QuestionType::TrueFalse) {
        const int right = question.answers.value(0).credit >= question.answers.value(1).credit ? 0 : 1;
        const QString ifWrong = giftText(question.answers.value(1 - right).feedback, "[plain]");
        const QString ifRight = giftText(question.answers.value(right).feedback, "[plain]");
        text += right == 0 ? "TRUE" : "FALSE";
        if (!ifWrong.isEmpty() || !ifRight.isEmpty()) text += " #" + ifWrong;
        if (!ifRight.isEmpty()) text += " #" + ifRight;
    } else if (isAutoMarked(question.type)) {
        for (const Answer& answer : question.answers) lines << giftAnswer(question, answer);
    }
    if (!question.feedback.trimmed().isEmpty()) lines << "####" + giftText(question.feedback, "[markdown]");
    return lines.isEmpty() ? text + '}' : text + "\n\t" + lines.join("\n\t") + "\n}";
}

QString headingLine() {
    return QString(giftHeading) + " for Moodle\n";
}

bool readsBackAs(const QString& gift, const Question& question) {
    QuestionBank bank;
    BankBuilder builder(bank);
    giftFormat.read((headingLine() + gift).split('\n'), builder);
    const auto same = [](Answer read, const Answer& written) {
        read.id = written.id;
        return read == written;
    };
    return bank.questions.size() == 1 && bank.questions.first().type == question.type &&
           (!isAutoMarked(question.type) || std::ranges::equal(bank.questions.first().answers, question.answers, same));
}
} // namespace

GiftExport toGift(const QList<Question>& questions) {
    GiftExport made{headingLine().toUtf8(), {}};
    int number = 0;
    for (const Question& question : questions) {
        const MoodleQuestion moodle = forMoodle(question);
        const QString gift = giftQuestion(moodle.question);
        GiftComment comment{.points = question.points, .starter = question.starter, .unit = question.unit};
        if (!readsBackAs(gift, question)) {
            comment.type = question.type;
            if (isAutoMarked(question.type)) comment.answers = question.answers;
        }
        made.file += ('\n' + comment.line(gift) + gift + '\n').toUtf8();
        ++number;
        if (moodle.differences.isEmpty()) continue;
        const QString name = question.title.isEmpty() ? plainOfMarkdown(question.prompt.left(400)) : question.title;
        made.warnings << Tr::tr("Question %1, “%2”: %3")
                             .arg(QString::number(number), name.simplified().left(40), moodle.differences.join(' '));
    }
    return made;
}

} // namespace quad
