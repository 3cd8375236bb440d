#pragma once

#include "runtime/lesson/PathStudy.h"

#include <QPainter>

namespace quad {

/// Draws a navmesh, and overlays on it, from straight above and without OpenGL.
class PlanPainter {
public:
    /// Fits the walkable floor into `place`.
    PlanPainter(NavMeshPtr mesh, const QRectF& place);

    QPointF project(QVector3D point) const { return m_toPixels.map(QPointF(point.x(), point.z())); }

    /// The highest floor under a pixel.
    std::optional<QVector3D> floorAt(QPointF pixel) const;

    void paintFloor(QPainter& painter, bool withPolygons = true) const;
    /// Labels use the painter's font, and are left out where they would cover another.
    void paint(QPainter& painter, const Overlay& overlay) const;

    static constexpr QRgb backdrop = 0x232A36;

private:
    QPolygonF outlineOf(int polygon) const;

    NavMeshPtr m_mesh;
    QTransform m_toPixels;
    std::vector<int> m_lowestFirst;
};

} // namespace quad
