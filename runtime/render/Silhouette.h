#pragma once

#include "runtime/geometry/Camera.h"
#include "runtime/render/Drawables.h"

#include <QImage>
#include <QPainter>

namespace quad {

/// The outline of some models on screen. It is traced on the CPU, and again only when they or the camera move.
class Silhouette {
public:
    /// True if anything is or was outlined.
    bool set(std::vector<Placement> placements, const QColor& colour);
    /// The outline is left out where one of `people` stands in front of it.
    void paint(QPainter& painter, const Camera& camera, QSize size, const std::vector<Actor>& people = {});

private:
    void trace();
    bool standsInFront(const Actor& person) const;
    /// Clears the pixels of `outline` that a person covers.
    void cover(const Actor& person, QImage& outline) const;

    std::vector<Placement> m_placements;
    QColor m_colour;
    Camera m_camera;
    QSize m_size;
    QImage m_outline;
    QPoint m_corner;
};

} // namespace quad
