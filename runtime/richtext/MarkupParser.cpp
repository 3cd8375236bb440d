#include "runtime/richtext/MarkupParser.h"

#include <QRegularExpression>

namespace quad {
namespace {

// Parsing has three steps. Whatever is not looked into, such as a formula, is first replaced by one character. The
// lines are then sorted into blocks, and last the styles within each are paired.
constexpr QChar atomSign = QChar::ObjectReplacementCharacter;

struct Atom {
    TextRuns runs;
    bool fenced = false;
};

QString linkPattern() {
    return R"((?:[^\[\]\\\n]|\\.){0,1000}+\]\((?:(?:https?://|mailto:)(?:[^\s()]|\([^\s()]*\))++|picture:[0-9a-fA-F]{1,12})\))";
}

QRegularExpression atomsOf(Syntax syntax) {
    QStringList parts{R"(\[(?<tag>code|raw)\](?<tagged>[\s\S]{0,20000}?)\[/\k<tag>\])",
                      "(?<formula>" + formulaPattern() + ')',
                      "(?<link>!?\\[" + linkPattern() + ')',
                      R"(\[blank (?<blank>[1-9]\d{0,2})\])",
                      R"((?<break>\[br\]))",
                      R"((?<![\w/])(?<address>https?://[!#-;=?-Z_a-z~]*[\w/=#]))"};
    if (syntax == Syntax::Markdown) {
        parts.prepend(R"((?m:^ {0,3}(?<fence>`{3,}|~{3,})[\w+#-]* *\n(?<fenced>[\s\S]*?)\n? {0,3}\k<fence> *$))");
        parts << R"((?<!`)(?<ticks>`++)(?<ticked>[^\n]{1,2000}?)(?<!`)\k<ticks>(?!`))"
              << R"(\\(?<escaped>[!-/:-@\[-`{-~]))";
    }
    return QRegularExpression(parts.join('|'));
}

bool standsAlone(const QString& text, qsizetype from, qsizetype to) {
    while (from > 0 && text[from - 1] == ' ') --from;
    while (to < text.size() && text[to] == ' ') ++to;
    return (from == 0 || text[from - 1] == '\n') && (to == text.size() || text[to] == '\n');
}

TextRun formulaRun(const QString& typed, bool alone) {
    TextRun run{.kind = TextRun::Kind::Formula, .text = typed};
    if (typed.startsWith("\\(") || typed.startsWith("\\[") || typed.startsWith("$$"))
        run.formula = {typed.mid(2).chopped(2), typed[1] == '[' || (typed[1] == '$' && alone)};
    else if (typed.startsWith('$'))
        run.formula = {typed.mid(1).chopped(1)};
    else
        run.formula = {typed, typed.startsWith("\\begin")};
    run.formula.code.replace(QChar::Nbsp, ' ');
    return run;
}

TextRuns linkRuns(const QString& typed, Syntax syntax) {
    const qsizetype middle = typed.lastIndexOf("](");
    const QString words = typed.left(middle).section('[', 1), address = typed.mid(middle + 2).chopped(1);
    if (address.startsWith("picture:"))
        return {{.kind = TextRun::Kind::Picture,
                 .text = words,
                 .picture = {parseIdValue(address.section(':', 1)).value_or(0)}}};
    TextRuns runs = RichText(words, syntax).runs();
    if (runs.isEmpty()) runs.append({.text = address});
    for (TextRun& run : runs) run.link = address;
    return runs;
}

Atom atomOf(const QRegularExpressionMatch& match, const QString& text, Syntax syntax) {
    const auto has = [&](const char* group) { return match.capturedStart(QString(group)) >= 0; };
    const auto words = [](const QString& typed, bool code = false) {
        return TextRuns{{.text = typed, .style = {.code = code}}};
    };
    if (has("formula"))
        return {{formulaRun(match.captured(), standsAlone(text, match.capturedStart(), match.capturedEnd()))}};
    if (has("tag")) return {words(match.captured("tagged"), match.captured("tag") == "code")};
    if (has("link")) return {linkRuns(match.captured(), syntax)};
    if (has("blank")) return {{{.kind = TextRun::Kind::Blank, .blank = match.captured("blank").toInt()}}};
    if (has("break")) return {words("\n")};
    if (has("address")) return {{{.text = match.captured(), .link = match.captured()}}};
    if (has("fence")) return {words(match.captured("fenced"), true), true};
    if (has("ticks")) return {words(match.captured("ticked").trimmed(), true)};
    return {words(match.captured("escaped"))};
}

/// Lets a formula use the commands that earlier formulas of the same text have defined.
class TexDefinitions {
public:
    void shareWith(FormulaSource& formula) {
        constexpr qsizetype mostKept = 2000; // characters
        static const QRegularExpression definition(
            R"(\\(?:(?:re)?newcommand|DeclareMathOperator\*?|def)\s*\{?(\\[a-zA-Z]+)\}?(?:\[[^\]]*\]|#\d|\s)*+(\{(?:[^{}\\]|\\.|(?2))*+\}))");
        const QString own = formula.code;
        if (std::ranges::any_of(m_names, [&](const QString& name) { return own.contains(name); }))
            formula.code.prepend(m_text);
        for (const QRegularExpressionMatch& match : definition.globalMatch(own)) {
            if (m_text.size() + match.capturedLength() > mostKept) return;
            m_names << match.captured(1);
            m_text += match.captured();
        }
    }

private:
    QStringList m_names;
    QString m_text;
};

struct StyleMark {
    qsizetype at = 0;
    QString typed;
    int step = 0; ///< 1 where it opens a style, -1 where it closes one, and 0 where it is only text.
};

/// A star between letters, digits or brackets is a multiplication. Chinese has no spaces, so there two stars may be.
bool endsAWord(QChar outside, const QString& mark, QStringView brackets) {
    if (outside.isNull() || outside.isSpace()) return true;
    if (outside.script() == QChar::Script_Han) return mark.size() > 1;
    return outside.isPunct() && !brackets.contains(outside) && !QStringView(u"*_/\\").contains(outside);
}

QList<StyleMark> styleMarksIn(const QString& text, Syntax syntax) {
    static const QString tag = R"(\[/?(?:[bius]|su[bp])\])";
    static const QRegularExpression tags(tag), all(tag + R"(|(?<!\*)\*{1,3}(?!\*)|(?<!_)_(?!_)|~~)");
    QList<StyleMark> marks;
    QHash<QString, qsizetype> lastOpener;
    for (const QRegularExpressionMatch& match : (syntax == Syntax::Markdown ? all : tags).globalMatch(text)) {
        const QString typed = match.captured();
        const QChar before = match.capturedStart() > 0 ? text[match.capturedStart() - 1] : QChar();
        const QChar after = match.capturedEnd() < text.size() ? text[match.capturedEnd()] : QChar();
        bool opens = !typed.contains('/'), closes = !opens;
        if (!typed.startsWith('[')) {
            opens = !after.isNull() && !after.isSpace() && endsAWord(before, typed, u")]}.");
            closes = !before.isNull() && !before.isSpace() && endsAWord(after, typed, u"([{");
        }
        const QString name = QString(typed).remove('/');
        marks.append({match.capturedStart(), typed});
        if (closes && lastOpener.contains(name)) {
            marks[lastOpener.take(name)].step = 1;
            marks.last().step = -1;
        } else if (opens) {
            lastOpener[name] = marks.size() - 1;
        }
    }
    marks.removeIf([](const StyleMark& mark) { return mark.step == 0; });
    return marks;
}

TextStyle styleOf(const QHash<QString, int>& depths) {
    const auto on = [&](const char* name) { return depths.value(name) > 0; };
    return {on("[b]") || on("**") || on("***"),
            on("[i]") || on("*") || on("_") || on("***"),
            on("[u]"),
            on("[s]") || on("~~"),
            on("[sub]"),
            on("[sup]")};
}

void appendRun(TextRuns& runs, const TextRun& run) {
    if (run.kind != TextRun::Kind::Text) return runs.append(run);
    if (run.text.isEmpty()) return;
    if (!runs.isEmpty() && runs.last().kind == run.kind && runs.last().style == run.style &&
        runs.last().link == run.link)
        runs.last().text += run.text;
    else
        runs << run;
}

class BlockParser {
public:
    BlockParser(QString markup, Syntax syntax) : m_syntax(syntax) {
        static const QRegularExpression inMarkdown = atomsOf(Syntax::Markdown), inTyped = atomsOf(Syntax::Typed);
        markup.remove(atomSign).remove('\r');
        QString text;
        qsizetype done = 0;
        TexDefinitions definitions;
        for (const QRegularExpressionMatch& match :
             (syntax == Syntax::Markdown ? inMarkdown : inTyped).globalMatch(markup)) {
            text += markup.mid(done, match.capturedStart() - done) + atomSign;
            m_atoms << atomOf(match, markup, syntax);
            for (TextRun& run : m_atoms.last().runs)
                if (run.kind == TextRun::Kind::Formula) definitions.shareWith(run.formula);
            done = match.capturedEnd();
        }
        m_lines = (text + markup.mid(done)).split('\n');
        for (QString& line : m_lines)
            while (!line.isEmpty() && line.back().isSpace()) line.chop(1);
    }

