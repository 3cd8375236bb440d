#include "runtime/player/hud/Minimap.h"

#include "runtime/assets/Raster.h"

#include <QMouseEvent>
#include <QPainter>

namespace quad {

namespace {
constexpr int minimapRim = 8;
}

Minimap::Minimap(const SceneIndex& index, const Scene& scene, const Box& floor)
    : m_index(index),
      m_scene(scene), m_whole{floor.low - QVector3D(0.6F, 0, 0.6F), floor.high + QVector3D(0.6F, 1.9F, 0.6F)},
      m_shown(m_whole) {
    const QVector3D most = scene.isMap() ? QVector3D(200, 0, 150) : QVector3D(56, 0, 42);
    for (const int axis : {0, 2}) m_shown.high[axis] = std::min(m_shown.high[axis], m_shown.low[axis] + most[axis]);
    m_scale = std::min((widest - 2 * minimapRim) / m_shown.size().x(), 150 / m_shown.size().z());
    setObjectName("minimap");
    setAccessibleName(Tr::tr("Map of this place"));
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::PointingHandCursor);
    setFixedSize((QSizeF(m_shown.size().x(), m_shown.size().z()) * m_scale).toSize().expandedTo({1, 1}) +
                 QSize(2 * minimapRim, 2 * minimapRim));
}

void Minimap::setMarks(Marks marks) {
    m_marks = std::move(marks);
    const QVector3D size = m_shown.size();
    const int storey = m_scene.storeyAt(m_marks.student.position.y());
    Sheet sheet{m_whole, storey};
    bool covered = m_wanted && m_wanted->storey == storey;
    for (const int axis : {0, 2}) {
        m_shown.low[axis] = std::max(m_whole.low[axis], std::min(m_marks.student.position[axis] - size[axis] / 2,
                                                                 m_whole.high[axis] - size[axis]));
        m_shown.high[axis] = m_shown.low[axis] + size[axis];
        const auto around = [&](float share) {
            return std::pair(std::max(m_whole.low[axis], m_shown.low[axis] - size[axis] * share),
                             std::min(m_whole.high[axis], m_shown.high[axis] + size[axis] * share));
        };
        std::tie(sheet.area.low[axis], sheet.area.high[axis]) = around(0.4F);
        covered = covered && m_wanted && m_wanted->area.low[axis] <= around(0.1F).first &&
                  m_wanted->area.high[axis] >= around(0.1F).second;
    }
    if (!m_scene.storeys.isEmpty()) m_shown.high.setY(m_scene.levelOf(storey) + 1.9F);
    if (!covered) redraw(sheet);
}

void Minimap::redraw(const Sheet& sheet) {
    m_wanted = sheet;
    const Box column{{sheet.area.low.x(), -infinity, sheet.area.low.z()},
                     {sheet.area.high.x(), infinity, sheet.area.high.z()}};
    std::vector<SceneIndex::Entry> models;
    for (const SceneIndex::Entry& entry : m_index.entries())
        if (entry.shape && !entry.shown.character && !entry.object->as<FloorPlan>() && entry.bounds.meets(column) &&
            (entry.storey == sheet.storey || (entry.storey + 1 == sheet.storey && entry.object->as<Stairs>())))
            models.push_back(entry);
    const QSize pixels =
        (QSizeF(sheet.area.size().x(), sheet.area.size().z()) * m_scale * 4).toSize().expandedTo({2, 2});
    m_drawing.start(
        [models, area = sheet.area, pixels,
         ceiling = m_scene.isMap() ? infinity : m_shown.high.y()](Progress& progress) {
            QMatrix4x4 above;
            above.ortho(area.low.x(), area.high.x(), -area.high.z(), -area.low.z(), -1000, 1000);
            above.rotate(90, 1, 0, 0);
            Raster raster(pixels, above);
            for (const SceneIndex::Entry& model : models)
                if (!progress.cancelled()) raster.draw(*model.shape, model.shown.transform, ceiling);
            return raster.smoothed();
        },
        [this, sheet](const Result<QImage>& drawn) {
            m_plan = drawn.valueOrDefault();
            m_drawn = sheet;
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
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(24, 30, 42, 200));
    painter.drawRoundedRect(rect(), 12, 12);
    painter.setClipRect(rect().adjusted(minimapRim, minimapRim, -minimapRim, -minimapRim));
    painter.drawImage(QRectF(pixelOf(m_drawn.area.low), pixelOf(m_drawn.area.high)), m_plan);
    painter.setClipRect(rect().adjusted(2, 2, -2, -2));
    for (size_t i = 1; i < m_marks.way.size(); ++i) {
        const bool here = isOnStorey(m_marks.way[i - 1]);
        painter.setPen(QPen(QColor(0x12, 0x77, 0x6F), here ? 2.5 : 1.5, here ? Qt::SolidLine : Qt::DotLine));
        painter.drawLine(pixelOf(m_marks.way[i - 1]), pixelOf(m_marks.way[i]));
    }
    if (m_scene.storeys.size() > 1) {
        const QString title = m_scene.storey(m_scene.storeyAt(m_marks.student.position.y()))->title();
        const QRect plate =
            fontMetrics().boundingRect(rect().adjusted(8, 4, -8, 0), Qt::AlignLeft | Qt::AlignTop, title);
        painter.setPen(Qt::NoPen);
        painter.drawRoundedRect(plate.adjusted(-4, -1, 4, 1), 8, 8);
        painter.setPen(Qt::white);
        painter.drawText(plate, Qt::AlignLeft, title);
    }
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(QColor(0xE0, 0x9A, 0x12));
    for (const QVector3D station : m_marks.stations)
        if (isOnStorey(station))
            painter.drawRoundedRect(QRectF(pixelOf(station) - QPointF(4.5, 4.5), QSizeF(9, 9)), 2, 2);
    painter.setBrush(QColor(0xD9, 0x4F, 0x3D));
    for (const QVector3D character : m_marks.characters)
        if (isOnStorey(character)) painter.drawEllipse(pixelOf(character), 4, 4);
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
