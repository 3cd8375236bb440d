#pragma once

#include "runtime/model/Project.h"

#include <QWidget>

namespace quad {

/// A plan of a map, on which a drag chooses an area.
class AreaChooser : public QWidget {
    Q_OBJECT
public:
    AreaChooser();

    void setMap(const Scene& map, const Box& whole, const Box& area);
    /// These buildings stand out.
    void setMarked(const QSet<ObjectId>& buildings);

    const Box& area() const { return m_area; }

    QPointF pixelOf(QVector3D position) const { return transform().map(QPointF(position.x(), position.z())); }

signals:
    void areaChosen();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QTransform transform() const;
    QVector3D positionAt(QPointF pixel) const;

    Scene m_map;
    Box m_whole, m_area;
    QSet<ObjectId> m_marked;
    QPixmap m_plan;
    QPointF m_pressed;
};

} // namespace quad
