#include "editor/ui/reports/PdfReport.h"

#include "runtime/base/Files.h"

namespace quad {

namespace {
constexpr double footerDots = 40, gutter = 16, rowPadding = 4;
constexpr qsizetype longestParagraph = 2000;
} // namespace

PdfReport::PdfReport(const QString& title) {
    m_bytes.open(QIODevice::WriteOnly);
    m_writer = std::make_unique<QPdfWriter>(&m_bytes);
    m_writer->setTitle(title);
    m_writer->setCreator("Quadrangle");
    m_writer->setResolution(144);
    m_writer->setPageLayout(
        {QPageSize(QPageSize::A4), QPageLayout::Portrait, {18, 18, 18, 18}, QPageLayout::Millimeter});
    m_painter.begin(m_writer.get());
    addText(title, Look::Title);
}

QRectF PdfReport::take(double height, double keepFree) {
    constexpr double gap = 8;
    if (m_top > 0 && m_top + height + keepFree > m_writer->height() - footerDots) {
        numberPage();
        m_writer->newPage();
        m_top = 0;
    }
    return {0, std::exchange(m_top, m_top + height + gap), double(m_writer->width()), height};
}

void PdfReport::numberPage() {
    m_painter.save();
    setLook(Look::Note);
    m_painter.drawText(QRectF(0, 0, m_writer->width(), m_writer->height()), Qt::AlignBottom | Qt::AlignHCenter,
                       QString::number(++m_pages));
    m_painter.restore();
}

void PdfReport::setLook(Look look) {
    constexpr std::array points{20, 13, 10, 9};
    QFont font = m_painter.font();
    font.setPointSize(points[size_t(look)]);
    font.setBold(look <= Look::Heading);
    m_painter.setFont(font);
    m_painter.setPen(look == Look::Note ? QColor(0x55, 0x60, 0x6E) : QColor(Qt::black));
}

void PdfReport::addTable(const QString& title, const QList<Cell>& columns, const QList<QStringList>& rows) {
    constexpr double headDots = 120;
    bool headed = false;
    for (const QStringList& texts : rows) {
        QList<Cell> cells = columns;
        for (qsizetype i = 0; i < cells.size(); ++i) cells[i].text = texts.value(i);
        const double height = heightOfRow(cells, Look::Body) + rowPadding;
        if (!std::exchange(headed, true) || m_top + height > m_writer->height() - footerDots) {
            addText(title, Look::Heading, height + headDots);
            addRow(columns, Look::Note);
        }
        addRow(cells, Look::Body);
    }
}

double PdfReport::heightOfRow(const QList<Cell>& cells, Look look) {
    const double width = m_writer->width();
    setLook(look);
    double height = 0;
    for (const Cell& cell : cells)
        height = std::max(height, m_painter
                                      .boundingRect(QRectF(0, 0, cell.share * width - gutter, 0), Qt::TextWordWrap,
                                                    cell.text.left(longestParagraph / 4))
                                      .height());
    return height;
}

void PdfReport::addRow(const QList<Cell>& cells, Look look) {
    const double width = m_writer->width(), height = heightOfRow(cells, look);
    const QRectF row = take(height + rowPadding);
    double left = 0;
    for (const Cell& cell : cells) {
        m_painter.drawText(QRectF(left, row.top(), cell.share * width - gutter, height), Qt::TextWordWrap,
                           cell.text.left(longestParagraph / 4));
        left += cell.share * width;
    }
    m_painter.setPen(QColor(0xD0, 0xD4, 0xDA));
    m_painter.drawLine(row.bottomLeft(), row.bottomRight());
}

void PdfReport::addText(const QString& text, Look look, double following) {
    constexpr int flags = Qt::TextWordWrap | Qt::AlignBottom;
    setLook(look);
    const QString shown = text.left(longestParagraph);
    const double height = m_painter.boundingRect(QRectF(0, 0, m_writer->width(), 0), flags, shown).height();
    const bool heading = look == Look::Heading;
    m_painter.drawText(take(height + (heading ? 20 : 0), heading ? following : 0), flags, shown);
}

void PdfReport::addPicture(double height, const std::function<void(QPainter&, const QRectF&)>& paint) {
    const QRectF frame = take(height);
    m_painter.save();
    m_painter.setClipRect(frame);
    paint(m_painter, frame);
    m_painter.restore();
}

Status PdfReport::save(const QString& path) {
    numberPage();
    m_painter.end();
    return writeFile(path, m_bytes.data());
}

} // namespace quad
