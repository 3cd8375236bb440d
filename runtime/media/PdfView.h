#pragma once

#include "runtime/media/PdfMarks.h"

#include <QAbstractScrollArea>
#include <QSet>
#include <QTimer>

namespace quad {

/// A PDF in one continuous scroll. Pages are rendered off the UI thread, and only those in or next to the view are
/// kept.
class PdfView : public QAbstractScrollArea {
    Q_OBJECT
public:
    enum class Fit { Width, Page };

    explicit PdfView(std::shared_ptr<Pdf> pdf, QWidget* parent = nullptr);

    int pageCount() const { return m_pdf->pageCount(); }

    int currentPage() const { return m_page; }

    void showPage(int page);
    void zoomBy(qreal factor);
    void setFit(Fit fit);

    Fit fit() const { return m_fit; }

    bool pageReady(int page) const { return m_images.contains(page); }

    /// In the viewport.
    QRect pageRect(int page) const { return m_pages[page].translated(-viewRect().topLeft()); }

    /// How long a page must stay well in view to count as read.
    void setDwell(int milliseconds) { m_dwell.setInterval(milliseconds); }

    PdfMarks& marks() { return m_marks; }

signals:
    void pageChanged();
    void pageRead(int page);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    QRect viewRect() const;
    int pageAt(int y) const;
    int fittedWidth(Fit fit, int page) const;
    QRectF boxOnPage(int page, const QRectF& points) const;
    Pdf::Place placeAt(QPoint position) const;
    void layOut();
    void followScroll();
    void setPage(int page);
    void reveal(int page, const QRectF& box);
    void request(int page);
    void paintPage(QPainter& painter, int page);
    bool beingRead(int page) const;
    bool noteScrolled(int page);
    void watchReading();
    void selectPage();
    void copy();

    std::shared_ptr<Pdf> m_pdf;
    Fit m_fit = Fit::Width;
    qreal m_zoom = 1;
    int m_fittedPage = 0;
    QList<QRect> m_pages;
    int m_page = 0;
    bool m_pinned =
        true; ///< The page was chosen, not scrolled to, so it stays current even if it cannot reach the top.
    bool m_moving = false;
    std::map<int, QImage> m_images;
    QSet<int> m_read;
    QHash<int, QSet<int>> m_stripsSeen;
    int m_reading = -1;
    QTimer m_dwell;
    Pdf::Place m_pressed;
    bool m_copyWanted = false;
    PdfMarks m_marks;
    Job m_job;
};

} // namespace quad
