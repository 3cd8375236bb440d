#include "runtime/render/Markers.h"

namespace quad {

namespace {
void paintSymbol(QPainter& painter, QPointF at, const Overlay::Marker& marker) {
    const QColor rim(20, 24, 34, 220);
    painter.setPen(QPen(rim, 1.5));
    painter.setBrush(marker.colour);
    switch (marker.symbol) {
    case Overlay::Symbol::None: break;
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
    const QFontMetricsF metrics(painter.font());
    std::vector<std::pair<QRectF, QString>> labels;
    for (const Overlay::Marker* marker : markers) {
        const auto at = camera.project(marker->position, size);
        if (!at || !QRectF({}, size).contains(*at)) continue;
        paintSymbol(painter, *at, *marker);
        if (marker->label.isEmpty()) continue;
        const QString text = metrics.elidedText(marker->label.simplified(), Qt::ElideRight, 420);
        QRectF rect(0, 0, metrics.horizontalAdvance(text) + 14, metrics.height() + 6);
        rect.moveCenter(*at - QPointF(0, marker->symbol == Overlay::Symbol::None ? 0 : rect.height() / 2 + 11));
        rect.moveLeft(std::max(2.0, std::min(rect.left(), size.width() - rect.width() - 2)));
        for (int attempt = 0; attempt < 2; ++attempt, rect.translate(0, -rect.height() - 2))
            if (std::ranges::none_of(labels, [&](const auto& other) { return other.first.intersects(rect); })) {
                labels.emplace_back(rect, text);
                break;
            }
    }
    for (const auto& [rect, text] : labels) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(24, 30, 42, 215));
        painter.drawRoundedRect(rect, 6, 6);
        painter.setPen(Qt::white);
        painter.drawText(rect, Qt::AlignCenter, text);
    }
}

} // namespace quad
