#include "runtime/richtext/Escaping.h"

#include "runtime/richtext/MarkupParser.h"

#include <QRegularExpression>

namespace quad {

QString escapedText(const QString& text, Syntax syntax) {
    static const QString outsideFormulas = "(?:" + formulaPattern() + ")(*SKIP)(*FAIL)|";
    static const QString bracket = R"(\[(?=)" + bracketPattern() + ')';
    static const QRegularExpression inTyped(outsideFormulas + bracket);
    static const QRegularExpression inMarkdown(
        outsideFormulas + R"(https?://[!#-;=?-Z_a-z~]*[\w/=#](*SKIP)(*FAIL)|)" + bracket +
        R"(|\\(?![A-Za-z0-9])|(?<=\\)\$|`|~(?=~)|(?<! )\*|\*(?! )|(?<![A-Za-z0-9_])_(?!_)|(?<!_)_(?![A-Za-z0-9_]))");
    QString escaped;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : (syntax == Syntax::Markdown ? inMarkdown : inTyped).globalMatch(text)) {
        escaped += text.mid(done, match.capturedStart() - done);
        // A backslash before a bracket could start a formula.
        escaped += match.captured() == "[" ? "[raw][[/raw]" : '\\' + match.captured();
        done = match.capturedEnd();
    }
    return escaped + text.mid(done);
}

QString escapedLineStart(QString line) {
    static const QRegularExpression opener(R"(^( *\d{1,9}(?=[.)] )| *(?=[-+*] |-{3}|[|:-]*--)|(?=#{1,6} |> )))");
    return line.replace(opener, R"(\1\)");
}

QString markdownOfPlain(const QString& plain) {
    static const QRegularExpression lineEnd(R"([ \t]*\r?\n)"), gaps(R"(\n{3,})");
    QString text = plain.trimmed().replace(lineEnd, "\n").replace(gaps, "\n\n").replace('\t', "    ");
    const RichText asTyped(text, Syntax::Markdown);
    const auto unstyled = [](const TextRun& run) {
        return run.style == TextStyle() && run.kind != TextRun::Kind::Blank;
    };
    if (std::ranges::all_of(asTyped.runs(), unstyled) && asTyped.plain() == QString(text).replace("\n\n", "\n"))
        return text;

    QStringList lines = escapedText(text, Syntax::Markdown).split('\n');
    for (QString& line : lines) line = escapedLineStart(line);
    return lines.join('\n');
}

} // namespace quad
