#include "editor/ui/maps/AreaChooser.h"

#include "runtime/wayfinding/PlanPainting.h"

#include <QMouseEvent>
#include <QPainterPath>

namespace quad {

AreaChooser::AreaChooser() {
    setObjectName("areaChooser");
    setAccessibleName(Tr::tr("The area to import"));
    setMinimumSize(480, 340);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setCursor(Qt::CrossCursor);
}

void AreaChooser::setMap(const Scene& map, const Box& whole, const Box& area) {
    m_map = map;
    m_whole = whole;
    m_area = area;
    m_plan = {};
    update();
}

void AreaChooser::setMarked(const QSet<ObjectId>& buildings) {
    m_marked = buildings;
    update();
}

QTransform AreaChooser::transform() const {
    return planTransform(m_whole, rect());
}

QVector3D AreaChooser::positionAt(QPointF pixel) const {
    const QPointF metres = transform().inverted().map(pixel);
    return {std::clamp(float(metres.x()), m_whole.low.x(), m_whole.high.x()), 0,
            std::clamp(float(metres.y()), m_whole.low.z(), m_whole.high.z())};
}

void AreaChooser::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (m_whole.empty())
        return painter.drawText(rect(), Qt::AlignCenter, Tr::tr("A plan of the file will be shown here."));
    if (m_plan.size() != size() * devicePixelRatioF()) {
        m_plan = QPixmap(size() * devicePixelRatioF());
        m_plan.setDevicePixelRatio(devicePixelRatioF());
        m_plan.fill(Qt::transparent);
        QPainter plan(&m_plan);
        plan.setRenderHint(QPainter::Antialiasing);
        plan.setTransform(transform());
        paintPlan(plan, m_map, 0);
    }
    painter.drawPixmap(0, 0, m_plan);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xD9, 0x4F, 0x3D));
    for (const ObjectPtr& object : std::as_const(m_map.objects))
        if (m_marked.contains(object.id())) painter.drawPolygon(transform().map(inPlan(object->outline())));
    const QRectF chosen(pixelOf(m_area.low), pixelOf(m_area.high));
    QPainterPath outside;
    outside.addRect(rect());
    outside.addRect(chosen);
    painter.fillPath(outside, QColor(24, 30, 42, 130));
    painter.setPen(QPen(QColor(255, 196, 61), 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(chosen);
}

void AreaChooser::mousePressEvent(QMouseEvent* event) {
    m_pressed = event->position();
}

void AreaChooser::mouseMoveEvent(QMouseEvent* event) {
    constexpr double leastDrag = 8; // pixels
    const QPointF drag = event->position() - m_pressed;
    if (m_whole.empty() || std::min(std::abs(drag.x()), std::abs(drag.y())) < leastDrag) return;
    m_area = boundsOf(std::array{positionAt(m_pressed), positionAt(event->position())});
    update();
}

void AreaChooser::mouseReleaseEvent(QMouseEvent*) {
    emit areaChosen();
}

} // namespace quad
