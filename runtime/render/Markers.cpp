#include "runtime/render/Markers.h"

namespace quad {

namespace {
void paintSymbol(QPainter& painter, QPointF at, const Overlay::Marker& marker) {
    const QColor rim(20, 24, 34, 220);
    painter.setPen(QPen(rim, 1.5));
    painter.setBrush(marker.colour);
    switch (marker.symbol) {
    case Overlay::Symbol::None:
    case Overlay::Symbol::Tag: break;
    case Overlay::Symbol::Plus:
        painter.drawEllipse(at, 6, 6);
        painter.drawLine(at - QPointF(3, 0), at + QPointF(3, 0));
        painter.drawLine(at - QPointF(0, 3), at + QPointF(0, 3));
        break;
    case Overlay::Symbol::Arrows:
        painter.drawEllipse(at, 10, 10);
        for (const QPointF way : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
            const QPointF across(way.y() * 2.2, way.x() * 2.2);
            painter.drawLine(at, at + way * 7);
            painter.drawPolyline(QPolygonF({at + way * 4.8 + across, at + way * 7, at + way * 4.8 - across}));
        }
        break;
    case Overlay::Symbol::Turn:
        painter.drawEllipse(at, 9, 9);
        painter.drawArc(QRectF(at - QPointF(4.5, 4.5), QSizeF(9, 9)), 40 * 16, 280 * 16);
        painter.drawPolyline(QPolygonF({at + QPointF(4.5, -5.5), at + QPointF(4.5, -2), at + QPointF(1, -2)}));
        break;
    case Overlay::Symbol::Door:
        painter.drawRoundedRect(QRectF(at - QPointF(6, 10), QSizeF(12, 20)), 1.5, 1.5);
        painter.drawEllipse(at + QPointF(2.5, 1), 0.8, 0.8);
        break;
    case Overlay::Symbol::Window:
        painter.drawRect(QRectF(at - QPointF(8, 7), QSizeF(16, 14)));
        painter.drawLine(at - QPointF(8, 0), at + QPointF(8, 0));
        painter.drawLine(at - QPointF(0, 7), at + QPointF(0, 7));
        break;
    case Overlay::Symbol::Dot: painter.drawEllipse(at, 6.5, 6.5); break;
    case Overlay::Symbol::Square: painter.drawRoundedRect(QRectF(at - QPointF(6, 6), QSizeF(12, 12)), 2, 2); break;
    case Overlay::Symbol::Diamond:
        painter.drawPolygon(
            QPolygonF({at + QPointF(0, -9), at + QPointF(8, 0), at + QPointF(0, 9), at + QPointF(-8, 0)}));
        break;
    case Overlay::Symbol::Cross:
        for (const QPen& pen :
             {QPen(rim, 6, Qt::SolidLine, Qt::RoundCap), QPen(marker.colour, 3.5, Qt::SolidLine, Qt::RoundCap)}) {
            painter.setPen(pen);
            painter.drawLine(at + QPointF(-6, -6), at + QPointF(6, 6));
            painter.drawLine(at + QPointF(-6, 6), at + QPointF(6, -6));
        }
    }
}
} // namespace

void paintMarkers(QPainter& painter, const std::vector<const Overlay::Marker*>& markers, const Camera& camera,
                  QSize size) {
    painter.setRenderHint(QPainter::Antialiasing);

    struct Label {
        QRectF rect;
        QString text;
        const Overlay::Marker* marker;
    };

    const QFont normal = painter.font();
    QFont small = normal;
    small.setPixelSize(qRound(0.8 * painter.fontInfo().pixelSize()));
    const auto isTag = [](const Overlay::Marker* marker) { return marker->symbol == Overlay::Symbol::Tag; };
    std::vector<Label> labels;
    for (const Overlay::Marker* marker : markers) {
        const auto at = camera.project(marker->position + facing(camera.heading) * marker->ring, size);
        if (!at || !QRectF({}, size).contains(*at)) continue;
        paintSymbol(painter, *at, *marker);
        if (marker->label.isEmpty()) continue;
        const QFontMetricsF metrics(isTag(marker) ? small : normal);
        const QString text = metrics.elidedText(marker->label.simplified(), Qt::ElideRight, 420);
        QRectF rect(0, 0, metrics.horizontalAdvance(text) + (isTag(marker) ? 8 : 14),
                    metrics.height() + (isTag(marker) ? 2 : 6));
        rect.moveCenter(
            *at - QPointF(0, marker->symbol == Overlay::Symbol::None || isTag(marker) ? 0 : rect.height() / 2 + 11));
        if (marker->ring > 0) rect.moveTop(at->y() + 2);
        const double shift = (marker->ring > 0 ? 1 : -1) * (rect.height() + 2);
        rect.moveLeft(std::max(2.0, std::min(rect.left(), size.width() - rect.width() - 2)));
        for (int attempt = 0; attempt < (marker->ring > 0 ? 4 : 2); ++attempt, rect.translate(0, shift))
            if (std::ranges::none_of(labels, [&](const Label& other) { return other.rect.intersects(rect); })) {
                labels.push_back({rect, text, marker});
                break;
            }
    }
    for (const Label& label : labels) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(24, 30, 42, 215));
        painter.drawRoundedRect(label.rect, 6, 6);
        painter.setFont(isTag(label.marker) ? small : normal);
        painter.setPen(isTag(label.marker) ? label.marker->colour.lighter(140) : QColor(Qt::white));
        painter.drawText(label.rect, Qt::AlignCenter, label.text);
    }
    painter.setFont(normal);
}

} // namespace quad
