#pragma once

#include "runtime/geometry/Camera.h"
#include "runtime/model/Project.h"
#include "runtime/render/Drawables.h"
#include "runtime/render/Qt3D.h"

#include <QImage>

namespace quad {

struct FrameRequest {
    Camera camera;
    Environment environment;
    QSize size; ///< Device-independent.
    qreal pixelRatio = 1;
    Effort effort;
    QMatrix4x4 shadowProjection;
    float shadowTexel = 0;
    bool drawShadows = false; ///< Otherwise the last shadow map is kept.
    float time = 0;           ///< Seconds, for waves and stripes.
    Peephole peephole;
};

/// Qt3D, drawing offscreen and reading each frame back. A Qt3DWindow would hide translucent widgets and be blank in
/// grab(), and sharing a texture with a QOpenGLWidget was 2.7 times slower on software GL.
class Engine {
public:
    Engine();
    ~Engine();
    Q_DISABLE_COPY_MOVE(Engine)

    core3d::QEntity* root() const;
    /// Starts a frame and returns the number it will have.
    quint64 draw(const FrameRequest& request);

    struct Frame {
        QImage image;
        Camera camera;
        quint64 number = 0;
    };

    /// The newest finished frame. It lags draw() by one.
    const Frame& latest() const { return m_latest; }

private:
    struct Graph;
    std::unique_ptr<Graph> m_graph;
    Frame m_latest;
    quint64 m_drawn = 0;
};

inline QVector3D towardsSun(const Environment& environment) {
    return Camera{{}, environment.sunHeading, environment.sunElevation}.backward();
}

} // namespace quad