    QList<TextBlock> parse() {
        for (; m_at < m_lines.size(); ++m_at) {
            if (m_lines[m_at].isEmpty())
                endBlock();
            else if (!readTable() && (m_syntax == Syntax::Typed || !readMarkdownLine(m_lines[m_at])))
                addLine(m_lines[m_at]);
        }
        endBlock();
        return m_blocks;
    }

private:
    /// Atoms are used up in order, so texts must be given in order too.
    TextRuns runsOf(const QString& text) {
        TextRuns runs;
        QHash<QString, int> depths;
        qsizetype done = 0;
        for (const StyleMark& mark : styleMarksIn(text, m_syntax) + QList{StyleMark{text.size()}}) {
            const TextStyle style = styleOf(depths);
            const QStringList pieces = text.mid(done, mark.at - done).split(atomSign);
            for (qsizetype i = 0; i < pieces.size(); ++i) {
                for (TextRun run : i > 0 ? m_atoms[m_used++].runs : TextRuns()) {
                    const bool code = run.style.code;
                    if (style != TextStyle()) run.style = style;
                    run.style.code = code;
                    appendRun(runs, run);
                }
                appendRun(runs, {.text = pieces[i], .style = style});
            }
            depths[QString(mark.typed).remove('/')] += mark.step;
            done = mark.at + mark.typed.size();
        }
        return runs;
    }

