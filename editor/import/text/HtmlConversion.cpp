#include "editor/import/text/HtmlConversion.h"

#include "editor/import/text/HtmlEvents.h"
#include "runtime/richtext/Escaping.h"
#include "runtime/richtext/MarkupParser.h"

#include <QRegularExpression>
#include <QUrl>

namespace quad {
namespace {

bool isWebAddress(const QString& address) {
    static const QRegularExpression web("^(?:https?://|mailto:)\\S");
    return address.contains(web);
}

bool endsInsideFormula(const QString& text) {
    return text.lastIndexOf("\\(") > text.lastIndexOf("\\)") || text.lastIndexOf("\\[") > text.lastIndexOf("\\]") ||
           text.count("$$") % 2 == 1;
}

/// The tags of rich text that an element stands for.
QStringList styleTagsOf(const QString& name, const QString& css) {
    static const QHash<QString, QString> tags{{"b", "b"},     {"strong", "b"},  {"i", "i"},      {"em", "i"},
                                              {"var", "i"},   {"cite", "i"},    {"u", "u"},      {"ins", "u"},
                                              {"s", "s"},     {"del", "s"},     {"strike", "s"}, {"sub", "sub"},
                                              {"sup", "sup"}, {"code", "code"}, {"tt", "code"},  {"kbd", "code"}};
    static const QList<std::pair<QRegularExpression, QString>> rules{
        {QRegularExpression("font-weight: *(?:bold|[6-9]00)"), "b"},
        {QRegularExpression("font-style: *italic"), "i"},
        {QRegularExpression("text-decoration[^;]*underline"), "u"},
        {QRegularExpression("text-decoration[^;]*line-through"), "s"},
        {QRegularExpression("vertical-align: *sub"), "sub"},
        {QRegularExpression("vertical-align: *super"), "sup"}};
    QStringList found;
    if (tags.contains(name)) found << tags[name];
    for (const auto& [rule, tag] : rules)
        if (css.contains(rule)) found << tag;
    return found;
}

class HtmlConverter : HtmlListener {
public:
    HtmlConverter(Syntax syntax, TextImport& import) : m_syntax(syntax), m_import(import) {}

    QString convert(const QString& html) {
        // An HTML parser knows neither the elements of MathML nor its entities.
        static const QRegularExpression math(R"(<(\w+:)?math[\s>][\s\S]*?</\1?math>)"),
            emptyPair(R"(\[/([bius]|su[bp])\]( ?)\[\1\])");
        QString rest;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : math.globalMatch(html)) {
            rest += html.mid(done, match.capturedStart() - done) +
                    QString("<formula n=\"%1\"></formula>").arg(m_mathMl.size());
            QString formula = match.captured().simplified();
            if (const QString prefix = match.captured(1); !prefix.isEmpty())
                formula.replace('<' + prefix, "<").replace("</" + prefix, "</");
            m_mathMl << formula;
            done = match.capturedEnd();
        }
        parseHtml(rest + html.mid(done), *this);
        endLine(true);
        return m_out.text.replace(emptyPair, "\\2");
    }

private:
    struct Element {
        QStringList styles;
        bool hidden = false;
    };

    /// The whole text, or one cell of a table.
    struct Output {
        QString text, line, prefix;
        bool newParagraph = false;
    };

    struct Table {
        Output outside;
        QList<QStringList> rows;
        bool headed = false;
        int span = 1;
    };

    bool writesMarkdown() const { return m_syntax == Syntax::Markdown && m_tables.isEmpty(); }

    void openElement(const QString& name, const Attributes& attributes) override {
        static const QRegularExpression unseen("display: *none|screenreader-only|sr-only|accesshide");
        const QString css = attributes.value("style");
        Element element = m_open.isEmpty() ? Element() : m_open.last();
        element.hidden =
            element.hidden || name == "head" || name == "title" || (css + attributes.value("class")).contains(unseen);
        // An editor may have cut a formula into pieces.
        const bool inFormula = endsInsideFormula(m_pending);
        if (const QStringList styles = styleTagsOf(name, css);
            !styles.isEmpty() && !inFormula && !m_preformatted && m_link.isEmpty()) {
            flush();
            element.styles << styles;
            element.styles.removeDuplicates();
        }
        m_open << element;
        if (element.hidden) return;
        if (name == "br" && (m_preformatted || inFormula || !m_link.isEmpty()))
            m_pending += m_preformatted ? '\n' : ' ';
        else if (!m_preformatted && !openEmbedded(name, attributes))
            openBlock(name, attributes);
    }

