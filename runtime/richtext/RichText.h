#pragma once

#include "runtime/model/Id.h"

#include <QList>
#include <QStringList>

#include <functional>

namespace quad {

/// Both have formulas, pictures, links, tables and tags such as [b]…[/b].
enum class Syntax {
    Markdown, ///< Also headings, lists, *emphasis*, `code` and backslash escapes.
    Typed     ///< For options, pairs and goals, where any other character is itself.
};

/// TeX, or MathML if it starts with <math.
struct FormulaSource {
    QString code;
    bool display = false; ///< Large, as on a line of its own.
    bool operator==(const FormulaSource&) const = default;

    friend size_t qHash(const FormulaSource& source, size_t seed = 0) {
        return qHashMulti(seed, source.code, source.display);
    }
};

struct TextStyle {
    bool bold = false, italic = false, underline = false, struck = false, lowered = false, raised = false, code = false;
    bool operator==(const TextStyle&) const = default;
};

struct TextRun {
    enum class Kind { Text, Formula, Picture, Blank };
    Kind kind = Kind::Text;
    QString text; ///< Of a formula, as it was typed; of a picture, its description. It may hold line breaks.
    TextStyle style;
    QString link;
    FormulaSource formula;
    AssetId picture;
    int blank = 0; ///< From 1.
};

using TextRuns = QList<TextRun>;

struct TextBlock {
    enum class Kind { Paragraph, Heading, Item, Quote, Code, Rule, Table };
    Kind kind = Kind::Paragraph;
    TextRuns runs;
    int level = 0;  ///< Of a heading, from 1; of an item, how deeply it is nested.
    QString marker; ///< Of an item: "-", or a number such as "3.".
    QList<QList<TextRuns>> rows;
    bool headed = false; ///< The first row holds headings.
};

/// What a teacher has written, taken apart. docs/teaching.md describes the notation.
class RichText {
public:
    RichText(const QString& markup, Syntax syntax);

    const QList<TextBlock>& blocks() const { return m_blocks; }

    /// In reading order, tables included.
    TextRuns runs() const;
    TextRuns runsOf(TextRun::Kind kind) const;
    /// Whether a plain label would show all of it.
    bool isPlain() const;
    /// Whether it has more than letters can show: a formula, a picture, a blank or a table.
    bool needsDrawing() const;

    /// A line for each block. `formulaInWords` replaces a formula's own notation.
    QString plain(const std::function<QString(const TextRun&)>& formulaInWords = {}) const;
    /// `embed` gives the HTML of a picture or a blank.
    QString html(const std::function<QString(const TextRun&)>& embed) const;

private:
    QList<TextBlock> m_blocks;
};

/// As a person would read it.
QString plainText(const QString& markup, Syntax syntax = Syntax::Markdown);
/// Its start, on one line and with formulas in plain letters, for a list.
QString briefText(const QString& markup, Syntax syntax = Syntax::Markdown, qsizetype length = 200);

} // namespace quad
