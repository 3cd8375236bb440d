#include "runtime/media/PdfView.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QWheelEvent>

namespace quad {

namespace {
constexpr int pageGap = 16, widestFit = 860;
/// Of height to width. A page beyond the first is long, and must be scrolled through.
constexpr qreal longAspect = 3, mostAspect = 40;
} // namespace

PdfView::PdfView(std::shared_ptr<Pdf> pdf, QWidget* parent)
    : QAbstractScrollArea(parent), m_pdf(std::move(pdf)), m_marks(m_pdf) {
    setAccessibleName(Tr::tr("Pages"));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setFrameShape(NoFrame);
    viewport()->setCursor(Qt::IBeamCursor);
    verticalScrollBar()->setSingleStep(40);
    horizontalScrollBar()->setSingleStep(40);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &PdfView::followScroll);
    connect(&m_marks, &PdfMarks::hitChosen, this, &PdfView::reveal);
    connect(&m_marks, &PdfMarks::changed, this, [this] {
        if (m_copyWanted) copy();
        viewport()->update();
    });
    m_dwell.setSingleShot(true);
    setDwell(1500);
    connect(&m_dwell, &QTimer::timeout, this, [this] {
        const int page = std::exchange(m_reading, -1);
        const bool read = beingRead(page) && noteScrolled(page);
        if (read) m_read << page;
        watchReading();
        if (read) emit pageRead(page);
    });
    const QSizeF first = m_pdf->pageSize(0);
    setFit(first.width() > first.height() ? Fit::Page : Fit::Width);
}

QRect PdfView::viewRect() const {
    return {{horizontalScrollBar()->value(), verticalScrollBar()->value()}, viewport()->size()};
}

int PdfView::pageAt(int y) const {
    return std::max(0, int(std::ranges::upper_bound(m_pages, y, {}, &QRect::top) - m_pages.begin()) - 1);
}

int PdfView::fittedWidth(Fit fit, int page) const {
    const QSizeF room = QSizeF(viewport()->width() - 2 * pageGap, height() - 2 * pageGap - 4).expandedTo({50, 50});
    return int(fit == Fit::Width ? std::min<qreal>(room.width(), widestFit)
                                 : m_pdf->pageSize(page).scaled(room, Qt::KeepAspectRatio).width());
}

