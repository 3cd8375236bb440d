#include "editor/import/questions/BankFormat.h"
#include "editor/import/questions/BankNumbers.h"
#include "editor/import/questions/BankReading.h"
#include "editor/import/questions/GiftComment.h"
#include "editor/import/questions/GiftSyntax.h"
#include "editor/import/questions/MoodleMarking.h"
#include "runtime/richtext/Escaping.h"

#include <QRegularExpression>

namespace quad {

namespace {
/// A text and the format named before it, or else the one that it inherits.
struct GiftText {
    GiftText(const QString& source, const QString& inherited) {
        static const QRegularExpression tag(R"(^\s*\[(html|markdown|plain|moodle)\])",
                                            QRegularExpression::CaseInsensitiveOption);
        const QRegularExpressionMatch match = tag.match(source);
        format = match.hasMatch() ? match.captured(1).toLower() : inherited;
        text = giftUnescaped(source.mid(match.capturedLength()));
    }

    /// An export's texts are ours already. Where no format is named, Moodle shows HTML.
    QString markup(TextImport& import, Syntax syntax, bool exported) const {
        if (exported && format == (syntax == Syntax::Markdown ? "markdown" : "plain")) return text;
        static const QHash<QString, TextFormat> formats{
            {"html", TextFormat::Html}, {"markdown", TextFormat::Markdown}, {"plain", TextFormat::Plain}};
        return import.convert(text, formats.value(format, TextFormat::Loose), syntax);
    }

    QString format, text;
};

/// Who wrote the file. An export needs no mending, and an early one has no wildcards.
enum class GiftAuthor { Other, Export, EarlyExport };

class GiftQuestion {
public:
    GiftQuestion(BankBuilder& builder, const BankNumbers& numbers, GiftAuthor author, GiftComment comment)
        : m_builder(builder), m_numbers(numbers), m_author(author), m_comment(std::move(comment)) {
        m_question.points = m_comment.points;
        m_question.starter = m_comment.starter;
        m_question.unit = m_comment.unit;
    }

    Question read(QString source) {
        if (source.startsWith("::")) {
            const qsizetype end = findMark(source, "::", 2);
            if (end < 0) refuse(Tr::tr("The title is not closed with “::”."));
            m_question.title = giftUnescaped(source.mid(2, end - 2));
            source.remove(0, end + 2);
        }
        const qsizetype open = findMark(source, "{"), close = findMark(source, "}");
        if (open >= 0 && close < 0) refuse(Tr::tr("The answers are not closed with “}”."));
        if (close >= 0 && (open < 0 || close < open)) refuse(Tr::tr("There is a “}” without a “{” before it."));
        if (open >= 0 && (findMark(source, "{", open + 1) >= 0 || findMark(source, "}", close + 1) >= 0))
            refuse(Tr::tr("There is more than one pair of braces. Write \\{ and \\} for braces that are text."));
        static const QRegularExpression texGroup(
            R"((?:\\[A-Za-z]{2,}|[^_\s][_^])\{(?![=~#\s}]|(?:T|F|TRUE|FALSE)[#}]))");
        if (open >= 0 && m_author == GiftAuthor::Other && texGroup.match(source).capturedEnd() == open + 1)
            refuse(Tr::tr("The braces seem to belong to a formula. Write \\{ and \\} for braces that are text."));
        const QString after = source.mid(close + 1);
        const GiftText prompt(
            open < 0 ? source : source.left(open) + (after.trimmed().isEmpty() ? "" : "_____" + after), {});
        m_format = prompt.format;
        m_question.prompt = markdownOf(prompt);
        m_question.type = QuestionType::Description;
        if (open >= 0) readAnswers(source.mid(open + 1, close - open - 1));
        if (m_comment.whole) return *m_comment.whole;
        if (m_comment.answers) {
            m_question.type = m_comment.type.value_or(m_question.type);
            m_question.answers = *m_comment.answers;
            return m_question;
        }
        if (m_author != GiftAuthor::EarlyExport) checkOrder();
        // The editor exports unfinished questions too, and names their type.
        if (!applyDeclaredType()) requireAnswerable(m_question);
        return m_question;
    }

private:
    QString markdownOf(const GiftText& text) {
        return text.markup(m_builder.text(), Syntax::Markdown, m_author != GiftAuthor::Other);
    }

