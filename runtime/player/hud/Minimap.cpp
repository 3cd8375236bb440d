#include "runtime/player/hud/Minimap.h"

#include "runtime/assets/Raster.h"

#include <QMouseEvent>
#include <QPainter>

namespace quad {

namespace {
constexpr int minimapRim = 8;
}

Minimap::Minimap(const SceneIndex& index, const Box& floor)
    : m_shown{floor.low - QVector3D(0.6F, 0, 0.6F), floor.high + QVector3D(0.6F, 1.9F, 0.6F)},
      m_scale(std::min((widest - 2 * minimapRim) / m_shown.size().x(), 150 / m_shown.size().z())) {
    setObjectName("minimap");
    setAccessibleName(Tr::tr("Map of this place"));
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::PointingHandCursor);
    const QSize inner = (QSizeF(m_shown.size().x(), m_shown.size().z()) * m_scale).toSize().expandedTo({1, 1});
    setFixedSize(inner + QSize(2 * minimapRim, 2 * minimapRim));
    std::vector<SceneIndex::Entry> models;
    for (const SceneIndex::Entry& entry : index.entries())
        if (entry.shape && !entry.shown.character) models.push_back(entry);
    m_drawing.start(
        [models, shown = m_shown, pixels = inner * 4](Progress& progress) {
            QMatrix4x4 above;
            above.ortho(shown.low.x(), shown.high.x(), -shown.high.z(), -shown.low.z(), -1000, 1000);
            above.rotate(90, 1, 0, 0);
            Raster raster(pixels, above);
            for (const SceneIndex::Entry& model : models)
                if (!progress.cancelled()) raster.draw(*model.shape, model.shown.transform, shown.high.y());
            return raster.smoothed();
        },
        [this](const Result<QImage>& drawn) {
            if (!drawn) return;
            const QImage& plan = *drawn;
            const qreal density = devicePixelRatioF();
            m_plan = QPixmap(size() * density);
            m_plan.setDevicePixelRatio(density);
            m_plan.fill(Qt::transparent);
            QPainter painter(&m_plan);
            painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(24, 30, 42, 200));
            painter.drawRoundedRect(rect(), 12, 12);
            painter.drawImage(rect().adjusted(minimapRim, minimapRim, -minimapRim, -minimapRim), plan);
        });
}

void Minimap::finishDrawing() {
    while (m_drawing.running())
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
}

QPointF Minimap::pixelOf(QVector3D position) const {
    return QPointF(position.x() - m_shown.low.x(), position.z() - m_shown.low.z()) * m_scale +
           QPointF(minimapRim, minimapRim);
}

void Minimap::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_plan);
    painter.setRenderHint(QPainter::Antialiasing);
    QPolygonF way;
    for (const QVector3D point : m_marks.way) way << pixelOf(point);
    painter.setPen(QPen(QColor(0x12, 0x77, 0x6F), 2));
    painter.drawPolyline(way);
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(QColor(0xE0, 0x9A, 0x12));
    for (const QVector3D station : m_marks.stations)
        painter.drawRoundedRect(QRectF(pixelOf(station) - QPointF(4.5, 4.5), QSizeF(9, 9)), 2, 2);
    painter.setBrush(QColor(0xD9, 0x4F, 0x3D));
    for (const QVector3D character : m_marks.characters) painter.drawEllipse(pixelOf(character), 4, 4);
    painter.translate(pixelOf(m_marks.student.position));
    painter.rotate(-m_marks.student.heading);
    painter.setBrush(QColor(0x12, 0x77, 0x6F));
    painter.drawPolygon(QPolygonF({{0, 9}, {-6, -6}, {0, -2.5}, {6, -6}}));
}

void Minimap::mousePressEvent(QMouseEvent* event) {
    const QPointF metres = (event->position() - QPointF(minimapRim, minimapRim)) / m_scale;
    emit clicked({{m_shown.low.x() + float(metres.x()), m_shown.high.y(), m_shown.low.z() + float(metres.y())}, -up});
}

} // namespace quad
