#include "editor/ui/dialogs/Turntable.h"

#include "runtime/assets/kit/Builder.h"
#include "runtime/assets/kit/Kit.h"

#include <QMouseEvent>

namespace quad {

Turntable::Turntable() {
    setMinimumSize(320, 320);
    setCamera({{}, 30, 22});
    connect(this, &Viewport::advancing, this, &Turntable::advance);
}

void Turntable::showShape(const ShapePtr& shape) {
    if (shape == m_shape && shape) return;
    m_shape = shape;
    const Box model = shape ? shape->bounds() : Box();

    m_transform = Trs{model.empty() ? QVector3D() : -flat(model.centre()) - up * model.low.y()}.matrix();
    m_apart = flat(model.size()).length() / 2 + 0.4F;
    m_bounds = {{-m_apart - 0.3F, 0, -m_apart - 0.3F},
                {m_apart + 0.3F, std::max(1.8F, model.size().y()), m_apart + 0.3F}};
    Builder floor;
    const float radius = m_bounds.size().x() * 0.55F;
    floor.cylinder(flat(m_bounds.centre()) - up * radius * 0.032F, radius, radius * 0.03F, 48, 0x6F9C98);

    constexpr size_t mostMovingParts = 200, mostSpinningParts = 2000;
    m_animated = shape && !shape->model().clips.empty() && shape->parts().size() <= mostMovingParts;
    std::vector<Placement> placements{{std::make_shared<const Shape>(floor.finish()), {}}};
    if (shape && !m_animated) placements.push_back({shape, m_transform});
    setPlacements(placements);
    setEnvironment({.hazeDistance = radius * 100});

    m_animator = {};
    m_animator.play(0);
    fit();
    advance(0);
    setAnimating(shape && shape->parts().size() <= mostSpinningParts);
}

void Turntable::fit() {
    Camera fitted = camera();
    const QVector3D half = QVector3D(1, 0, 1) * m_bounds.size().x() * 0.38F + up * m_bounds.size().y() * 0.56F;
    fitted.frame({m_bounds.centre() - half, m_bounds.centre() + half}, size());
    setCamera(fitted);
}

void Turntable::advance(float seconds) {
    Camera turned = camera();
    if (!m_dragged) turned.heading += 20 * seconds;
    setCamera(turned);
    m_animator.advance(seconds);
    // The figure goes round with the camera, so that it never hides the model.
    const ShapePtr person = kitShape("person-teal");
    const Trs beside{flat(turned.right()) * m_apart, QQuaternion::fromAxisAndAngle(up, turned.heading),
                     QVector3D(1, 1, 1) * 1.8F / person->bounds().size().y()};
    std::vector<Actor> actors{{2, person, beside.matrix(), Pose::rest(person->model())}};
    if (m_animated) actors.push_back({1, m_shape, m_transform, m_animator.pose(m_shape->model())});
    setActors(actors);
    Overlay label;
    label.markers.push_back(
        {beside.translation + up * (1.9F + m_apart * 0.08F), {}, Overlay::Symbol::None, Tr::tr("1.8 m")});
    setOverlay(0, label);
}

void Turntable::resizeEvent(QResizeEvent* event) {
    Viewport::resizeEvent(event);
    if (!m_bounds.empty()) fit();
}

void Turntable::mousePressEvent(QMouseEvent* event) {
    m_dragged = event->position();
}

void Turntable::mouseMoveEvent(QMouseEvent* event) {
    Camera turned = camera();
    turned.orbit(event->position() - std::exchange(m_dragged, event->position()).value_or(event->position()), 0);
    setCamera(turned);
    advance(0);
}

} // namespace quad
