#include "editor/import/questions/GiftSyntax.h"

#include "runtime/base/Result.h"
#include "runtime/model/course/Exercise.h"

#include <QRegularExpression>

namespace quad {

namespace {
QString escapedFormula(QString formula) {
    static const QRegularExpression special(R"(([~=#{}:\\]))");
    static const QRegularExpression bare(R"(\\[^n](*SKIP)(*FAIL)|([~=#]|)"
                                         R"(\\(?=n(?:e|eg|u|i|ot|mid|less|gtr|sim|cong|ewline|atural)(?![A-Za-z]))))");
    // With bare braces, it was pasted from TeX, and its backslashes are TeX's too.
    return formula.replace(findMark(formula, "{") >= 0 ? special : bare, R"(\\1)");
}

/// Whether the answers have a line each, or the spacing of the other marks shows which equals signs start one.
bool spacingTellsMarks(const QString& body) {
    static const QRegularExpression lineStart(R"(^[=~])", QRegularExpression::MultilineOption);
    static const QRegularExpression oddTilde(R"([^\s\\]~|(?<!\\)~\s)"), rightAnswer(R"((?:^|\s)(?:=\S|~%))");
    return body.count(lineStart) >= 2 ||
           (findMark(body, "~") >= 0 && !body.contains(oddTilde) && body.contains(rightAnswer));
}
} // namespace

qsizetype findMark(const QString& source, const char* mark, qsizetype from) {
    for (qsizetype at = from; at < source.size(); ++at) {
        if (source[at] == '\\')
            ++at;
        else if (source[at] == QLatin1Char(*mark) && QStringView(source).mid(at).startsWith(QLatin1String(mark)))
            return at;
    }
    return -1;
}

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

QString giftEscaped(const QString& text) {
    static const QRegularExpression special(R"(([~=#{}:\\]))");
    return text.trimmed().replace(special, R"(\\1)").remove('\r').replace('\n', "\\n");
}

QString withFormulasEscaped(const QString& line) {
    // A pair of single dollars is a formula only if it hugs its text; “{=$5 ~$6}” holds prices.
    static const QRegularExpression formula(R"(\$\$.{1,2000}?\$\$|\\\((?:(?!\\\().)+?\\\)|\\\[(?:(?!\\\[).)+?\\\]|)"
                                            R"((?<![\w$])\$(?!\s)[^$]{1,2000}(?<![\s=~])\$(?![\w$]))");
    static const QRegularExpression holdsAnswers(R"((?<!\\)\{\s*[=~#]|\s~\S|\s=[$\\])");
    static const QRegularExpression command(
        R"(\\\\(*SKIP)(*FAIL)|\\(?=n(?:eq|abla|otin|[lg]eq|su[bp]seteq|parallel|exists|[a-z]+arrow|onumber)(?![A-Za-z])))");
    QString escaped;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : formula.globalMatch(line)) {
        const QString text = match.captured();
        if (text.contains(holdsAnswers) || text.count('{') - text.count("\\{") != text.count('}') - text.count("\\}"))
            continue;
        escaped += line.mid(done, match.capturedStart() - done) + escapedFormula(text);
        done = match.capturedEnd();
    }
    escaped += line.mid(done);
    return escaped.replace(command, R"(\\)");
}

QList<GiftItem> giftItems(const QString& body) {
    static const QRegularExpression equation(R"(^=(?:\p{L}=[^=]+$|[^\s=][^=]*\s=\s))");
    const bool spaced = spacingTellsMarks(body);
    if (!spaced && findMark(body, "~") < 0 && !body.contains("->") && body.contains(equation))
        refuse(Tr::tr("“%1” could be one answer or several. Write \\= for an equals sign that is text.")
                   .arg(body.simplified().left(40)));
    QList<GiftItem> items;
    for (qsizetype at = 0; at < body.size(); ++at) {
        const QChar character = body[at], before = at > 0 ? body[at - 1] : QChar('\n');
        const bool starts = before == '\n' || (before.isSpace() && at + 1 < body.size() && !body[at + 1].isSpace());
        if (character == '~' || (character == '=' && (!spaced || starts))) {
            if (items.size() > maxAnswers) break;
            items.append({character, {}});
            continue;
        }
        if (items.isEmpty()) items.append({QChar(), {}});
        items.last().source += character;
        if (character == '\\' && ++at < body.size()) items.last().source += body[at];
    }
    return items;
}

} // namespace quad
