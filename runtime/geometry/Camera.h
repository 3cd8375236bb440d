#pragma once

#include "runtime/geometry/Geometry.h"

#include <QPointF>
#include <QSizeF>

namespace quad {

/// Orbits a target. Angles are degrees.
struct Camera {
    QVector3D target;
    float heading = 25; ///< Of the eye, seen from the target.
    float pitch = 35;
    float distance = 20;
    float fieldOfView = 40; ///< Vertical.

    bool operator==(const Camera&) const = default;

    QVector3D backward() const { return facing(heading) * std::cos(radians(pitch)) + up * std::sin(radians(pitch)); }

    QVector3D right() const { return facing(heading + 90); }

    QVector3D upward() const { return cross(backward(), right()); }

    QVector3D eye() const { return target + backward() * distance; }

    QMatrix4x4 viewProjection(QSizeF size) const;

    Ray rayAt(QPointF pixel, QSizeF size) const;
    /// Nothing for a point behind the camera.
    std::optional<QPointF> project(QVector3D point, QSizeF size) const;
    float metresPerPixel(QVector3D at, QSizeF size) const;

    void orbit(QPointF pixels, float lowestPitch = -20);
    /// Moves so that the box just fills the view.
    void frame(const Box& box, QSizeF size);
};

} // namespace quad
