#include "editor/import/questions/GiftWriter.h"

#include "editor/import/questions/BankFormat.h"
#include "editor/import/questions/BankReading.h"
#include "editor/import/questions/GiftComment.h"
#include "editor/import/questions/GiftSyntax.h"
#include "editor/import/questions/MoodleMarking.h"
#include "runtime/richtext/Escaping.h"

#include <QImageReader>
#include <QLocale>
#include <QRegularExpression>

namespace quad {

namespace {
/// Whether the text means the same in every format, and cannot be taken for GIFT's own syntax.
bool needsNoFormat(const QString& text) {
    static const QRegularExpression doubtful(R"(^\s*(?:%|//|\$)|[\n&<]|\s\s)",
                                             QRegularExpression::UseUnicodePropertiesOption);
    return !text.contains(doubtful) && !text.trimmed().startsWith('[') && markdownOfPlain(text) == text.trimmed();
}

constexpr QChar htmlSign(0xE002);

/// With each text that only HTML can carry turned into that, after `htmlSign`.
Question withHtmlTexts(Question question, const ProjectFile& pictures) {
    static const QRegularExpression ownMarkup(R"(\[/(?:[bius]|su[bp]|code|raw)\]|\[br\]|\[blank \d|\]\(picture:)");
    const auto embed = [&](const TextRun& run) {
        const Asset* asset = pictures.project.asset(run.picture);
        if (!asset) return run.kind == TextRun::Kind::Blank ? "_____" : run.text.toHtmlEscaped();
        const QString path = pictures.pathOf(*asset);
        return QString("<img src=\"data:image/%1;base64,%2\" alt=\"%3\">")
            .arg(QImageReader::imageFormat(path), readFile(path, 200 * megabyte).valueOrDefault().toBase64(),
                 run.text.toHtmlEscaped());
    };
    const auto convert = [&](QString& text, Syntax syntax) {
        if (text.contains(ownMarkup) || (syntax == Syntax::Typed && text.contains("|--")))
            text = htmlSign + RichText(text, syntax).html(embed);
    };
    convert(question.prompt, Syntax::Markdown);
    convert(question.feedback, Syntax::Markdown);
    for (Answer& answer : question.answers) {
        if (question.type != QuestionType::Short) convert(answer.text, Syntax::Typed);
        convert(answer.feedback, Syntax::Typed);
        if (answer.match.contains(ownMarkup)) answer.match = plainText(answer.match, Syntax::Typed);
    }
    return question;
}

QString giftText(const QString& text, const char* format) {
    if (text.startsWith(htmlSign)) return "[html]" + giftEscaped(text.mid(1));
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
    TextImport text;
    const Progress unwatched;
    BankBuilder builder(bank, text, unwatched);
    giftFormat.read((headingLine() + gift).split('\n'), builder);
    const auto same = [](Answer read, const Answer& written) {
        read.id = written.id;
        return read == written;
    };
    return bank.questions.size() == 1 && bank.questions.first().type == question.type &&
           (!isAutoMarked(question.type) || std::ranges::equal(bank.questions.first().answers, question.answers, same));
}
} // namespace

void BankExport::warnOf(qsizetype number, const Question& question, const QStringList& differences) {
    if (differences.isEmpty()) return;
    const QString name = question.title.isEmpty() ? briefText(question.prompt) : question.title;
    warnings << Tr::tr("Question %1, “%2”: %3")
                    .arg(QString::number(number), name.simplified().left(40), differences.join(' '));
}

BankExport toGift(const QList<Question>& questions, const ProjectFile& pictures) {
    BankExport made{headingLine().toUtf8(), {}};
    QString category;
    for (qsizetype i = 0; i < questions.size(); ++i) {
        const Question& question = questions[i];
        const MoodleQuestion moodle = forMoodle(question, MoodleFile::Gift);
        const QString gift = giftQuestion(withHtmlTexts(moodle.question, pictures));
        GiftComment comment{.points = question.points, .starter = question.starter, .unit = question.unit};
        if (!question.blanks.isEmpty() || !question.otherUnits.isEmpty() || question.caseSensitive ||
            question.scoring != Scoring::Usual) {
            comment.whole = question;
        } else if (!readsBackAs(gift, question)) {
            comment.type = question.type;
            if (isAutoMarked(question.type)) comment.answers = question.answers;
        }
        if (std::exchange(category, question.category) != question.category)
            made.file += ("\n$CATEGORY: $course$/top/" + category.simplified() + '\n').toUtf8();
        made.file += ('\n' + comment.line(gift) + gift + '\n').toUtf8();
        made.warnOf(i + 1, question, moodle.differences);
    }
    return made;
}

} // namespace quad
