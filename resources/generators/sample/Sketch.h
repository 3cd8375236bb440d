#pragma once

#include "resources/generators/sample/Hall.h"

#include <QPainter>

namespace quad {

/// The product's palette, with the meanings that the Path Lab gives to colours.
namespace hue {
constexpr QColor paper{0xFA, 0xF6, 0xEE}, ink{0x2B, 0x2D, 0x38}, slate{0x55, 0x60, 0x6E}, accent{0x12, 0x77, 0x6F},
    margin{0xF1, 0xE3, 0xC8}, floor{0xE2, 0xF3, 0xF0}, seam{0x8D, 0xBD, 0xB0}, corridor{0xFF, 0xE9, 0xB0},
    portal{0x8A, 0x5A, 0x3C}, closed{0xA9, 0xB2, 0xC0}, open{0xB4, 0xDC, 0x8E}, current{0xF2, 0xBC, 0x4E},
    taut{0xEE, 0x7B, 0x62}, centres{0xA8, 0x3E, 0x8C}, grid{0x3B, 0x85, 0x62}, left{0xC8, 0x37, 0x37},
    right{0x2F, 0x62, 0xC9}, white{0xFF, 0xFF, 0xFF};
}

QFont inter(int pixels, bool bold = false);

/// Draws the hall from above, in layers. Places are in metres; marks and letters keep one size in pixels.
class Sketch {
public:
    /// Fits `part` of the hall into `place`.
    Sketch(QPainter& painter, const Hall& hall, const QRectF& place, const QRectF& part = Hall::floor);
    ~Sketch();
    Q_DISABLE_COPY_MOVE(Sketch)

    void shape(const QPolygonF& outline, const QColor& fill, const QColor& rim = Qt::transparent);
    /// `share` is how much of its length is drawn.
    void line(const QPolygonF& points, const QColor& colour, qreal width, Qt::PenStyle style = Qt::SolidLine,
              qreal share = 1);
    void path(const std::vector<QVector3D>& points, const QColor& colour, qreal share = 1,
              Qt::PenStyle style = Qt::SolidLine);
    void dot(QPointF at, const QColor& colour, qreal radius = 5);
    void ring(QPointF at, qreal metres, const QColor& colour, Qt::PenStyle style);
    void text(QPointF at, const QString& words, const QColor& colour = hue::ink);
    /// Words on a pill, `lift` pixels above the place.
    void tag(QPointF at, const QString& words, const QColor& colour = hue::ink, qreal lift = 0);

    void room(bool withPolygons = true);
    void names();
    void ends(const PathStudy& trip);
    void gridSearch(qreal share);
    void corridor(const PathStudy& trip);
    void portalNumbers();
    void search(int turn);
    void funnel(int step);
    void patrol(int tick);

private:
    QPainter& m_painter;
    const Hall& m_hall;
    QTransform m_toPixels;
    QRectF m_frame;
};

} // namespace quad
