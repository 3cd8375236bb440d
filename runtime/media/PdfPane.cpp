#include "runtime/media/PdfPane.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QScrollBar>
#include <QWheelEvent>

namespace quad {

namespace {
constexpr int pageGap = 16;
}

PdfView::PdfView(std::shared_ptr<Pdf> pdf, QWidget* parent) : QAbstractScrollArea(parent), m_pdf(std::move(pdf)) {
    setFrameShape(NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(40);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &PdfView::pageChanged);
    layOut();
}

void PdfView::layOut() {
    QScrollBar& bar = *verticalScrollBar();
    const qreal place = m_pages.isEmpty() ? 0 : qreal(bar.value()) / m_pages.last().bottom();
    const int width = std::max(50, int(std::min(viewport()->width() - 2 * pageGap, 860) * m_zoom));
    const int left = std::max(pageGap, (viewport()->width() - width) / 2);
    m_pages.clear();
    int top = pageGap;
    for (int page = 0; page < m_pdf->pageCount(); ++page) {
        const QSizeF size = m_pdf->pageSize(page).scaled(width, 4.0 * width, Qt::KeepAspectRatio);
        m_pages << QRect({left, top}, size.toSize().expandedTo({1, 1}));
        top += m_pages.last().height() + pageGap;
    }
    bar.setRange(0, top - viewport()->height());
    bar.setPageStep(viewport()->height());
    bar.setValue(int(place * m_pages.last().bottom()));
    horizontalScrollBar()->setRange(0, width + 2 * pageGap - viewport()->width());
    horizontalScrollBar()->setPageStep(viewport()->width());
    viewport()->update();
}

int PdfView::currentPage() const {
    const QScrollBar& bar = *verticalScrollBar();
    if (bar.value() == bar.maximum() && bar.value() > 0) return int(m_pages.size()) - 1;
    const auto below = std::ranges::upper_bound(m_pages, bar.value() + viewport()->height() / 3, {}, &QRect::top);
    return std::max(0, int(below - m_pages.begin()) - 1);
}

void PdfView::showPage(int page) {
    verticalScrollBar()->setValue(m_pages[std::clamp(page, 0, int(m_pages.size()) - 1)].top() - pageGap);
}

void PdfView::zoomBy(qreal factor) {
    m_zoom = std::clamp(m_zoom * factor, 0.4, 3.0);
    layOut();
}

void PdfView::request(int page, QSize pixels) {
    if (m_job.running()) return;
    m_job.start([pdf = m_pdf.get(), page, pixels](Progress&) { return pdf->render(page, pixels); },
                [this, page](QImage image) {
                    m_images[page] = std::move(image);
                    viewport()->update();
                });
}

void PdfView::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const QRect view({horizontalScrollBar()->value(), verticalScrollBar()->value()}, viewport()->size());
    painter.translate(-view.topLeft());
    std::erase_if(m_images, [&](const auto& entry) {
        return !m_pages[entry.first].intersects(view.adjusted(0, -view.height(), 0, view.height()));
    });
    for (auto it = std::ranges::lower_bound(m_pages, view.top(), {}, &QRect::bottom);
         it != m_pages.end() && it->top() < view.bottom(); ++it) {
        const int page = int(it - m_pages.begin());
        const QSize pixels = it->size() * devicePixelRatioF();
        if (pageReady(page))
            painter.drawImage(*it, m_images[page]);
        else
            painter.fillRect(*it, Qt::white);
        if (!pageReady(page) || m_images[page].size() != pixels) request(page, pixels);
    }
}

void PdfView::resizeEvent(QResizeEvent*) {
    layOut();
}

void PdfView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers() & Qt::ControlModifier)
        zoomBy(std::pow(1.001, event->angleDelta().y()));
    else
        QAbstractScrollArea::wheelEvent(event);
    event->accept();
}

PdfPane::PdfPane(const std::shared_ptr<Pdf>& pdf, QWidget* parent) : QWidget(parent) {
    auto* view = new PdfView(pdf);
    auto* place = new QLabel;
    auto* bar = new QHBoxLayout;
    const auto button = [&](const QString& text, const auto& action) {
        auto* made = new QPushButton(text);
        made->setFocusPolicy(Qt::TabFocus);
        connect(made, &QPushButton::clicked, view, action);
        bar->addWidget(made);
    };
    button(Tr::tr("Previous"), [view] { view->showPage(view->currentPage() - 1); });
    button(Tr::tr("Next"), [view] { view->showPage(view->currentPage() + 1); });
    bar->addWidget(place, 1, Qt::AlignCenter);
    button(Tr::tr("Smaller"), [view] { view->zoomBy(0.8); });
    button(Tr::tr("Larger"), [view] { view->zoomBy(1.25); });
    const auto showPlace = [=, pages = pdf->pageCount()] {
        place->setText(Tr::tr("Page %1 of %2").arg(view->currentPage() + 1).arg(pages));
    };
    connect(view, &PdfView::pageChanged, place, showPlace);
    showPlace();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(view, 1);
    layout->addLayout(bar);
    setFocusProxy(view);
}

} // namespace quad
