#include "editor/bake/tile/Footprint.h"

#include <QVarLengthArray>

namespace quad {

Footprint::Footprint(float radius, float pixel, int tilePixels)
    : m_perMetre(1 / pixel), m_radius(radius / pixel), m_tile(0, 0, tilePixels, tilePixels), m_left(size_t(tilePixels)),
      m_right(size_t(tilePixels)) {}

QRect Footprint::boundsOf(const Fragment& fragment) const {
    const Box box = fragment.bounds();
    const auto pixelAt = [&](float metres, float beyond) {
        return int(std::clamp(metres * m_perMetre + beyond + 1, 0.0F, float(m_tile.width() + 1))) - 1;
    };
    return m_tile & QRect(QPoint(pixelAt(box.low.x(), -m_radius), pixelAt(box.low.z(), -m_radius)),
                          QPoint(pixelAt(box.high.x(), m_radius), pixelAt(box.high.z(), m_radius)));
}

void Footprint::sweep(QVector2D from, QVector2D to, float side, const QRect& bounds) {
    if (from.y() > to.y()) std::swap(from, to);
    const int first = std::max(int(from.y() - m_radius + margin) - int(margin), bounds.top()),
              end = std::min(int(to.y() + m_radius + margin) - int(margin), bounds.bottom() + 1);
    const float start = from.x() * side, near = from.y() - 1, run = to.x() * side - start,
                depth = std::max(to.y() - from.y(), 1e-4F), square = m_radius * m_radius;
    // In each row the circle that reaches furthest has its centre this far behind, or else at an end of the line.
    const float lag = -m_radius * run / std::sqrt(run * run + depth * depth), slope = run / depth;
    float* ends = side > 0 ? m_right.data() : m_left.data();
    for (int z = first; z < end; ++z) {
        const float row = float(z) - near, centre = std::min(std::max(row - lag, 0.0F), depth);
        ends[z] = std::max(ends[z], start + slope * centre +
                                        std::sqrt(std::max(square - (row - centre) * (row - centre), 0.0F)));
    }
}

void Footprint::draw(const Fragment& fragment, const QRect& bounds) {
    // Moved so that the middle of pixel n lies just off n + 1.
    constexpr QVector2D shift(0.5013F, 0.5007F);
    QVarLengthArray<QVector2D, 10> points;
    for (const QVector3D corner : fragment.corners())
        points.append(QVector2D(corner.x(), corner.z()) * m_perMetre + shift);
    std::fill_n(&m_left[bounds.top()], bounds.height(), -2 * margin);
    std::fill_n(&m_right[bounds.top()], bounds.height(), -margin);
    float area = 0;
    for (qsizetype i = 2; i < points.size(); ++i) {
        const QVector2D a = points[i - 1] - points[0], b = points[i] - points[0];
        area += a.x() * b.y() - a.y() * b.x();
    }
    const auto furthestFrom = [&](QVector2D point) {
        return *std::ranges::max_element(points, {}, [&](QVector2D other) { return (other - point).lengthSquared(); });
    };
    const QVector2D one = furthestFrom(points[0]), other = furthestFrom(one);
    if (constexpr float thinnest = 0.1F; area * area <= thinnest * thinnest * (other - one).lengthSquared()) {
        for (const float side : {-1.0F, 1.0F}) sweep(one, other, side, bounds);
        return;
    }
    for (qsizetype i = 0, before = points.size() - 1; i < points.size(); before = i++)
        sweep(points[before], points[i], (points[i].y() > points[before].y()) == (area > 0) ? 1 : -1, bounds);
}

} // namespace quad
