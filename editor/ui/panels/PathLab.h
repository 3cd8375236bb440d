#pragma once

#include "editor/tools/DrawTools.h"
#include "editor/ui/panels/RoutePanel.h"
#include "editor/ui/shell/LiveBake.h"
#include "runtime/lesson/PathLesson.h"

#include <QComboBox>
#include <QSlider>
#include <QToolButton>
#include <QTreeWidget>

namespace quad {

/// Compares the path methods on one trip, and replays A* and the funnel step by step.
class PathLab : public QWidget {
    Q_OBJECT
public:
    PathLab(Workspace& workspace, LiveBake& bake, LiveCheck& check, SceneView& view);

    const PathEnds& ends() const { return m_ends; }

    void setEnds(const PathEnds& ends);

    /// Null until both ends are set and worked out.
    const PathStudy* study() const { return m_study.get(); }

protected:
    void showEvent(QShowEvent*) override { draw(); }

    void hideEvent(QHideEvent*) override { draw(); }

private:
    QLayout* makeLessonControls();

    NavMeshPtr meshToStudy() const { return m_avoidStairs ? m_bake.state().stepFree : m_bake.state().mesh; }

    const std::shared_ptr<const BakeInput>& inputToStudy() const {
        return m_avoidStairs ? m_bake.state().stepFreeInput : m_bake.state().input;
    }

    void restudy();
    void explain();
    void showResults();
    void draw();
    std::optional<Lesson> lesson() const;
    void setPlaying(bool playing);

    LiveBake& m_bake;
    Viewport& m_view;
    PathEnds m_ends;
    NavMeshPtr m_mesh;
    std::shared_ptr<const PathStudy> m_study;
    std::optional<Bottleneck> m_cause;
    std::optional<QVector3D> m_nearest;
    std::shared_ptr<Diagnoser> m_diagnoser = std::make_shared<Diagnoser>();
    bool m_stale = false, m_avoidStairs = false;
    QLabel *m_verdict, *m_sentence, *m_place;
    QTreeWidget* m_table;
    QComboBox* m_lesson;
    QSlider* m_step;
    QWidget* m_transport;
    QToolButton* m_play;
    QTimer m_autoplay;
    Job m_studying, m_explaining;
};

} // namespace quad
