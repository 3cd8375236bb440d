#include "runtime/lesson/PlanPainter.h"

#include "runtime/lesson/NavOverlay.h"

namespace quad {

PlanPainter::PlanPainter(NavMeshPtr mesh, const QRectF& place) : m_mesh(std::move(mesh)) {
    QRectF floor;
    for (int i = 0; i < m_mesh->polygonCount(); ++i) {
        if (!m_mesh->kept(i)) continue;
        m_lowestFirst.push_back(i);
        floor |= outlineOf(i).boundingRect();
    }
    std::ranges::sort(m_lowestFirst, {}, [this](int i) { return m_mesh->heightAt(i, m_mesh->centreOf(i)); });
    const qreal scale = floor.isEmpty() ? 1 : std::min(place.width() / floor.width(), place.height() / floor.height());
    m_toPixels.translate(place.center().x(), place.center().y())
        .scale(scale, scale)
        .translate(-floor.center().x(), -floor.center().y());
}

QPolygonF PlanPainter::outlineOf(int polygon) const {
    QPolygonF outline;
    for (const NavMesh::Edge& edge : m_mesh->edgesOf(polygon)) outline << project(m_mesh->positionOf(edge.from, 0));
    return outline;
}

std::optional<QVector3D> PlanPainter::floorAt(QPointF pixel) const {
    const QPointF at = m_toPixels.inverted().map(pixel);
    for (auto polygon = m_lowestFirst.rbegin(); polygon != m_lowestFirst.rend(); ++polygon)
        if (outlineOf(*polygon).containsPoint(pixel, Qt::OddEvenFill))
            return m_mesh->pointAt(*polygon, m_mesh->planOf({float(at.x()), 0, float(at.y())})).position;
    return {};
}

void PlanPainter::paintFloor(QPainter& painter, bool withPolygons) const {
    const QColor floor(0x3F, 0x6F, 0x86);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const int polygon : m_lowestFirst) {
        painter.setPen(QPen(withPolygons ? QColor(0x74, 0xA3, 0xB8) : floor, 1));
        painter.setBrush(floor);
        painter.drawPolygon(outlineOf(polygon));
        painter.setPen(QPen(QColor(0xD8, 0xE6, 0xEC), 2, Qt::SolidLine, Qt::RoundCap));
        for (const NavMesh::Edge& edge : m_mesh->edgesOf(polygon))
            if (edge.isWall())
                painter.drawLine(project(m_mesh->positionOf(edge.from, 0)), project(m_mesh->positionOf(edge.to, 0)));
    }
}

void PlanPainter::paint(QPainter& painter, const Overlay& overlay) const {
    // Smoothed triangles would show their seams.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    for (size_t i = 0; i + 2 < overlay.triangles.size(); i += 3) {
        const Overlay::Corner* corners = &overlay.triangles[i];
        painter.setBrush(corners->colour);
        painter.drawPolygon(
            QPolygonF({project(corners[0].position), project(corners[1].position), project(corners[2].position)}));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto* lines : {&overlay.lines, &overlay.topLines})
        for (const Overlay::Line& line : *lines) {
            painter.setPen(QPen(line.colour, line.width, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(project(line.from), project(line.to));
        }
    for (const Overlay::Marker& marker : overlay.markers) {
        using Symbol = Overlay::Symbol;
        const QPointF at = project(marker.position);
        painter.setPen(QPen(QColor(backdrop), 1.5));
        painter.setBrush(withAlpha(marker.colour, 255));
        if (marker.symbol == Symbol::Dot) painter.drawEllipse(at, 6, 6);
        if (marker.symbol == Symbol::Square) painter.drawRect(QRectF(at - QPointF(5, 5), QSizeF(10, 10)));
        if (marker.symbol == Symbol::Diamond)
            painter.drawPolygon(QPolygonF({{0, -8}, {8, 0}, {0, 8}, {-8, 0}}).translated(at));
        painter.setPen(QPen(marker.colour, 2.5));
        if (marker.symbol == Symbol::Cross)
            for (const qreal side : {-5, 5}) painter.drawLine(at - QPointF(side, 5), at + QPointF(side, 5));
    }
    std::vector<QRectF> taken;
    for (const Overlay::Marker& marker : overlay.markers) {
        QRectF label(QPointF(), painter.fontMetrics().size(Qt::TextSingleLine, marker.label) + QSize(10, 2));
        label.moveCenter(project(marker.position) - QPointF(0, label.height() / 2 + 9));
        if (marker.label.isEmpty() ||
            std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(label); }))
            continue;
        taken.push_back(label);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(16, 20, 28, 220));
        painter.drawRoundedRect(label, 5, 5);
        painter.setPen(Qt::white);
        painter.drawText(label, Qt::AlignCenter, marker.label);
    }
}

} // namespace quad
