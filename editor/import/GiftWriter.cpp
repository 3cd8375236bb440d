#include "editor/import/BankReading.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>
#include <QRegularExpression>

namespace quad {

namespace {
QString giftEscaped(const QString& text) {
    static const QRegularExpression special(R"(([~=#{}:\\]))");
    return text.trimmed().replace(special, R"(\\1)").remove('\r').replace('\n', "\\n");
}

/// Whether the text means the same in every format, and cannot be taken for GIFT's own syntax.
bool needsNoFormat(const QString& text) {
    static const QRegularExpression doubtful(R"(^\s*(?:%|//|\$)|[\n&]|\s\s)",
                                             QRegularExpression::UseUnicodePropertiesOption);
    return !text.contains(doubtful) && markdownOfPlain(text) == text.trimmed();
}

QString giftText(const QString& text, const char* format) {
    return (needsNoFormat(text) ? "" : format) + giftEscaped(text);
}

QString giftAnswer(const Question& question, const Answer& answer) {
    // Moodle has no escape for an arrow; this one is ours.
    const auto noArrow = [](QString text) { return text.replace("->", "-\\>"); };
    const auto exact = [](double value) { return QString::number(value, 'g', QLocale::FloatingPointShortest); };
    const QString text = giftText(answer.text, "[plain]");
    if (question.type == QuestionType::Matching) return '=' + noArrow(text) + " -> " + giftEscaped(answer.match);
    const bool option =
        question.type == QuestionType::Multiple || (question.type == QuestionType::Single && answer.credit != 1);
    QString line = option ? "~" : "=";
    if (answer.credit != (option ? 0 : 1)) {
        static const QRegularExpression zeros(R"(\.?0*$)");
        line += '%' + QString::number(answer.credit * 100, 'f', 12).remove(zeros) + '%';
    }
    if (question.type == QuestionType::Numeric)
        line += exact(answer.value) + ':' + exact(answer.tolerance);
    else
        line += question.type == QuestionType::Short ? noArrow(text) : text;
    return answer.feedback.trimmed().isEmpty() ? line : line + " #" + giftText(answer.feedback, "[plain]");
}

QString giftQuestion(const Question& question) {
    QString text = question.title.trimmed().isEmpty() ? "" : "::" + giftEscaped(question.title) + "::";
    text += question.prompt.trimmed().isEmpty() ? "[markdown]" : giftText(question.prompt, "[markdown]");
    if (question.type == QuestionType::Description) return text;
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

bool readsBackAs(const QString& gift, QuestionType type) {
    QuestionBank bank;
    BankBuilder builder(bank);
    readGift(gift.split('\n'), builder);
    return bank.warnings.isEmpty() && bank.questions.size() == 1 && bank.questions.first().type == type;
}
} // namespace

QByteArray toGift(const QList<Question>& questions) {
    QByteArray file = QByteArray(giftHeading) + '\n';
    for (const Question& question : questions) {
        const QString gift = giftQuestion(question);
        QJsonObject extras;
        if (!readsBackAs(gift, question.type)) extras["type"] = questionTypeKey(question.type);
        if (question.points != 1) extras["points"] = QString::number(double(question.points), 'g', 9).toDouble();
        if (!question.starter.isEmpty()) extras["starter"] = question.starter;
        file += '\n';
        if (!extras.isEmpty())
            file += QByteArray(giftExtras) + ' ' + QJsonDocument(extras).toJson(QJsonDocument::Compact) + '\n';
        file += gift.toUtf8() + '\n';
    }
    return file;
}

} // namespace quad
