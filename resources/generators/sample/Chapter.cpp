#include "resources/generators/sample/Chapter.h"

#include "resources/generators/sample/Figures.h"
#include "runtime/base/Result.h"

#include <QPdfWriter>
#include <QRegularExpression>
#include <QTextDocument>

namespace quad {

namespace {
// Pixels at 96 to the inch.
constexpr qreal pageWidth = 794, leftEdge = 84, measure = pageWidth - 2 * leftEdge, topEdge = 72, bottomEdge = 1046,
                gap = 12;

constexpr auto chapterStyle = R"(
    body { color: #2b2d38 }
    p, li { line-height: 120%; margin: 0 }
    li { margin-bottom: 3px }
    ol, ul { margin: 0 }
    h1, h2 { color: #12776f; margin: 0 }
    pre { font-family: 'DejaVu Sans Mono'; font-size: 12px; margin: 0 }
    td { font-size: 13px }
    .head { background-color: #12776f; color: white; font-weight: bold }
    .even { background-color: #faf6ee }
    .lead { font-size: 17px; color: #55606e }
    .caption { font-size: 12px; color: #55606e })";

struct Block {
    std::unique_ptr<QTextDocument> text = std::make_unique<QTextDocument>();
    QStringList figures;
    qreal above = 0; ///< Room for the figures, or before a heading.
    qreal padding = 0;
    bool heading = false;

    qreal height() const { return above + text->size().height() + 2 * padding; }
};

Block blockFrom(QString html, int& figureCount) {
    static const QRegularExpression figure(R"(^<figure (.+?) (\d+)>(.*)</figure>$)",
                                           QRegularExpression::DotMatchesEverythingOption);
    Block block;
    if (const auto match = figure.match(html); match.hasMatch()) {
        block.figures = match.captured(1).split(' ');
        block.above = match.captured(2).toInt() + 8;
        html = QString("<p class='caption'><b>Figure %1.</b> %2</p>").arg(++figureCount).arg(match.captured(3));
    }
    block.heading = html.startsWith("<h2>");
    if (block.heading) block.above = 8;
    if (html.startsWith("<pre>") || html.startsWith("<div>")) block.padding = 14;
    block.text->setDefaultFont(inter(14));
    block.text->setUseDesignMetrics(true);
    block.text->setDocumentMargin(0);
    block.text->setIndentWidth(24);
    block.text->setDefaultStyleSheet(chapterStyle);
    html.replace("<h1>", "<p style='font-size: 34px; font-weight: bold; color: #12776f'>").replace("</h1>", "</p>");
    html.replace("<h2>", "<p style='font-size: 19px; font-weight: bold; color: #12776f'>").replace("</h2>", "</p>");
    block.text->setHtml("<body>" + html + "</body>");
    block.text->setTextWidth(measure - 2 * block.padding);
    return block;
}

void paintBlock(QPainter& painter, const Hall& hall, const Block& block, qreal top) {
    const qreal width = (measure + gap) / qreal(std::max<qsizetype>(1, block.figures.size())) - gap;
    painter.setFont(inter(block.figures.size() > 1 ? 10 : 12, true));
    for (qsizetype i = 0; i < block.figures.size(); ++i)
        drawFigure(painter, hall, block.figures[i], {leftEdge + qreal(i) * (width + gap), top, width, block.above - 8});
    painter.save();
    painter.setPen(Qt::NoPen);
    painter.setBrush(hue::paper);
    if (block.padding > 0) painter.drawRoundedRect(QRectF(leftEdge, top, measure, block.height()), 8, 8);
    painter.translate(leftEdge + block.padding, top + block.above + block.padding);
    block.text->drawContents(&painter);
    painter.restore();
}
} // namespace

void writeChapter(const Hall& hall, const QString& source, int number, const QString& path) {
    std::vector<Block> blocks;
    int figureCount = 0;
    for (const QString& html : source.trimmed().split("\n\n")) blocks.push_back(blockFrom(html, figureCount));
    QPdfWriter pdf(path);
    pdf.setTitle(blocks.front().text->toPlainText());
    pdf.setResolution(96);
    pdf.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {}});
    QPainter painter;
    if (!painter.begin(&pdf)) refuse(path + " cannot be written.");
    int page = 0;
    const auto beginPage = [&] {
        painter.fillRect(QRectF(0, 0, pageWidth, 14), hue::accent);
        painter.setFont(inter(11));
        painter.setPen(hue::slate);
        const QRectF foot(leftEdge, bottomEdge + 18, measure, 20);
        painter.drawText(foot, Qt::AlignLeft, QString("Finding the way  ·  Chapter %1").arg(number));
        painter.drawText(foot, Qt::AlignRight, QString::number(++page));
        return topEdge;
    };
    qreal top = beginPage();
    for (size_t i = 0; i < blocks.size(); ++i) {
        const qreal kept = blocks[i].heading && i + 1 < blocks.size() ? blocks[i + 1].height() + gap : 0;
        if (top + blocks[i].height() + kept > bottomEdge && pdf.newPage()) top = beginPage();
        paintBlock(painter, hall, blocks[i], top);
        top += blocks[i].height() + (blocks[i].heading ? 2 : gap);
    }
}

} // namespace quad