    QString typedOf(const GiftText& text) {
        return text.markup(m_builder.text(), Syntax::Typed, m_author != GiftAuthor::Other);
    }

    void checkOrder() {
        const bool typed = m_question.type == QuestionType::Short || m_question.type == QuestionType::Numeric;
        if (typed && hasAnswerHiddenInMoodle(m_question))
            m_builder.warn(
                Tr::tr("In Moodle an earlier answer hides a later, more exact one. Here the exact one counts."));
    }

    bool applyDeclaredType() {
        const auto listed = [](QuestionType type) {
            return type <= QuestionType::Multiple || type == QuestionType::Short;
        };
        const QuestionType found = m_question.type;
        if (!m_comment.type ||
            !(found == *m_comment.type || m_question.answers.isEmpty() || (listed(found) && listed(*m_comment.type))))
            return false;
        m_question.type = *m_comment.type;
        if (m_question.type == QuestionType::TrueFalse && m_question.answers.isEmpty())
            m_question.answers = trueOrFalse(true);
        return true;
    }

    void readAnswers(QString body) {
        static const QRegularExpression truth(R"(^(?:(t|true)|f|false)\s*(?:#|$))",
                                              QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression indent(R"(\n[ \t]+)");
        if (m_format != "markdown") body.replace(indent, "\n");
        m_question.feedback = markdownOf({cutAtMark(body, "####"), m_format});
        body = body.replace(indent, "\n").trimmed();
        if (body.isEmpty() || m_comment.answers) {
            m_question.type = QuestionType::Essay;
        } else if (body.startsWith('#')) {
            m_question.type = QuestionType::Numeric;
            readNumbers(body.mid(1).trimmed());
        } else if (const QRegularExpressionMatch match = truth.match(body); match.hasMatch()) {
            const bool isTrue = match.capturedLength(1) > 0;
            m_question.type = QuestionType::TrueFalse;
            m_question.answers = trueOrFalse(isTrue);
            // The first feedback is for the wrong answer, the second for the right one.
            QString wrong = cutAtMark(body, "#");
            m_question.answers[isTrue ? 0 : 1].feedback = typedOf({cutAtMark(wrong, "#"), m_format});
            m_question.answers[isTrue ? 1 : 0].feedback = typedOf({wrong, m_format});
        } else {
            readItems(giftItems(body));
        }
    }

    /// Takes the credit and the feedback off the item.
    Answer startAnswer(GiftItem& item) {
        static const QRegularExpression weight(R"(^\s*%\s*([-+−]?[\d.,]+)\s*%)");
        Answer answer{.credit = item.marker == '~' ? 0.0 : 1.0};
        if (const QRegularExpressionMatch match = weight.match(item.source); match.hasMatch()) {
            answer.credit =
                QString::number(parseBankNumber(match.captured(1)).value_or(1000) / 100, 'g', 15).toDouble();
            if (std::abs(answer.credit) > 1) refuse(Tr::tr("A weight must be from -100% to 100%."));
            item.source.remove(0, match.capturedLength());
        }
        answer.feedback = typedOf({cutAtMark(item.source, "#"), m_format});
        return answer;
    }

    void readNumbers(const QString& body) {
        const auto tidy = [](double value) { return QString::number(value, 'g', 15).toDouble(); };
        for (GiftItem& item : giftItems(body)) {
            Answer answer = startAnswer(item);
            answer.wildcard = item.source.trimmed() == "*" || (item.marker == '~' && item.source.trimmed().isEmpty());
            if (answer.wildcard) {
                if (answer.credit != 0 || !answer.feedback.isEmpty()) m_question.answers << answer;
                continue;
            }
            if (const QString end = cutAtMark(item.source, ".."); !end.isEmpty()) {
                const double low = m_numbers.read(item.source), high = m_numbers.read(end);
                answer.value = tidy((low + high) / 2);
                answer.tolerance = std::max(std::abs(high - answer.value), std::abs(low - answer.value));
                if (const double round = QString::number(answer.tolerance, 'g', 10).toDouble(); std::isfinite(round))
                    answer.tolerance = round;
            } else {
                const QString tolerance = cutAtMark(item.source, ":");
                answer.value = m_numbers.read(item.source);
                answer.tolerance = tolerance.trimmed().isEmpty() ? 0 : std::abs(m_numbers.read(tolerance));
            }
            m_question.answers << answer;
        }
    }

    void readFillIn(Answer& answer, const QString& text) {
        static const QRegularExpression plainlyWild(R"(^\*.*\*$|\p{L}{2}\s?\*\s?\p{L})");
        answer.text = text;
        if (m_author != GiftAuthor::EarlyExport) takeMoodlePattern(answer, text);
        if (m_author == GiftAuthor::Other && answer.wildcard && answer.credit > 0 && !text.contains(plainlyWild))
            m_builder.warn(Tr::tr("The star in “%1” stands for any characters, as in Moodle. Write \\* for a star.")
                               .arg(text.left(40)));
    }

    void readItems(QList<GiftItem> items) {
        if (items.size() > 1 && items.first().marker.isNull())
            refuse(Tr::tr("Each answer must start with = or ~, but “%1” does not.")
                       .arg(items.first().source.simplified().left(40)));
        const auto wrong = std::ranges::count(items, QChar('~'), &GiftItem::marker), right = items.size() - wrong;
        const auto arrows = std::ranges::count_if(items, [](const GiftItem& item) {
            return findMark(item.source.left(findMark(item.source, "#")), "->") >= 0;
        });
        const bool pairs = wrong == 0 && arrows > 0 && (items.size() > 1 || m_comment.type == QuestionType::Matching);
        m_question.type = pairs        ? QuestionType::Matching
                          : wrong == 0 ? QuestionType::Short
                          : right == 0 ? QuestionType::Multiple
                                       : QuestionType::Single;
        for (GiftItem& item : items) {
            Answer answer;
            if (pairs) {
                if (findMark(item.source, "->") < 0)
                    refuse(Tr::tr("“%1” has no arrow (->) to its match.").arg(item.source.simplified().left(40)));
                answer.match = giftUnescaped(cutAtMark(item.source, "->"));
            } else {
                answer = startAnswer(item);
            }
            const GiftText text(item.source, m_format);
            if (m_question.type == QuestionType::Short)
                readFillIn(answer, text.text);
            else
                answer.text = typedOf(text);
            m_question.answers << answer;
        }
        if (m_question.type == QuestionType::Single &&
            std::ranges::count(m_question.answers, 1.0, &Answer::credit) > 1 && !m_comment.type)
            m_builder.warn(Tr::tr("Several options are right, but students choose one. To let them tick several, write "
                                  "each like ~%50%."));
    }

    BankBuilder& m_builder;
    const BankNumbers& m_numbers;
    GiftAuthor m_author;
    GiftComment m_comment;
    Question m_question;
    QString m_format;
};

struct GiftBlock {
    int line = 0;
    QString source;
    QString comment, category;
    int depth = 0; ///< Of the braces at its end.
    bool opened = false;

