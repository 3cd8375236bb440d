#pragma once

#include "runtime/base/Job.h"
#include "runtime/media/Pdf.h"

#include <QAbstractScrollArea>
#include <QLabel>

#include <map>

namespace quad {

/// A PDF in one continuous scroll. Pages are rendered off the UI thread, and only those in view are kept.
class PdfView : public QAbstractScrollArea {
    Q_OBJECT
public:
    explicit PdfView(std::shared_ptr<Pdf> pdf, QWidget* parent = nullptr);

    int currentPage() const;
    void showPage(int page);
    void zoomBy(qreal factor);

    bool pageReady(int page) const { return m_images.contains(page); }

signals:
    void pageChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void layOut();
    void request(int page, QSize pixels);

    std::shared_ptr<Pdf> m_pdf;
    qreal m_zoom = 1;
    QList<QRect> m_pages;
    std::map<int, QImage> m_images;
    Job m_job;
};

/// The view with its page and zoom buttons.
class PdfPane : public QWidget {
public:
    explicit PdfPane(const std::shared_ptr<Pdf>& pdf, QWidget* parent = nullptr);
};

} // namespace quad
