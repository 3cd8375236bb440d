#pragma once

#include "runtime/geometry/Geometry.h"

#include <QColor>

#include <span>
#include <vector>

namespace quad {

/// Marks drawn over a scene, as plain values. Widths and sizes are in device-independent pixels.
struct Overlay {
    struct Corner {
        QVector3D position;
        QColor colour;
    };

    struct Line {
        QVector3D from, to;
        QColor colour;
        float width = 2;
    };

    /// A tag is a small label in its colour.
    enum class Symbol { None, Dot, Diamond, Square, Cross, Plus, Tag, Arrows, Turn, Door, Window };

    struct Marker {
        QVector3D position;
        QColor colour;
        Symbol symbol = Symbol::Dot;
        QString label;
        float ring = 0; ///< Metres. A tag hangs from the near side of a ring this wide, clear of what stands in it.
    };

    std::vector<Corner> triangles; ///< Three at a time. Hidden by what is in front, as `lines` are.
    std::vector<Line> lines;
    std::vector<Line> topLines; ///< Always visible, as `markers` are.
    std::vector<Marker> markers;

    /// Removes whatever lies wholly outside these heights.
    void keepBetween(float low, float high);
    /// A convex polygon.
    void fill(std::span<const QVector3D> corners, const QColor& colour);
    /// Top lines with a dark rim, legible on any floor. `dash` is in metres; 0 is unbroken.
    void stroke(std::span<const QVector3D> points, const QColor& colour, float width = 2.5F, float dash = 0);
    void ring(QVector3D centre, float radius, const QColor& colour, float width = 2.5F);
    void arrow(QVector3D from, QVector3D to, const QColor& colour, float width = 3);
    void box(const Box& box, const QMatrix4x4& transform, const QColor& colour, float width = 1.5F);
};

inline QColor withAlpha(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

} // namespace quad
