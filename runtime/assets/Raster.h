#pragma once

#include "runtime/assets/Shape.h"

#include <QImage>

#include <map>

namespace quad {

/// Draws flat-shaded models into an image on the CPU, for pictures that are wanted on any thread and without OpenGL.
class Raster {
public:
    Raster(QSize size, const QMatrix4x4& viewProjection);
    /// Triangles wholly above `ceiling` are left out.
    void draw(const Shape& shape, const QMatrix4x4& transform = {}, float ceiling = infinity);

    /// At half the size, which smooths the edges. Transparent where nothing was drawn.
    QImage smoothed() const {
        return m_image.scaled(m_image.size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }

private:
    void fill(const std::array<QVector3D, 3>& at, float area, QRgb colour);

    QImage m_image;
    QMatrix4x4 m_projection;
    std::vector<float> m_depths;
    size_t m_budget = 1'000'000; ///< Triangles.
};

} // namespace quad
