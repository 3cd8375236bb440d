#pragma once

#include "runtime/assets/SceneIndex.h"
#include "runtime/base/Job.h"
#include "runtime/sim/Mover.h"

#include <QWidget>

namespace quad {

/// The student's storey from above, with the student, the characters and the stations. Clicking it asks to go there.
class Minimap : public QWidget {
    Q_OBJECT
public:
    static constexpr int widest = 216;

    /// `floor` is the box round everywhere that can be walked on. Of a large one, it shows the part round the student.
    Minimap(const SceneIndex& index, const Scene& scene, const Box& floor);

    struct Marks {
        Body student;
        std::vector<QVector3D> characters, stations, way;
    };

    void setMarks(Marks marks);

    QPointF pixelOf(QVector3D position) const;

    /// The plan is drawn in the background. This runs the event loop until it is there.
    void finishDrawing();

signals:
    void clicked(const quad::Ray& fromAbove);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// Of what is in the picture, or is being drawn into it.
    struct Sheet {
        Box area;
        int storey = 0;
    };

    void redraw(const Sheet& sheet);

    bool isOnStorey(QVector3D position) const {
        return m_scene.storeyAt(position.y()) == m_scene.storeyAt(m_marks.student.position.y());
    }

    const SceneIndex& m_index;
    const Scene& m_scene;
    Box m_whole, m_shown;
    float m_scale; ///< Pixels a metre.
    std::optional<Sheet> m_wanted;
    Sheet m_drawn;
    QImage m_plan;
    Marks m_marks;
    Job m_drawing;
};

} // namespace quad