    void closeElement(const QString& name) override {
        if (m_open.isEmpty()) return;
        if (m_open.last().styles != m_open.value(m_open.size() - 2).styles) flush();
        if (!m_open.last().hidden && (!m_preformatted || name == "pre")) closeBlock(name);
        m_open.removeLast();
    }

    void addText(const QString& text) override {
        static const QRegularExpression spaces(R"([ \t\r\n]+)");
        if (m_open.isEmpty() || !m_open.last().hidden)
            m_pending += m_preformatted ? text : QString(text).replace(spaces, " ");
    }

    bool openEmbedded(const QString& name, const Attributes& attributes) {
        const QString address = attributes.value(name == "object" ? "data" : "src").trimmed();
        if (name == "formula") {
            addMarkup(m_mathMl.value(attributes.value("n").toInt()));
        } else if (name == "img" && attributes.contains("data-equation-content")) {
            addMarkup("\\(" + attributes.value("data-equation-content").simplified() + "\\)");
        } else if (name == "img" || (name == "object" && attributes.value("type").startsWith("image"))) {
            addMarkup(m_import.picture(address, attributes.value("alt")));
        } else if (name == "canvas") {
            m_import.noteMissing(Tr::tr("A drawing"),
                                 Tr::tr("It is made by a script, which only a web browser can run."));
            addMarkup('[' + Tr::tr("Missing picture: %1").arg(Tr::tr("A drawing")) + ']');
        } else if (QStringList{"iframe", "video", "audio", "source", "embed", "object"}.contains(name) &&
                   !address.isEmpty()) {
            const QString web = address.startsWith("//") ? "https:" + address : address;
            if (isWebAddress(web))
                addMarkup(linkMarkup(attributes.value("title", Tr::tr("Open it on the web")), web));
            else
                m_import.noteMissing(address.section('/', -1),
                                     Tr::tr("A text cannot hold a recording. Attach it as a book."));
        } else if (name == "a" && isWebAddress(attributes.value("href").trimmed())) {
            flush();
            m_link = attributes.value("href").trimmed();
        } else {
            return false;
        }
        return true;
    }

    static bool isBlock(const QString& name) {
        static const QSet<QString> blocks{"p",          "div",        "h1",      "h2",      "h3",      "h4",
                                          "h5",         "h6",         "ul",      "ol",      "dl",      "dd",
                                          "dt",         "blockquote", "hr",      "pre",     "section", "figure",
                                          "figcaption", "center",     "summary", "details", "caption"};
        return blocks.contains(name);
    }

    static bool isHeading(const QString& name) { return name.size() == 2 && name[0] == 'h' && name[1].isDigit(); }

    void openBlock(const QString& name, const Attributes& attributes) {
        if (name == "br" || name == "li" || isBlock(name) || name == "table")
            endLine(name != "br" && m_numbers.isEmpty());
        if (name == "pre") m_preformatted = true;
        if (name == "ul" || name == "ol")
            m_numbers << (name == "ol" ? std::max(1, attributes.value("start").toInt()) : 0);
        if (name == "li") {
            const QString marker =
                !m_numbers.isEmpty() && m_numbers.last() > 0 ? QString::number(m_numbers.last()++) + ". " : "- ";
            m_out.prefix =
                QString(writesMarkdown() ? 3 * std::max<qsizetype>(0, m_numbers.size() - 1) : 0, ' ') + marker;
        }
        if (isHeading(name) && writesMarkdown() && m_numbers.isEmpty())
            m_out.prefix = QString(std::clamp(name[1].digitValue(), 1, 6), '#') + ' ';
        if (name == "blockquote" && writesMarkdown()) m_out.prefix = "> ";
        if (name == "table") m_tables.append({std::exchange(m_out, {})});
        if (m_tables.isEmpty()) return;
        Table& table = m_tables.last();
        const bool cell = name == "td" || name == "th";
        if (name == "tr" || (cell && table.rows.isEmpty())) table.rows.emplaceBack();
        if (cell) table.span = std::clamp(attributes.value("colspan").toInt(), 1, 50);
        if (cell && table.rows.size() == 1) table.headed = name == "th";
    }