void PdfView::layOut() {
    QScrollBar &bar = *verticalScrollBar(), &across = *horizontalScrollBar();
    const int anchor = pageAt(bar.value());
    const qreal into = m_pages.isEmpty() ? 0 : qreal(bar.value() - m_pages[anchor].top()) / m_pages[anchor].height();
    const qreal sideways = across.maximum() > 0 ? qreal(across.value()) / across.maximum() : 0.5;
    const int width = std::max(50, int(fittedWidth(m_fit, m_fittedPage) * m_zoom));
    m_pages.clear();
    int top = pageGap;
    for (int page = 0; page < pageCount(); ++page) {
        const QSize size =
            m_pdf->pageSize(page).scaled(width, mostAspect * width, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
        m_pages << QRect({(std::max(viewport()->width(), width + 2 * pageGap) - size.width()) / 2, top}, size);
        top += size.height() + pageGap;
    }
    const QScopedValueRollback moving(m_moving, true);
    bar.setRange(0, std::max(0, top - viewport()->height()));
    bar.setPageStep(std::max(1, viewport()->height() - 40));
    bar.setValue(m_pinned ? m_pages[m_page].top() - pageGap
                          : m_pages[anchor].top() + qRound(into * m_pages[anchor].height()));
    across.setRange(0, std::max(0, width + 2 * pageGap - viewport()->width()));
    across.setPageStep(viewport()->width());
    across.setValue(qRound(sideways * across.maximum()));
    viewport()->update();
}

void PdfView::followScroll() {
    if (m_moving) return;
    m_pinned = false;
    const QScrollBar& bar = *verticalScrollBar();
    setPage(bar.value() == 0               ? 0
            : bar.value() == bar.maximum() ? pageCount() - 1
                                           : pageAt(bar.value() + viewport()->height() / 3));
}

void PdfView::setPage(int page) {
    if (std::exchange(m_page, page) != page) emit pageChanged();
}

void PdfView::showPage(int page) {
    page = std::clamp(page, 0, pageCount() - 1);
    {
        const QScopedValueRollback moving(m_moving, true);
        verticalScrollBar()->setValue(m_pages[page].top() - pageGap);
    }
    m_pinned = true;
    setPage(page);
}

void PdfView::reveal(int page, const QRectF& box) {
    const QRect place = boxOnPage(page, box).toRect();
    if (viewRect().adjusted(0, 24, 0, -24).contains(place)) return;
    verticalScrollBar()->setValue(std::max(m_pages[page].top() - pageGap, place.top() - viewport()->height() / 3));
    horizontalScrollBar()->setValue(place.center().x() - viewport()->width() / 2);
    setPage(page);
}

void PdfView::zoomBy(qreal factor) {
    m_zoom = std::clamp(m_zoom * factor, 0.25, m_fit == Fit::Page ? 6.0 : 3.0);
    layOut();
}

void PdfView::setFit(Fit fit) {
    m_fit = fit;
    m_fittedPage = m_page;
    m_zoom = 1;
    m_pinned = m_pinned || fit == Fit::Page;
    layOut();
}

void PdfView::request(int page) {
    constexpr qreal mostPixels = 24e6, mostRows = 32000;
    QSize pixels = m_pages[page].size() * devicePixelRatioF();
    pixels *= std::min({1.0, std::sqrt(mostPixels / pixels.width() / pixels.height()), mostRows / pixels.height()});
    if (m_job.running() || (pageReady(page) && m_images[page].size() == pixels)) return;
    m_job.start([pdf = m_pdf, page, pixels](Progress&) { return pdf->render(page, pixels); },
                [this, page](const Result<QImage>& image) {
                    m_images[page] = image.valueOrDefault();
                    viewport()->update();
                });
}

QRectF PdfView::boxOnPage(int page, const QRectF& points) const {
    const qreal scale = m_pages[page].width() / m_pdf->pageSize(page).width();
    return {m_pages[page].topLeft() + points.topLeft() * scale, points.size() * scale};
}

Pdf::Place PdfView::placeAt(QPoint position) const {
    position += viewRect().topLeft();
    const int page = pageAt(position.y());
    return {page, QPointF(position - m_pages[page].topLeft()) * m_pdf->pageSize(page).width() / m_pages[page].width()};
}

void PdfView::paintPage(QPainter& painter, int page) {
    const QRect place = m_pages[page];
    painter.fillRect(place.adjusted(-1, 0, 1, 2), QColor(31, 39, 51, 36));
    if (pageReady(page))
        painter.drawImage(place, m_images[page]);
    else
        painter.fillRect(place, Qt::white);
    const auto mark = [&](const QList<QRectF>& boxes, QColor colour) {
        for (const QRectF& box : boxes) painter.fillRect(boxOnPage(page, box.adjusted(-1, -2, 1, 2)), colour);
    };
    mark(m_marks.hitBoxes(page), {255, 214, 10, 100});
    if (m_marks.currentHit() >= 0 && m_marks.hits()[m_marks.currentHit()].page == page) {
        mark(m_marks.currentBoxes(), {255, 120, 40, 70});
        painter.setPen(QPen(QColor(200, 80, 20), 2));
        for (const QRectF& box : m_marks.currentBoxes()) painter.drawRect(boxOnPage(page, box.adjusted(-1, -2, 1, 2)));
    }
    if (const auto selected = m_marks.selection().boxes.find(page); selected != m_marks.selection().boxes.end())
        mark(selected->second, {18, 150, 140, 80});
}

void PdfView::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const QRect view = viewRect();
    painter.translate(-view.topLeft());
    const int first = pageAt(view.top() + pageGap), last = pageAt(view.bottom());
    std::erase_if(m_images, [&](const auto& entry) { return entry.first < first - 1 || entry.first > last + 1; });
    for (int page = pageAt(view.top()); page <= last; ++page) paintPage(painter, page);
    for (int page = first; page <= std::min(last + 1, pageCount() - 1); ++page) request(page);
    if (first > 0 && m_pages[first - 1].intersects(view)) request(first - 1);
    watchReading();
}