    void add(const QString& line) {
        source += source.isEmpty() ? line.trimmed() : '\n' + line;
        for (qsizetype at = 0; at < line.size(); at += line[at] == '\\' ? 2 : 1) {
            opened = opened || line[at] == '{';
            depth += int(line[at] == '{') - int(line[at] == '}');
        }
    }

    QString name() const {
        const qsizetype end = source.startsWith("::") ? findMark(source, "::", 2) : -1;
        return giftUnescaped(end > 2 ? source.mid(2, end - 2) : source.left(findMark(source, "{")));
    }
};

/// An empty line ends a question, unless the question plainly goes on; and a question plainly begun needs none.
bool startsGiftQuestion(const GiftBlock& last, const QStringList& lines, qsizetype at, bool gap) {
    const QString line = lines[at].trimmed();
    if (last.depth > 0) return gap ? !QStringView(u"=~#}").contains(line[0]) : line.startsWith("::");
    if (line.startsWith("::")) return true;
    if (last.opened || last.depth < 0) {
        if (!gap && QStringView(u"=~{").contains(line[0])) return false;
        for (qsizetype next = at; !gap && next < std::min(at + 3, lines.size()) && !lines[next].trimmed().isEmpty();
             ++next)
            if (findMark(lines[next], "{") >= 0 && !lines[next].trimmed().startsWith("//")) return true;
        return gap;
    }
    const bool onlyTitle =
        last.source.startsWith("::") && findMark(last.source.left(1000), "::", 2) == last.source.size() - 2;
    const qsizetype close = findMark(line, "}");
    const bool onlyAnswers = line.startsWith('{') && (close < 0 || close == line.size() - 1);
    return gap && !onlyTitle && !onlyAnswers;
}

QList<GiftBlock> giftBlocks(const QStringList& lines) {
    QList<GiftBlock> blocks;
    QString comment, category;
    bool gap = false;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        const QString line = lines[at].trimmed();
        if (line.startsWith(GiftComment::start)) comment = line;
        if (line.startsWith("//")) continue;
        const bool names = line.startsWith("$CATEGORY:", Qt::CaseInsensitive);
        if (names) category = line.section(':', 1);
        if (line.isEmpty() || names) {
            gap = true;
            continue;
        }
        if (blocks.isEmpty() || !comment.isEmpty() || startsGiftQuestion(blocks.last(), lines, at, gap))
            blocks.append({.line = int(at + 1), .comment = std::exchange(comment, {}), .category = category});
        blocks.last().add(lines[at]);
        gap = false;
    }
    return blocks;
}

BankNumbers numbersOf(const QList<GiftBlock>& blocks) {
    static const QRegularExpression body(R"((?<!\\)\{\s*#(?!###)([^}]*))"), notKey(R"(#[^=~]*|%[^%]*%)");
    BankNumbers numbers('.');
    for (const GiftBlock& block : blocks) numbers.learn(body.match(block.source).captured(1).replace(notKey, " "));
    return numbers;
}

void readGift(const QStringList& written, BankBuilder& builder) {
    const GiftAuthor author = written.first() == giftHeading            ? GiftAuthor::EarlyExport
                              : written.first().startsWith(giftHeading) ? GiftAuthor::Export
                                                                        : GiftAuthor::Other;
    QStringList lines = written;
    if (author == GiftAuthor::Other)
        for (QString& line : lines)
            if (!line.trimmed().startsWith("//")) line = withFormulasEscaped(line);
    const QList<GiftBlock> blocks = giftBlocks(lines);
    const BankNumbers numbers = numbersOf(blocks);
    for (const GiftBlock& block : blocks) {
        builder.setMoodleCategory(block.category);
        builder.add(block.line, block.name(), [&] {
            return GiftQuestion(builder, numbers, author, GiftComment::read(block.comment, block.source))
                .read(block.source);
        });
    }
}

qsizetype giftLikeness(const QStringList& lines) {
    static const QRegularExpression answers(R"(\{\s*(?:[=~#}]|$|(?:t|f|true|false)\s*[#}])|^\s*::.*::|^\$CATEGORY:)",
                                            QRegularExpression::CaseInsensitiveOption);
    return lines.first().startsWith(giftHeading) ? BankFormat::certain : lines.filter(answers).size();
}
} // namespace

// Moodle exports an empty category as a file without questions.
const BankFormat giftFormat{.name = "GIFT", .likeness = giftLikeness, .read = readGift, .mayBeEmpty = true};

} // namespace quad
