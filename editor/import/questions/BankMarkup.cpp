#include "editor/import/questions/BankMarkup.h"

#include "editor/import/questions/HtmlEvents.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextList>

namespace quad {

namespace {
QString escapeInline(const QString& text) {
    // A blank such as _____ between spaces is left legible: it can neither open nor close emphasis.
    static const QRegularExpression special(R"((?<=\S )_{3,}(?= )(*SKIP)(*FAIL)|([\\`*_\[<~|]|&(?=#?\w+;)))");
    return QString(text).replace(special, R"(\\1)");
}

/// What would start a heading, a quotation, a list or a rule.
QString escapeLineStart(QString line) {
    static const QRegularExpression opener(R"(^(\d{1,9}(?=[.)](?:\s|$))|(?=[-+=#>:])))");
    return line.replace(opener, R"(\1\)");
}

/// QTextDocument cannot do this: its Markdown writer escapes nothing in Qt 6.4, and needs a display for its fonts.
class HtmlFlattener : HtmlListener {
public:
    explicit HtmlFlattener(bool markdown) : m_markdown(markdown) {}

    QString convert(const QString& html) {
        parseHtml(html, *this);
        endLine(true);
        return m_result;
    }

private:
    void openElement(const QString& name, const Attributes& attributes) override { addTag(name, false, attributes); }

    void closeElement(const QString& name) override {
        if (name != "br" && name != "img") addTag(name, true, {});
    }

    void addText(const QString& source) override {
        static const QRegularExpression spaces(R"(\s+)", QRegularExpression::UseUnicodePropertiesOption);
        static const QString signs = "0123456789+-", raised = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻", lowered = "₀₁₂₃₄₅₆₇₈₉₊₋";
        QString text = source;
        if (!m_preformatted) text.replace(spaces, " ");
        if (!m_preformatted && text.startsWith(' ') && (m_line.isEmpty() || m_line.endsWith(' '))) text.remove(0, 1);
        if (m_script != 0 && !text.isEmpty()) {
            if (std::ranges::all_of(text, [](QChar character) { return signs.contains(character); }))
                for (QChar& character : text) character = (m_script > 0 ? raised : lowered)[signs.indexOf(character)];
            else
                text = (m_script > 0 ? "^(" : "_(") + text + ')';
        }
        m_line += m_markdown && !m_preformatted && m_mark != "`" ? escapeInline(text) : text;
    }

    /// Markdown's marks must touch the words, and do not work between a letter and punctuation.
    void closeMark() {
        const QString inner = m_line.mid(m_markAt), words = inner.trimmed(), mark = std::exchange(m_mark, {});
        if (mark.isEmpty() || words.isEmpty()) return;
        const qsizetype at = m_markAt + inner.indexOf(words);
        if (mark == "`") {
            m_line.replace(at, words.size(), words.contains('`') ? "`` " + words + " ``" : '`' + words + '`');
            return;
        }
        static const QRegularExpression wordy(R"(^((?:\\.|[^\w\\])*+)(.*[^\W_])(.*)$)",
                                              QRegularExpression::UseUnicodePropertiesOption);
        const QRegularExpressionMatch parts = wordy.match(words);
        if (parts.hasMatch() && !QStringView(m_line).left(at + parts.capturedLength(1)).endsWith('*'))
            m_line.replace(at, words.size(), parts.captured(1) + mark + parts.captured(2) + mark + parts.captured(3));
    }

    void endLine(bool paragraph) {
        closeMark();
        if (const QString line = std::exchange(m_line, {}); !line.trimmed().isEmpty()) {
            if (!m_result.isEmpty()) m_result += !m_markdown ? "\n" : m_paragraph ? "\n\n" : "  \n";
            if (!m_markdown)
                m_result += m_bullet + (m_preformatted ? line : line.trimmed());
            else
                m_result += m_preformatted ? "```\n" + line + "\n```" : m_bullet + escapeLineStart(line.trimmed());
            m_paragraph = false;
            m_bullet.clear();
        }
        m_paragraph = m_paragraph || paragraph;
    }