/// Rendered, not much smaller than it could be, and either mostly in view or filling half of the view.
bool PdfView::beingRead(int page) const {
    if (page < 0 || m_read.contains(page) || !pageReady(page) || !isVisible() || window()->isMinimized()) return false;
    const QRect whole = pageRect(page), seen = whole & viewport()->visibleRegion().boundingRect();
    const int comfortable =
        std::min({fittedWidth(Fit::Width, page), fittedWidth(Fit::Page, page), fittedWidth(m_fit, m_fittedPage)});
    const bool isLong = whole.height() > longAspect * whole.width();
    return whole.width() >= 0.7 * (isLong ? fittedWidth(Fit::Width, page) : comfortable) &&
           (seen.height() >= 0.7 * whole.height() || seen.height() >= 0.5 * viewport()->height());
}

/// Returns whether nine tenths of it have now stayed in view, if it is a long one.
bool PdfView::noteScrolled(int page) {
    constexpr int strips = 100;
    const QRect whole = pageRect(page), seen = whole & viewport()->rect();
    if (whole.height() <= longAspect * whole.width()) return true;
    for (int strip = strips * (seen.top() - whole.top()) / whole.height();
         strip <= strips * (seen.bottom() - whole.top()) / whole.height(); ++strip)
        m_stripsSeen[page] << strip;
    return m_stripsSeen[page].size() * 10 >= strips * 9;
}

/// One page earns at a time, so that several slides in view take as long as they would one by one.
void PdfView::watchReading() {
    if (beingRead(m_reading)) return;
    m_reading = -1;
    m_dwell.stop();
    for (int page = pageAt(viewRect().top()); m_reading < 0 && page <= pageAt(viewRect().bottom()); ++page)
        if (beingRead(page)) m_reading = page;
    if (m_reading >= 0) m_dwell.start();
}

void PdfView::resizeEvent(QResizeEvent*) {
    layOut();
}

void PdfView::hideEvent(QHideEvent*) {
    m_reading = -1;
    m_dwell.stop();
}

void PdfView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers() & Qt::ControlModifier)
        zoomBy(std::pow(1.001, event->angleDelta().y()));
    else
        QAbstractScrollArea::wheelEvent(event);
    event->accept();
}

void PdfView::selectPage() {
    m_marks.select({m_page, {}}, {m_page, QRectF({}, m_pdf->pageSize(m_page)).bottomRight()});
}

void PdfView::copy() {
    m_copyWanted = m_marks.selecting();
    if (!m_copyWanted && !m_marks.selection().text.isEmpty())
        QGuiApplication::clipboard()->setText(m_marks.selection().text);
}

void PdfView::keyPressEvent(QKeyEvent* event) {
    QScrollBar& bar = *verticalScrollBar();
    const int key = event->key();
    const bool sideways = key == Qt::Key_Left || key == Qt::Key_Right;
    if (event->matches(QKeySequence::Copy))
        copy();
    else if (event->matches(QKeySequence::SelectAll))
        selectPage();
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        zoomBy(key == Qt::Key_Minus ? 0.8 : 1.25);
    else if (key == Qt::Key_0)
        setFit(m_fit);
    else if (key == Qt::Key_Home || key == Qt::Key_End)
        showPage(key == Qt::Key_Home ? 0 : pageCount() - 1);
    else if (key == Qt::Key_Space)
        bar.setValue(bar.value() + (event->modifiers() & Qt::ShiftModifier ? -1 : 1) * bar.pageStep());
    else if (sideways && horizontalScrollBar()->maximum() == 0)
        showPage(m_page + (key == Qt::Key_Left ? -1 : 1));
    else
        QAbstractScrollArea::keyPressEvent(event);
}

void PdfView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    m_pressed = placeAt(event->pos());
    m_marks.clearSelection();
}

void PdfView::mouseMoveEvent(QMouseEvent* event) {
    if (!(event->buttons() & Qt::LeftButton)) return;
    const int y = event->pos().y(), beyond = y - std::clamp(y, 0, viewport()->height());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + beyond / 2);
    m_marks.select(m_pressed, placeAt(event->pos()));
}

void PdfView::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setObjectName("mediaMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(Tr::tr("Copy"), this, &PdfView::copy)->setEnabled(!m_marks.selection().text.isEmpty());
    menu->addAction(Tr::tr("Select this page"), this, &PdfView::selectPage);
    menu->popup(event->globalPos());
}

} // namespace quad
