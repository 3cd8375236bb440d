#include "editor/bake/tile/Footprint.h"

#include <QVarLengthArray>

namespace quad {

Footprint::Footprint(float radius, float pixel, int tilePixels)
    : m_perMetre(1 / pixel), m_tile(0, 0, tilePixels, tilePixels), m_left(size_t(tilePixels)), m_right(size_t(tilePixels)) {
    constexpr float bulge = 0.2F; // pixels by which a corner may stand out from the circle
    const float inner = radius * m_perMetre;
    const int sides = 4 * int(std::ceil(pi / std::acos(inner / (inner + bulge)) / 4));
    const float step = 2 * pi / float(sides);
    m_reach = inner / std::cos(step / 2);
    for (int i = 0; i < sides; ++i) {
        const float angle = step * float(i);
        m_normals.emplace_back(std::cos(angle), std::sin(angle));
        m_corners.push_back(QVector2D(std::cos(angle + step / 2), std::sin(angle + step / 2)) * m_reach);
    }
}

QRect Footprint::boundsOf(const Fragment& fragment) const {
    const Box box = fragment.bounds();
    const auto pixelAt = [&](float metres, float beyond) {
        return int(std::clamp(metres * m_perMetre + beyond + 1, 0.0F, float(m_tile.width() + 1))) - 1;
    };
    return m_tile & QRect(QPoint(pixelAt(box.low.x(), -m_reach), pixelAt(box.low.z(), -m_reach)),
                          QPoint(pixelAt(box.high.x(), m_reach), pixelAt(box.high.z(), m_reach)));
}

inline void Footprint::addEdge(QVector2D from, QVector2D to, const QRect& bounds) {
    if (from.y() > to.y()) std::swap(from, to);
    const int first = std::max(int(from.y() + margin) - int(margin), bounds.top()),
              end = std::min(int(to.y() + margin) - int(margin), bounds.bottom() + 1);
    if (first >= end) return;
    const float slope = (to.x() - from.x()) / (to.y() - from.y());
    for (int z = first; z < end; ++z) {
        const float x = from.x() + slope * std::clamp(float(z + 1) - from.y(), 0.0F, to.y() - from.y());
        m_left[z] = std::min(m_left[z], x);
        m_right[z] = std::max(m_right[z], x);
    }
}

/// Walks round the sum of the fragment and the polygon that stands for the circle.
void Footprint::draw(const Fragment& fragment, const QRect& bounds) {
    // Moved so that the middle of pixel n lies just off n + 1.
    constexpr QVector2D shift(0.5013F, 0.5007F);
    QVarLengthArray<QVector2D, 10> points;
    for (const QVector3D corner : fragment.corners()) points.append(QVector2D(corner.x(), corner.z()) * m_perMetre + shift);
    float area = 0;
    for (qsizetype i = 2; i < points.size(); ++i) {
        const QVector2D a = points[i - 1] - points[0], b = points[i] - points[0];
        area += a.x() * b.y() - a.y() * b.x();
    }
    if (area < 0) std::ranges::reverse(points);
    const auto furthestTowards = [&](QVector2D normal) {
        return std::ranges::max_element(points, {}, [&](QVector2D p) { return QVector2D::dotProduct(p, normal); });
    };

    std::fill_n(&m_left[bounds.top()], bounds.height(), 2 * margin);
    std::fill_n(&m_right[bounds.top()], bounds.height(), -margin);
    auto point = furthestTowards(m_normals.back());
    QVector2D at = *point + m_corners.back();
    const auto lineTo = [&](QVector2D next) { addEdge(std::exchange(at, next), next, bounds); };
    for (size_t side = 0, before = m_corners.size() - 1; side < m_corners.size(); before = side++) {
        for (const auto target = furthestTowards(m_normals[side]); point != target;) {
            if (++point == points.end()) point = points.begin();
            lineTo(*point + m_corners[before]);
        }
        lineTo(*point + m_corners[side]);
    }
}

} // namespace quad
