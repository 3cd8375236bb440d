#include "editor/import/BankReading.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace quad {

namespace {
/// The first `mark` from `from` that no backslash escapes, or -1.
qsizetype findMark(const QString& source, const char* mark, qsizetype from = 0) {
    for (qsizetype at = from; at < source.size(); ++at) {
        if (source[at] == '\\')
            ++at;
        else if (source[at] == QLatin1Char(*mark) && QStringView(source).mid(at).startsWith(QLatin1String(mark)))
            return at;
    }
    return -1;
}

/// Removes `mark` and what follows it, and returns the latter.
QString cutAtMark(QString& source, const char* mark) {
    const qsizetype at = findMark(source, mark);
    if (at < 0) return {};
    QString rest = source.mid(at + qsizetype(qstrlen(mark)));
    source.truncate(at);
    return rest;
}

QString giftUnescaped(const QString& source) {
    QString text;
    for (qsizetype at = 0; at < source.size(); ++at) {
        const bool escape =
            source[at] == '\\' && at + 1 < source.size() &&
            (QStringView(u"~=#{}:\\n").contains(source[at + 1]) || (source[at + 1] == '>' && text.endsWith('-')));
        if (escape) ++at;
        text += escape && source[at] == 'n' ? QChar('\n') : source[at];
    }
    return text.trimmed();
}

/// A text and the format named before it, or else the one that it inherits.
struct GiftText {
    GiftText(const QString& source, const QString& inherited) {
        static const QRegularExpression tag(R"(^\s*\[(html|markdown|plain|moodle)\])",
                                            QRegularExpression::CaseInsensitiveOption);
        const QRegularExpressionMatch match = tag.match(source);
        format = match.hasMatch() ? match.captured(1).toLower() : inherited;
        text = giftUnescaped(source.mid(match.capturedLength()));
    }

    QString markdown() const {
        return format == "markdown" ? text : format == "html" ? markdownOfHtml(text) : markdownOfPlain(text);
    }

    QString plain() const {
        return format == "markdown" ? plainOfMarkdown(text) : format == "html" ? plainOfHtml(text) : text;
    }

    QString format, text;
};

struct GiftItem {
    QChar marker;
    QString source;
};

/// Where answers have a line each, an equals sign inside one, as in “x = 2”, is taken as text.
QList<GiftItem> giftItems(const QString& body) {
    static const QRegularExpression opening(R"(^[=~])", QRegularExpression::MultilineOption);
    const bool byLine = body.count(opening) >= 2;
    QList<GiftItem> items;
    for (qsizetype at = 0; at < body.size(); ++at) {
        const QChar character = body[at], before = at > 0 ? body[at - 1] : QChar('\n');
        const bool starts = before == '\n' || (before.isSpace() && at + 1 < body.size() && !body[at + 1].isSpace());
        if (character == '~' || (character == '=' && (!byLine || starts))) {
            if (items.size() > maxAnswers) break;
            items.append({character, {}});
            continue;
        }
        if (items.isEmpty()) items.append({QChar(), {}});
        items.last().source += character;
        if (character == '\\' && ++at < body.size()) items.last().source += body[at];
    }
    if (items.size() > 1 && items.first().marker.isNull())
        refuse(Tr::tr("Each answer must start with = or ~, but “%1” does not.")
                   .arg(items.first().source.simplified().left(40)));
    return items;
}

class GiftQuestion {
public:
    GiftQuestion(BankBuilder& builder, const QJsonObject& extras) : m_builder(builder) {
        m_question.points = float(extras["points"].toDouble(1));
        m_question.starter = extras["starter"].toString();
        for (size_t type = 0; type < choices(QuestionType()).size(); ++type)
            if (extras["type"] == questionTypeKey(QuestionType(type))) m_declared = QuestionType(type);
    }

    Question read(QString source) {
        static const QRegularExpression picture(R"(\[html\].*<(?:img|video|audio)\b)",
                                                QRegularExpression::CaseInsensitiveOption |
                                                    QRegularExpression::DotMatchesEverythingOption);
        if (source.contains(picture))
            m_builder.warn(Tr::tr("GIFT does not carry pictures or sound. Add them to this question again."));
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
        const QString after = source.mid(close + 1);
        const GiftText prompt(
            open < 0 ? source : source.left(open) + (after.trimmed().isEmpty() ? "" : "_____" + after), {});
        m_format = prompt.format;
        m_question.prompt = prompt.markdown();
        m_question.type = QuestionType::Description;
        if (open >= 0) readAnswers(source.mid(open + 1, close - open - 1));
        // The editor exports unfinished questions too, and names their type.
        if (!applyDeclaredType()) requireAnswerable(m_question);
        return m_question;
    }

private:
    bool applyDeclaredType() {
        const auto listed = [](QuestionType type) {
            return type <= QuestionType::Multiple || type == QuestionType::Short;
        };
        const QuestionType found = m_question.type;
        if (!m_declared ||
            !(found == *m_declared || m_question.answers.isEmpty() || (listed(found) && listed(*m_declared))))
            return false;
        m_question.type = *m_declared;
        if (m_question.type == QuestionType::TrueFalse && m_question.answers.isEmpty())
            m_question.answers = trueOrFalse(true);
        return true;
    }