    void addTag(const QString& name, bool closing, const Attributes& attributes) {
        static const QHash<QString, QString> marks{{"b", "**"}, {"strong", "**"}, {"i", "*"},
                                                   {"em", "*"}, {"code", "`"},    {"tt", "`"}};
        static const QStringList blocks{"p",  "div", "h1", "h2", "h3", "h4",         "h5",    "h6", "ul",
                                        "ol", "dl",  "li", "dd", "dt", "blockquote", "table", "hr", "pre"};
        if (m_preformatted && name != "pre") {
            if (name == "br") m_line += '\n';
        } else if (name == "br" || name == "tr" || blocks.contains(name)) {
            endLine(name != "br" && name != "tr");
            m_preformatted = name == "pre" && !closing;
            if ((name == "ol" || name == "ul") && !closing)
                m_outerNumbers << std::exchange(m_number, name == "ol" ? 1 : 0);
            if ((name == "ol" || name == "ul") && closing)
                m_number = m_outerNumbers.isEmpty() ? 0 : m_outerNumbers.takeLast();
            if (name == "li" && !closing) m_bullet = m_number > 0 ? QString::number(m_number++) + ". " : "- ";
        } else if ((name == "td" || name == "th") && !closing && !m_line.isEmpty()) {
            addText(" | ");
        } else if (name == "sup" || name == "sub") {
            m_script = closing ? 0 : name == "sup" ? 1 : -1;
        } else if (name == "img") {
            const QString words = attributes.value("alt");
            addText('[' + (words.trimmed().isEmpty() ? attributes.value("src").section('/', -1).left(60) : words) +
                    ']');
        } else if (name == "a") {
            if (closing && m_address.startsWith("http") && !m_line.contains(m_address)) addText(" (" + m_address + ')');
            m_address = attributes.value("href");
        } else if (m_markdown && marks.contains(name)) {
            if (closing && m_mark == marks[name]) closeMark();
            if (closing || !m_mark.isEmpty()) return;
            m_mark = marks[name];
            m_markAt = m_line.size();
        }
    }

    bool m_markdown;
    QString m_result, m_line, m_bullet, m_mark, m_address;
    qsizetype m_markAt = 0;
    bool m_paragraph = false, m_preformatted = false;
    int m_number = 0; ///< Of the next item of a numbered list.
    QList<int> m_outerNumbers;
    int m_script = 0; ///< Above 0 in a superscript, below in a subscript.
};
} // namespace

QString markdownOfPlain(const QString& plain) {
    QString markdown;
    bool gap = false;
    for (const QString& line : plain.trimmed().split('\n')) {
        const QString words = line.trimmed();
        if (words.isEmpty()) {
            gap = true;
            continue;
        }
        if (!markdown.isEmpty()) markdown += std::exchange(gap, false) ? "\n\n" : "  \n";
        // Markdown drops ordinary spaces at the start of a line.
        const qsizetype indent = line.left(line.indexOf(words)).replace('\t', "    ").size();
        markdown += QString(indent, QChar::Nbsp) + escapeLineStart(escapeInline(words));
    }
    return markdown;
}

QString markdownOfHtml(const QString& html) {
    return HtmlFlattener(true).convert(html);
}

QString plainOfHtml(const QString& html) {
    return HtmlFlattener(false).convert(html);
}

QString plainOfMarkdown(const QString& markdown) {
    QTextDocument document;
    // Without a display the default font has no size, and Qt's importer warns of that.
    document.setDefaultFont(QFont(QString(), 10));
    document.setMarkdown(markdown, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                       QTextDocument::MarkdownNoHTML);
    QStringList lines;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const QTextList* list = block.textList();
        const bool numbered = list && list->format().style() <= QTextListFormat::ListDecimal;
        lines << (numbered ? list->itemText(block) + ' ' : list ? "- " : "") + block.text();
    }
    return lines.join('\n')
        .remove(QChar::ObjectReplacementCharacter)
        .replace(QChar::Nbsp, ' ')
        .replace(QChar::LineSeparator, '\n')
        .trimmed();
}

} // namespace quad