    void closeBlock(const QString& name) {
        if (name == "a") {
            flush();
            m_link.clear();
        }
        if (name == "pre") addCode();
        if ((name == "ul" || name == "ol") && !m_numbers.isEmpty()) m_numbers.removeLast();
        if (name == "li" || isBlock(name)) endLine(m_numbers.isEmpty());
        if (name == "li" || name == "blockquote" || isHeading(name)) m_out.prefix.clear();
        if (m_tables.isEmpty()) return;
        if (name == "caption") m_tables.last().outside.text += "\n\n" + std::exchange(m_out, {}).text;
        if ((name == "td" || name == "th") && !m_tables.last().rows.isEmpty()) {
            endLine(false);
            m_tables.last().rows.last() << std::exchange(m_out, {}).text
                                        << QStringList(m_tables.last().span - 1, QString());
        }
        if (name == "table") addTable(m_tables.takeLast());
    }

    void addCode() {
        static const QRegularExpression emptyEnds(R"(^\s*\n|\s+$)");
        const QString code = std::exchange(m_pending, {}).remove('\r').remove(emptyEnds);
        m_preformatted = false;
        if (!code.isEmpty())
            addLine(writesMarkdown() && !code.contains("```") ? "```\n" + code + "\n```" : "[code]" + code + "[/code]");
    }

    void addTable(Table table) {
        m_out = table.outside;
        m_out.newParagraph = true;
        table.rows.removeAll(QStringList());
        const bool oneColumn = std::ranges::all_of(table.rows, [](const QStringList& row) { return row.size() == 1; });
        QStringList lines;
        for (const QStringList& row : std::as_const(table.rows))
            lines << (oneColumn || !m_tables.isEmpty() ? row.join("  ") : "| " + row.join(" | ") + " |");
        if (!oneColumn && m_tables.isEmpty())
            lines.insert(table.headed ? 1 : 0, '|' + QString("---|").repeated(table.rows.first().size()));
        if (!lines.isEmpty()) addLine(lines.join(m_tables.isEmpty() ? "\n" : "[br]"));
        m_out.newParagraph = true;
    }

    void addMarkup(const QString& markup) {
        flush();
        m_out.line += markup;
    }

    void flush() {
        static const QRegularExpression bar("(?:" + formulaPattern() + ")(*SKIP)(*FAIL)|\\|"), spaces(" {2,}");
        const QString text = std::exchange(m_pending, {}).replace(spaces, " "), words = text.trimmed();
        const bool spaced = m_out.line.isEmpty() || m_out.line.endsWith(' ');
        if (!text.isEmpty() && text.front().isSpace() && !spaced) m_out.line += ' ';
        if (words.isEmpty()) return;

        QStringList styles = m_open.value(m_open.size() - 1).styles;
        QString markup;
        if (styles.removeAll("code") > 0) {
            markup = "[code]" + words + "[/code]";
        } else if (!m_link.isEmpty()) {
            markup = linkMarkup(words, m_link);
        } else {
            markup = escapedText(words, m_syntax);
            if (!m_tables.isEmpty()) markup.replace(bar, "[raw]|[/raw]");
        }
        for (const QString& tag : std::as_const(styles)) markup = QString("[%1]%2[/%1]").arg(tag, markup);
        m_out.line += markup + (text.back().isSpace() ? " " : "");
    }

    void addLine(const QString& line) {
        if (!m_out.text.isEmpty()) m_out.text += !m_tables.isEmpty() ? "[br]" : m_out.newParagraph ? "\n\n" : "\n";
        m_out.text += std::exchange(m_out.prefix, {}) + line;
        m_out.newParagraph = false;
    }

    void endLine(bool paragraph) {
        flush();
        if (const QString line = std::exchange(m_out.line, {}).trimmed(); !line.isEmpty())
            addLine(writesMarkdown() && m_out.prefix.isEmpty() ? escapedLineStart(line) : line);
        m_out.newParagraph = m_out.newParagraph || paragraph;
    }

    Syntax m_syntax;
    TextImport& m_import;
    QStringList m_mathMl;
    QList<Element> m_open;
    QList<Table> m_tables;
    QList<int> m_numbers; ///< Of the next item of each open list; 0 for bullets.
    Output m_out;
    QString m_pending; ///< Text that is not yet escaped.
    QString m_link;
    bool m_preformatted = false;
};

} // namespace

QString markupOfHtml(const QString& html, Syntax syntax, TextImport& import) {
    return HtmlConverter(syntax, import).convert(html).trimmed();
}

QString linkMarkup(const QString& words, const QString& address) {
    const QString encoded = QUrl(address).toString(QUrl::FullyEncoded).replace('(', "%28").replace(')', "%29");
    QString label = words.simplified().left(900).replace('[', '(').replace(']', ')').replace('\\', ' ');
    return encoded.isEmpty() ? label : '[' + label + "](" + encoded + ')';
}

} // namespace quad
