#pragma once

#include "runtime/assets/Seabed.h"
#include "runtime/geometry/Camera.h"
#include "runtime/model/Project.h"
#include "runtime/render/Drawables.h"
#include "runtime/render/Silhouette.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace quad {

/// A 3D view that is an ordinary widget: children, grab() and input all work. It draws only when something changed.
class Viewport : public QWidget {
    Q_OBJECT
public:
    explicit Viewport(QWidget* parent = nullptr);
    ~Viewport() override;

    const Camera& camera() const { return m_camera; }

    void setCamera(const Camera& camera);
    void setEnvironment(const Environment& environment);

    Quality quality() const { return m_quality; }

    void setQuality(Quality quality);

    /// Overrides the quality, for comparison in benchmarks.
    void setEffort(const std::optional<Effort>& effort) { m_effort = effort; }

    /// `batch` is off only for comparison in benchmarks.
    void setPlacements(const std::vector<Placement>& placements, bool batch = true);
    void setActors(const std::vector<Actor>& actors);
    /// What the sea is shallow over. It is drawn wherever the environment has one.
    void setSeabed(const Seabed& seabed);
    void setPeephole(const Peephole& peephole);

    const Peephole& peephole() const { return m_peephole; }

    void setFence(const std::optional<Fence>& fence);
    /// Traces the outline of these models, over whatever hides them except people.
    void setOutlined(std::vector<Placement> placements, const QColor& colour);
    /// Layers from 0 up; higher ones are drawn later.
    void setOverlay(int layer, const Overlay& overlay);
    /// While on, frames are drawn without pause and advancing() is emitted before each.
    void setAnimating(bool animating);

    /// Stops the waves and the fence's stripes.
    void setStill(bool still) { m_still = still; }

    Ray rayAt(QPointF pixel) const { return m_camera.rayAt(pixel, size()); }

    std::optional<QPointF> project(QVector3D point) const { return m_camera.project(point, size()); }

    /// The camera of the picture on screen, which lags camera() by a frame. Labels are placed with it.
    Camera shownCamera() const;

    /// Draws until the picture shows the present state, and returns it. Null without OpenGL.
    QImage renderNow();
    /// Draws exactly one frame.
    void drawFrame();

    bool idle() const { return !m_tick.isActive() && !m_rest.isActive(); }

    int batchesDrawn() const { return m_batchesDrawn; }

    float renderScale() const;

signals:
    void advancing(float seconds);
    void frameShown();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Content;
    void changed(int frames = 1);
    void tick();
    void fitShadows();

    std::unique_ptr<Content> m_content;
    Camera m_camera;
    Environment m_environment;
    Peephole m_peephole;
    Quality m_quality = Quality::Auto;
    std::map<int, std::vector<Overlay::Marker>> m_markers;
    QTimer m_tick, m_rest;
    QElapsedTimer m_clock;
    bool m_animating = false;
    bool m_resting = false; ///< Nothing has moved for a moment, so Auto can afford its best picture.
    bool m_shown = false, m_still = false;
    quint64 m_drawn = 0, m_wanted = 0; ///< Frame numbers.
    int m_shadowFrames = 0;
    float m_time = 0;
    std::optional<Effort> m_effort;
    Silhouette m_silhouette;
    int m_batchesDrawn = 0;
};

} // namespace quad
