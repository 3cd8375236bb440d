#pragma once

#include "runtime/base/Camera.h"
#include "runtime/render/Drawables.h"

#include <QImage>
#include <QPainter>

namespace quad {

/// The outline of some models on screen. It is traced on the CPU, and again only when they or the camera move.
class Silhouette {
public:
    /// True if anything is or was outlined.
    bool set(std::vector<Placement> placements, const QColor& colour);
    void paint(QPainter& painter, const Camera& camera, QSize size);

private:
    void trace();

    std::vector<Placement> m_placements;
    QColor m_colour;
    Camera m_camera;
    QSize m_size;
    QImage m_outline;
    QPoint m_corner;
};

} // namespace quad