    void addLine(const QString& line) { m_text << (m_open.kind == TextBlock::Kind::Item ? line.trimmed() : line); }

    void endBlock() {
        m_open.runs = runsOf(std::exchange(m_text, {}).join('\n'));
        if (!m_open.runs.isEmpty()) m_blocks << m_open;
        m_open = {};
    }

    static bool isDivider(const QString& line) {
        static const QRegularExpression divider(R"(^ *\|? *:?-+:? *(?:\| *:?-+:? *)*+\|?$)");
        return line.contains('|') && line.contains("--") && line.contains(divider);
    }

    bool readTable() {
        const bool headed = !isDivider(m_lines[m_at]);
        if (!m_lines[m_at].contains('|') || !m_lines.value(m_at + 1).contains('|') ||
            (headed && !isDivider(m_lines[m_at + 1])))
            return false;
        endBlock();
        TextBlock table{.kind = TextBlock::Kind::Table, .headed = headed};
        for (; m_lines.value(m_at).contains('|'); ++m_at) {
            if (isDivider(m_lines[m_at])) continue;
            QStringList cells = m_lines[m_at].trimmed().split('|');
            if (cells.first().isEmpty()) cells.removeFirst();
            if (cells.last().isEmpty()) cells.removeLast();
            QList<TextRuns>& row = table.rows.emplaceBack();
            for (const QString& cell : std::as_const(cells)) row << runsOf(cell.trimmed());
        }
        --m_at;
        if (!table.rows.isEmpty()) m_blocks << table;
        return true;
    }

