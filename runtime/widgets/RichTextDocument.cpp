#include "runtime/widgets/RichTextDocument.h"

#include "runtime/mediafiles/Pictures.h"
#include "runtime/richtext/Formula.h"

#include <QAbstractTextDocumentLayout>
#include <QFontDatabase>
#include <QPainter>
#include <QTextBlock>
#include <QTextTable>
#include <QWidget>

namespace quad {
namespace {

constexpr int embeddedObject = QTextFormat::UserObject, embeddedIndex = QTextFormat::UserProperty,
              strutHeight = embeddedIndex + 1;
constexpr qreal formulaScale = 1.12; // so that its small letters are as tall as those of the text
constexpr int blankMargin = 3;       // pixels

QTextCharFormat formatOfRun(const TextRun& run, QTextCharFormat format) {
    if (run.style.bold) format.setFontWeight(QFont::Bold);
    if (run.style.italic) format.setFontItalic(true);
    format.setFontUnderline(run.style.underline || !run.link.isEmpty());
    format.setFontStrikeOut(run.style.struck);
    if (run.style.lowered) format.setVerticalAlignment(QTextCharFormat::AlignSubScript);
    if (run.style.raised) format.setVerticalAlignment(QTextCharFormat::AlignSuperScript);
    if (run.style.code)
        format.setFontFamilies({QFontDatabase::systemFont(QFontDatabase::FixedFont).family(), "Consolas", "monospace"});
    format.setAnchor(!run.link.isEmpty());
    if (format.isAnchor()) {
        format.setAnchorHref(run.link);
        format.setToolTip("<p>" + run.link.toHtmlEscaped() + "</p>");
    }
    return format;
}

} // namespace

RichTextDocument::RichTextDocument(QObject* parent) : QTextDocument(parent) {
    setUndoRedoEnabled(false);
    setDocumentMargin(2);
    documentLayout()->registerHandler(embeddedObject, this);
}

qreal RichTextDocument::em() const {
    return QFontInfo(defaultFont()).pixelSize();
}

void RichTextDocument::fill(const RichText& text, const ProjectFile& file) {
    clear();
    setDocumentMargin(2);
    m_embedded.clear();
    m_blockIsFree = true;
    QTextCursor cursor(this);
    cursor.beginEditBlock();
    for (const TextBlock& block : text.blocks()) addBlock(cursor, block, file);
    cursor.endEditBlock();
}

void RichTextDocument::addBlock(QTextCursor& cursor, const TextBlock& block, const ProjectFile& file) {
    if (block.kind == TextBlock::Kind::Table) return addTable(cursor, block, file);

    QTextBlockFormat layout;
    QTextCharFormat letters;
    layout.setTopMargin(cursor.position() == 0 ? 0 : em() / 2);
    TextRuns runs = block.runs;
    if (block.kind == TextBlock::Kind::Heading) {
        letters.setFontWeight(QFont::DemiBold);
        letters.setProperty(QTextFormat::FontPixelSize, qRound(em() * std::max(1.05, 1.55 - 0.15 * block.level)));
        layout.setTopMargin(2 * layout.topMargin());
    } else if (block.kind == TextBlock::Kind::Item) {
        const qreal hang = em() * std::max(1.5, 0.55 * qreal(block.marker.size() + 1));
        layout.setTopMargin(layout.topMargin() / 2);
        layout.setLeftMargin(1.5 * em() * block.level + hang);
        layout.setTextIndent(-hang);
        layout.setTabPositions({{hang, QTextOption::LeftTab}});
        runs.prepend({.text = (block.marker == "-" ? "•" : block.marker) + '\t'});
    } else if (block.kind == TextBlock::Kind::Quote) {
        layout.setLeftMargin(1.5 * em());
        letters.setFontItalic(true);
    } else if (block.kind == TextBlock::Kind::Code) {
        layout.setBackground(QColor(128, 128, 128, 30));
    } else if (block.kind == TextBlock::Kind::Rule) {
        layout.setProperty(QTextFormat::BlockTrailingHorizontalRulerWidth,
                           QTextLength(QTextLength::PercentageLength, 100));
    } else if (runs.size() == 1 && runs.first().formula.display) {
        layout.setAlignment(Qt::AlignHCenter);
    }
    if (std::exchange(m_blockIsFree, false))
        cursor.setBlockFormat(layout);
    else
        cursor.insertBlock(layout, {});
    addRuns(cursor, runs, letters, file);
}

void RichTextDocument::addTable(QTextCursor& cursor, const TextBlock& table, const ProjectFile& file) {
    constexpr qsizetype mostColumns = 50;
    const auto widest = std::ranges::max(table.rows, {}, &QList<TextRuns>::size).size();
    QTextTableFormat frame;
    frame.setBorder(1);
    frame.setBorderCollapse(true);
    frame.setBorderBrush(QColor(0x8A, 0x93, 0x9E));
    frame.setCellPadding(em() / 3);
    frame.setTopMargin(cursor.position() == 0 ? 0 : em() / 2);
    QTextTable* made =
        cursor.insertTable(int(table.rows.size()), int(std::clamp<qsizetype>(widest, 1, mostColumns)), frame);
    for (int row = 0; row < made->rows(); ++row) {
        QTextCharFormat letters;
        if (table.headed && row == 0) letters.setFontWeight(QFont::DemiBold);
        for (int column = 0; column < table.rows[row].size(); ++column) {
            QTextCursor inside = made->cellAt(row, std::min(column, made->columns() - 1)).lastCursorPosition();
            addRuns(inside, table.rows[row][column], letters, file);
        }
    }
    cursor.movePosition(QTextCursor::End);
    m_blockIsFree = true;
}

void RichTextDocument::addRuns(QTextCursor& cursor, const TextRuns& runs, const QTextCharFormat& base,
                               const ProjectFile& file) {
    for (const TextRun& run : runs) {
        if (run.kind == TextRun::Kind::Text)
            cursor.insertText(QString(run.text).replace('\n', QChar::LineSeparator), formatOfRun(run, base));
        else
            embed(cursor, run, formatOfRun(run, base), file);
    }
}

void RichTextDocument::embed(QTextCursor& cursor, const TextRun& run, QTextCharFormat format, const ProjectFile& file) {
    qreal depth = 0;
    Embedded embedded{.run = run, .position = cursor.position()};
    if (run.kind == TextRun::Kind::Picture) {
        if (const Asset* asset = file.project.asset(run.picture))
            embedded.picture = readPicture(file.pathOf(*asset)).valueOrDefault();
        if (embedded.picture.isNull())
            return cursor.insertText('[' + (run.text.isEmpty() ? Tr::tr("Picture") : run.text) + ']', format);
    } else if (run.kind == TextRun::Kind::Blank) {
        if (!m_blanks.value(run.blank - 1)) return cursor.insertText(QString("__(%1)__").arg(run.blank), format);
        format.setVerticalAlignment(QTextCharFormat::AlignMiddle);
    } else {
        const FormulaPtr formula = findFormula(run.formula);
        if (!formula) return cursor.insertText(" … ", format);
        if (!formula->fault.isEmpty()) return cursor.insertText(run.text, format);
        depth = formula->drawing.box.bottom() * em() * formulaScale;
        format.setVerticalAlignment(QTextCharFormat::AlignNormal);
        format.setFontUnderline(false);
    }
    format.setObjectType(embeddedObject);
    format.setProperty(embeddedIndex, int(m_embedded.size()));
    m_embedded << embedded;
    cursor.insertText(QString(QChar::ObjectReplacementCharacter), format);
    // Qt stands an object on the baseline. What a formula draws below that gets its room from a thin, centred one.
    const QFontMetricsF letters(defaultFont());
    if (depth <= letters.descent()) return;
    format.setVerticalAlignment(QTextCharFormat::AlignMiddle);
    format.setProperty(strutHeight, 2 * depth + letters.xHeight() / 2);
    cursor.insertText(QString(QChar::ObjectReplacementCharacter), format);
}

QSizeF RichTextDocument::intrinsicSize(QTextDocument*, int, const QTextFormat& format) {
    if (format.hasProperty(strutHeight)) return {0.1, format.doubleProperty(strutHeight)};
    const Embedded& embedded = m_embedded.at(format.intProperty(embeddedIndex));
    if (embedded.run.kind == TextRun::Kind::Blank) {
        QWidget* blank = m_blanks[embedded.run.blank - 1];
        blank->ensurePolished();
        const int characters = blank->property("characters").toInt();
        const int width =
            characters > 0 ? characters * blank->fontMetrics().averageCharWidth() : blank->sizeHint().width();
        blank->resize(std::min(width, int(m_room.width()) - 2 * blankMargin), blank->sizeHint().height());
        return blank->size().grownBy({blankMargin, blankMargin, blankMargin, blankMargin});
    }
    if (embedded.run.kind == TextRun::Kind::Picture) {
        const QSizeF whole = embedded.picture.size();
        return whole.scaled(whole.boundedTo(m_room), Qt::KeepAspectRatio);
    }
    const QRectF box = findFormula(embedded.run.formula)->drawing.box;
    const qreal scale = std::min(em() * formulaScale, m_room.width() / std::max(0.01, box.width()));
    return {box.width() * scale, std::max(1.0, -box.top() * scale)};
}

void RichTextDocument::drawObject(QPainter* painter, const QRectF& place, QTextDocument*, int,
                                  const QTextFormat& format) {
    if (format.hasProperty(strutHeight)) return;
    Embedded& embedded = m_embedded[format.intProperty(embeddedIndex)];
    if (embedded.run.kind == TextRun::Kind::Picture) {
        const QSize pixels = (place.size() * painter->device()->devicePixelRatioF()).toSize();
        if (embedded.scaled.size() != pixels)
            embedded.scaled =
                QPixmap::fromImage(embedded.picture.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        // Diagrams are often black lines on nothing.
        painter->fillRect(place, Qt::white);
        painter->drawPixmap(place, embedded.scaled, embedded.scaled.rect());
    } else if (embedded.run.kind == TextRun::Kind::Formula) {
        const FormulaDrawing& drawing = findFormula(embedded.run.formula)->drawing;
        drawing.paint(*painter, place.bottomLeft(), place.width() / std::max(0.01, drawing.box.width()), m_oneColour);
    }
}

void RichTextDocument::placeBlanks() {
    for (const Embedded& embedded : std::as_const(m_embedded)) {
        if (embedded.run.kind != TextRun::Kind::Blank) continue;
        QWidget* blank = m_blanks[embedded.run.blank - 1];
        const QTextBlock block = findBlock(embedded.position);
        const QPointF origin = documentLayout()->blockBoundingRect(block).topLeft();
        const int inBlock = embedded.position - block.position();
        const QTextLine line = block.layout()->lineForTextPosition(inBlock);
        if (!line.isValid()) continue;
        const qreal middle = line.y() + line.ascent() - QFontMetricsF(defaultFont()).xHeight() / 4;
        blank->move(
            (origin + QPointF(line.cursorToX(inBlock) + blankMargin, middle - blank->height() / 2.0)).toPoint());
    }
}

} // namespace quad
