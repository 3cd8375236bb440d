#pragma once

#include "runtime/render/Viewport.h"

namespace quad {

/// A model turning slowly beside a 1.8 m figure, playing its first clip. Drag to turn it yourself.
class Turntable : public Viewport {
public:
    Turntable();
    void showShape(const ShapePtr& shape);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void fit();
    void advance(float seconds);

    ShapePtr m_shape;
    QMatrix4x4 m_transform;
    Box m_bounds;
    float m_apart = 0; ///< From the model's middle to the figure.
    Animator m_animator;
    bool m_animated = false;
    std::optional<QPointF> m_dragged;
};

} // namespace quad