    /// Numbers are shown as they are typed, but a list in which each is 1 counts up.
    QString markerFor(const QString& typed, int level) const {
        if (!typed[0].isDigit()) return "-";
        const bool goesOn = !m_blocks.isEmpty() && m_blocks.last().level == level && m_blocks.last().marker.size() > 1;
        if (typed.chopped(1) != "1" || !goesOn || m_lastMarker != typed) return typed;
        return QString::number(m_blocks.last().marker.chopped(1).toLongLong() + 1) + typed.back();
    }

    bool readMarkdownLine(const QString& line) {
        static const QRegularExpression start(
            R"(^(?:(?<rule> {0,3}(?:-{3,}|\*{3,})$)|(?<heading>#{1,6}) +|(?<indent> *)(?<marker>[-*+]|\d{1,9}[.)]) +|(?<quote>> +)))");
        if (line == QString(atomSign)) {
            const qsizetype atom = m_used + m_text.join(QString()).count(atomSign);
            if (!m_atoms[atom].fenced) return false;
            endBlock();
            m_blocks.append({TextBlock::Kind::Code, runsOf(line)});
            return true;
        }
        const QRegularExpressionMatch match = start.match(line);
        if (!match.hasMatch()) return false;

        const bool quote = match.capturedLength("quote") > 0;
        if (!quote || m_open.kind != TextBlock::Kind::Quote) endBlock();
        const QString rest = line.mid(match.capturedLength());
        if (match.capturedLength("rule") > 0) {
            m_blocks.append({TextBlock::Kind::Rule});
        } else if (match.capturedLength("heading") > 0) {
            m_blocks.append({TextBlock::Kind::Heading, runsOf(rest), int(match.capturedLength("heading"))});
        } else if (quote) {
            m_open.kind = TextBlock::Kind::Quote;
            m_text << rest;
        } else {
            constexpr int deepest = 5;
            const int level = std::min(deepest, int(match.capturedLength("indent") + 1) / 3);
            m_open = {TextBlock::Kind::Item, {}, level, markerFor(match.captured("marker"), level)};
            m_lastMarker = match.captured("marker");
            m_text << rest;
        }
        return true;
    }

    Syntax m_syntax;
    QList<Atom> m_atoms;
    qsizetype m_used = 0;
    QStringList m_lines;
    qsizetype m_at = 0;
    QList<TextBlock> m_blocks;
    TextBlock m_open;
    QStringList m_text; ///< Of the open block.
    QString m_lastMarker;
};

} // namespace

QList<TextBlock> parseMarkup(const QString& markup, Syntax syntax) {
    return BlockParser(markup, syntax).parse();
}

QString formulaPattern() {
    // Single dollars must hug what they enclose and touch no letter or digit, so "$5 and $6" stays money.
    // Nor is a placeholder such as $WIKI_REFERENCE$ a formula. But "$F=$" and "$ x^2 $" plainly are.
    return R"(\\\((?:[^\\]|\\[^()])++\\\)|\\\[(?:[^\\]|\\[^\[\]])++\\\]|\$\$(?![\s$]*\$)(?:[^$\\\n]|\\.|\n(?!\n))++\$\$|)"
           R"((?<![A-Za-z0-9$\\])\$(?![\s,.;)]|[A-Z]{3,}[-_][A-Z_-]{2,}\$)(?:[^$\\\n]|\\.)++(?<![\s:/(,=+.;~-])\$(?![A-Za-z0-9$])|)"
           R"((?<![A-Za-z0-9$\\])\$(?:[A-Za-z\\][^$\n]{0,200}=|(?=[^$\n]{0,200}(?:\^|\\[a-z]{2})) [^$\n]{1,200} )\$(?![^\s\[.,]| ?\d)|)"
           R"(<math[\s>][\s\S]{0,20000}?</math>|\\(?:ce|(?:SI|qty)\{[^{}\n]++\})\{(?:[^{}\n]|\{[^{}\n]*+\})++\}|)"
           R"(\\begin\{(?<environment>[a-zA-Z]+\*?)\}[\s\S]{0,20000}?\\end\{\k<environment>\})";
}

QString bracketPattern() {
    return R"((?:/?(?:[bius]|su[bp]|code|raw)\]|br\]|blank \d+\]|)" + linkPattern() + ')';
}

} // namespace quad
