#include "runtime/richtext/RichText.h"

#include "runtime/richtext/LinearMath.h"
#include "runtime/richtext/MarkupParser.h"

namespace quad {
namespace {

using RunInWords = std::function<QString(const TextRun&)>;

QString runsInWords(const TextRuns& runs, const RunInWords& formulaInWords) {
    QString words;
    for (const TextRun& run : runs) {
        switch (run.kind) {
        case TextRun::Kind::Text:
            words += run.style.raised || run.style.lowered ? linearScript(run.text, run.style.raised) : run.text;
            break;
        case TextRun::Kind::Formula: words += formulaInWords ? formulaInWords(run) : run.text; break;
        case TextRun::Kind::Picture: words += '[' + (run.text.isEmpty() ? Tr::tr("Picture") : run.text) + ']'; break;
        case TextRun::Kind::Blank: words += "_____"; break;
        }
    }
    return words;
}

QString formulaAsHtml(const FormulaSource& formula) {
    if (formula.code.startsWith("<math")) return formula.code;
    return (formula.display ? "\\[" : "\\(") + formula.code.toHtmlEscaped() + (formula.display ? "\\]" : "\\)");
}

QString runsAsHtml(const TextRuns& runs, const RunInWords& embed) {
    QString all;
    for (const TextRun& run : runs) {
        QString html;
        if (run.kind == TextRun::Kind::Text)
            html = run.text.toHtmlEscaped().replace('\n', "<br>");
        else
            html = run.kind == TextRun::Kind::Formula ? formulaAsHtml(run.formula) : embed(run);
        const TextStyle& style = run.style;
        for (const auto& [on, tag] : {std::pair(style.code, "code"),
                                      {style.lowered, "sub"},
                                      {style.raised, "sup"},
                                      {style.struck, "s"},
                                      {style.underline, "u"},
                                      {style.italic, "i"},
                                      {style.bold, "b"}})
            if (on) html = QString("<%1>%2</%1>").arg(tag, html);
        if (!run.link.isEmpty()) html = QString("<a href=\"%1\">%2</a>").arg(run.link.toHtmlEscaped(), html);
        all += html;
    }
    return all;
}

QString tableAsHtml(const TextBlock& table, const RunInWords& embed) {
    QString html = "<table border=\"1\">";
    for (qsizetype row = 0; row < table.rows.size(); ++row) {
        html += "<tr>";
        for (const TextRuns& cell : table.rows[row])
            html += QString("<%1>%2</%1>").arg(table.headed && row == 0 ? "th" : "td", runsAsHtml(cell, embed));
        html += "</tr>";
    }
    return html + "</table>";
}

} // namespace

RichText::RichText(const QString& markup, Syntax syntax) : m_blocks(parseMarkup(markup, syntax)) {}

TextRuns RichText::runs() const {
    TextRuns all;
    for (const TextBlock& block : m_blocks) {
        all << block.runs;
        for (const QList<TextRuns>& row : block.rows)
            for (const TextRuns& cell : row) all << cell;
    }
    return all;
}

TextRuns RichText::runsOf(TextRun::Kind kind) const {
    TextRuns found = runs();
    found.removeIf([kind](const TextRun& run) { return run.kind != kind; });
    return found;
}

bool RichText::isPlain() const {
    const auto isParagraph = [](const TextBlock& block) { return block.kind == TextBlock::Kind::Paragraph; };
    const auto isBare = [](const TextRun& run) {
        return run.kind == TextRun::Kind::Text && run.style == TextStyle() && run.link.isEmpty();
    };
    return std::ranges::all_of(m_blocks, isParagraph) && std::ranges::all_of(runs(), isBare);
}

bool RichText::needsDrawing() const {
    return std::ranges::count(m_blocks, TextBlock::Kind::Table, &TextBlock::kind) > 0 ||
           std::ranges::any_of(runs(), [](const TextRun& run) { return run.kind != TextRun::Kind::Text; });
}

QString RichText::plain(const RunInWords& formulaInWords) const {
    QStringList lines;
    for (const TextBlock& block : m_blocks) {
        for (const QList<TextRuns>& row : block.rows) {
            QStringList cells;
            for (const TextRuns& cell : row) cells << runsInWords(cell, formulaInWords);
            lines << cells.join(" | ");
        }
        if (!block.runs.isEmpty())
            lines << (block.marker.isEmpty() ? QString() : block.marker + ' ') +
                         runsInWords(block.runs, formulaInWords);
    }
    return lines.join('\n').replace(QChar::Nbsp, ' ');
}

QString RichText::html(const RunInWords& embed) const {
    QString html, openList;
    for (const TextBlock& block : m_blocks) {
        QString list;
        if (block.kind == TextBlock::Kind::Item) list = block.marker == "-" ? "ul" : "ol";
        if (list != openList && !openList.isEmpty()) html += "</" + openList + '>';
        if (list != openList && !list.isEmpty())
            html += list == "ul" ? "<ul>" : "<ol start=\"" + block.marker.chopped(1) + "\">";
        openList = list;

        const QString inner = runsAsHtml(block.runs, embed);
        switch (block.kind) {
        case TextBlock::Kind::Paragraph: html += "<p>" + inner + "</p>"; break;
        case TextBlock::Kind::Heading: html += QString("<h%1>%2</h%1>").arg(QString::number(block.level), inner); break;
        case TextBlock::Kind::Item: html += "<li>" + inner + "</li>"; break;
        case TextBlock::Kind::Quote: html += "<blockquote>" + inner + "</blockquote>"; break;
        case TextBlock::Kind::Code: html += "<pre>" + block.runs.value(0).text.toHtmlEscaped() + "</pre>"; break;
        case TextBlock::Kind::Rule: html += "<hr>"; break;
        case TextBlock::Kind::Table: html += tableAsHtml(block, embed); break;
        }
    }
    return openList.isEmpty() ? html : html + "</" + openList + '>';
}

QString plainText(const QString& markup, Syntax syntax) {
    return RichText(markup, syntax).plain();
}

QString briefText(const QString& markup, Syntax syntax, qsizetype length) {
    const auto bare = [](const TextRun& run) { return linearMath(run.formula.code); };
    constexpr qsizetype markupForALetter = 8;
    const QString words = RichText(markup.left(markupForALetter * length), syntax).plain(bare).simplified();
    return words.size() > length ? words.left(length - 1) + u'…' : words;
}

} // namespace quad
