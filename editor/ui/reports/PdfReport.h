#pragma once

#include "runtime/base/Result.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace quad {

/// A4 pages that are filled from the top down. Its text is never read as markup.
class PdfReport {
public:
    enum class Look { Title, Heading, Body, Note };

    explicit PdfReport(const QString& title);

    /// A heading stays on one page with the next `following` dots.
    void addText(const QString& text, Look look = Look::Body, double following = 80);

    struct Cell {
        QString text;
        double share = 0; ///< Of the page's width.
    };

    /// Its title and the names of its columns are repeated on each page.
    void addTable(const QString& title, const QList<Cell>& columns, const QList<QStringList>& rows);
    /// `paint` gets a frame as wide as the page, and is clipped to it.
    void addPicture(double height, const std::function<void(QPainter&, const QRectF&)>& paint);
    Status save(const QString& path);

private:
    /// Starts another page if need be.
    QRectF take(double height, double keepFree = 0);
    double heightOfRow(const QList<Cell>& cells, Look look);
    void addRow(const QList<Cell>& cells, Look look);
    void setLook(Look look);
    void numberPage();

    QBuffer m_bytes;
    std::unique_ptr<QPdfWriter> m_writer;
    QPainter m_painter;
    double m_top = 0;
    int m_pages = 0;
};

} // namespace quad
