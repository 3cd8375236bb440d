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
    Run runIn(int z) const { return {int(m_left[z] + margin) - int(margin), int(m_right[z] + margin) - int(margin)}; }

private:
    static constexpr float margin = 4096; // pixels; it lets int() round down

    void addEdge(QVector2D from, QVector2D to, const QRect& bounds);

    float m_perMetre, m_reach;
    QRect m_tile;
    std::vector<QVector2D> m_normals, m_corners; ///< Of a polygon round the circle. Side i ends at corner i.
    std::vector<float> m_left, m_right;
};

} // namespace quad
