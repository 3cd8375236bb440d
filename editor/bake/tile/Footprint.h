#pragma once

#include "editor/bake/tile/Fragment.h"

#include <QRect>
#include <QVector2D>

#include <vector>

namespace quad {

/// The pixels of a tile whose middles lie within a radius of a fragment, seen from above.
class Footprint {
public:
    struct Run {
        int first, end;
    };

    Footprint(float radius, float pixel, int tilePixels);

    /// No pixel of the footprint lies outside it.
    QRect boundsOf(const Fragment& fragment) const;
    void draw(const Fragment& fragment, const QRect& bounds);

    /// Of the last that was drawn, in a row within its bounds. It may be empty, or reach beyond the tile.
    Run runIn(int z) const { return {int(margin - m_left[z]) - int(margin), int(m_right[z] + margin) - int(margin)}; }

private:
    static constexpr float margin = 4096; // pixels; it lets int() round down

    /// Widens the runs to the right of the circle's sweep along a line if `side` is 1, and to its left if it is -1.
    void sweep(QVector2D from, QVector2D to, float side, const QRect& bounds);

    float m_perMetre, m_radius;
    QRect m_tile;
    std::vector<float> m_left, m_right; ///< The left ends are negated.
};

} // namespace quad
