#pragma once

#include "runtime/assets/SceneIndex.h"
#include "runtime/base/Job.h"
#include "runtime/sim/Mover.h"

#include <QWidget>

namespace quad {

/// The scene from above, with the student, the characters and the stations. Clicking it asks to go there.
class Minimap : public QWidget {
    Q_OBJECT
public:
    static constexpr int widest = 216;

    /// `floor` is the box round everywhere that can be walked on.
    Minimap(const SceneIndex& index, const Box& floor);

    struct Marks {
        Body student;
        std::vector<QVector3D> characters, stations, way;
    };

    void setMarks(Marks marks) { m_marks = std::move(marks); }

    QPointF pixelOf(QVector3D position) const;

    /// The plan is drawn in the background. This runs the event loop until it is there.
    void finishDrawing();

signals:
    void clicked(const quad::Ray& fromAbove);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    Box m_shown;
    float m_scale; ///< Pixels a metre.
    QPixmap m_plan;
    Marks m_marks;
    Job m_drawing;
};

} // namespace quad