    void readAnswers(QString body) {
        static const QRegularExpression truth(R"(^(?:(t|true)|f|false)\s*(?:#|$))",
                                              QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression indent(R"(\n[ \t]+)");
        if (m_format != "markdown") body.replace(indent, "\n");
        m_question.feedback = GiftText(cutAtMark(body, "####"), m_format).markdown();
        body = body.replace(indent, "\n").trimmed();
        if (body.isEmpty()) {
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
            m_question.answers[isTrue ? 0 : 1].feedback = GiftText(cutAtMark(wrong, "#"), m_format).plain();
            m_question.answers[isTrue ? 1 : 0].feedback = GiftText(wrong, m_format).plain();
        } else {
            readItems(giftItems(body));
        }
    }

    /// Takes the credit and the feedback off the item.
    Answer startAnswer(GiftItem& item) {
        static const QRegularExpression weight(R"(^\s*%\s*([-+−]?[\d.,]+)\s*%)");
        Answer answer{.credit = item.marker == '~' ? 0.0 : 1.0};
        if (const QRegularExpressionMatch match = weight.match(item.source); match.hasMatch()) {
            answer.credit = QString::number(m_builder.number(match.captured(1), true) / 100, 'g', 15).toDouble();
            if (std::abs(answer.credit) > 1) refuse(Tr::tr("A weight must be from -100% to 100%."));
            item.source.remove(0, match.capturedLength());
        }
        answer.feedback = GiftText(cutAtMark(item.source, "#"), m_format).plain();
        return answer;
    }

    void readNumbers(const QString& body) {
        const auto tidy = [](double value) { return QString::number(value, 'g', 15).toDouble(); };
        for (GiftItem& item : giftItems(body)) {
            Answer answer = startAnswer(item);
            if (item.marker == '~' && item.source.trimmed().isEmpty()) {
                if (!answer.feedback.isEmpty())
                    m_builder.warn(Tr::tr("The feedback for any other number is not kept."));
                continue;
            }
            if (const QString end = cutAtMark(item.source, ".."); !end.isEmpty()) {
                const double low = m_builder.number(item.source), high = m_builder.number(end);
                answer.value = tidy((low + high) / 2);
                answer.tolerance = std::max(std::abs(high - answer.value), std::abs(low - answer.value));
                if (const double round = QString::number(answer.tolerance, 'g', 10).toDouble(); std::isfinite(round))
                    answer.tolerance = round;
            } else {
                const QString tolerance = cutAtMark(item.source, ":");
                answer.value = m_builder.number(item.source);
                answer.tolerance = tolerance.trimmed().isEmpty() ? 0 : std::abs(m_builder.number(tolerance));
            }
            m_question.answers << answer;
        }
    }

    void readItems(QList<GiftItem> items) {
        const auto wrong = std::ranges::count(items, QChar('~'), &GiftItem::marker), right = items.size() - wrong;
        const auto arrows = std::ranges::count_if(items, [](const GiftItem& item) {
            return findMark(item.source.left(findMark(item.source, "#")), "->") >= 0;
        });
        const bool pairs = wrong == 0 && arrows > 0 && (items.size() > 1 || m_declared == QuestionType::Matching);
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
            answer.text = m_question.type == QuestionType::Short ? text.text : text.plain();
            if (m_question.type == QuestionType::Short && !m_declared &&
                (answer.text.startsWith('*') || answer.text.endsWith('*')))
                m_builder.warn(
                    Tr::tr("The star in “%1” is ordinary text here, not a wildcard.").arg(answer.text.left(40)));
            m_question.answers << answer;
        }
        if (m_question.type == QuestionType::Single &&
            std::ranges::count(m_question.answers, 1.0, &Answer::credit) > 1 && !m_declared)
            m_builder.warn(Tr::tr("Several options are right, but students choose one. To let them tick several, write "
                                  "each like ~%50%."));
    }

    BankBuilder& m_builder;
    Question m_question;
    std::optional<QuestionType> m_declared;
    QString m_format;
};

struct GiftBlock {
    int line = 0;
    QString source;
    QJsonObject extras;
    bool opened = false, closed = false;
};

/// An empty line ends a question, unless the question plainly goes on; and a question plainly begun needs none.
bool startsGiftQuestion(const GiftBlock& last, const QStringList& lines, qsizetype at, bool gap) {
    const QString line = lines[at].trimmed();
    if (last.opened && !last.closed) return gap ? !QStringView(u"=~#}").contains(line[0]) : line.startsWith("::");
    if (line.startsWith("::")) return true;
    if (last.closed) {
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
} // namespace

void readGift(const QStringList& lines, BankBuilder& builder) {
    GiftBlock block;
    QJsonObject extras;
    const auto finish = [&] {
        if (block.line > 0)
            builder.add(block.line, [&] { return GiftQuestion(builder, block.extras).read(block.source); });
    };
    bool gap = false;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        const QString line = lines[at].trimmed();
        if (line.startsWith(giftExtras)) extras = QJsonDocument::fromJson(line.section(':', 1).toUtf8()).object();
        if (line.startsWith("//")) continue;
        if (line.isEmpty() || line.startsWith("$CATEGORY:", Qt::CaseInsensitive)) {
            gap = true;
            continue;
        }
        if (block.line == 0 || !extras.isEmpty() || startsGiftQuestion(block, lines, at, gap)) {
            finish();
            block = {int(at + 1), line, std::exchange(extras, {})};
        } else {
            block.source += '\n' + lines[at];
        }
        block.opened = block.opened || findMark(line, "{") >= 0;
        block.closed = block.closed || findMark(line, "}") >= 0;
        gap = false;
    }
    finish();
}

} // namespace quad
