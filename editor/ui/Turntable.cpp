#include "editor/ui/Turntable.h"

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
    const ShapePtr person = kitShape("person-teal");
    m_transform = Trs{model.empty() ? QVector3D() : -flat(model.centre()) - up * model.low.y()}.matrix();
    const Trs beside{{model.size().x() / 2 + 0.5F, 0, 0}, {}, QVector3D(1, 1, 1) * 1.8F / person->bounds().size().y()};
    m_bounds = model.mapped(m_transform);
    m_bounds.add(person->bounds().mapped(beside.matrix()));
    Builder floor;
    const float radius = flat(m_bounds.size()).length() * 0.6F;
    floor.cylinder(flat(m_bounds.centre()) - up * radius * 0.032F, radius, radius * 0.03F, 48, 0x6F9C98);

    constexpr size_t mostMovingParts = 200, mostSpinningParts = 2000;
    m_animated = shape && !shape->model().clips.empty() && shape->parts().size() <= mostMovingParts;
    std::vector<Placement> placements{{person, beside.matrix()}, {std::make_shared<const Shape>(floor.finish()), {}}};
    if (shape && !m_animated) placements.push_back({shape, m_transform});
    setPlacements(placements);
    setEnvironment({.hazeDistance = radius * 100});
    Overlay label;
    label.markers.push_back(
        {beside.translation + up * (1.8F + radius * 0.08F), {}, Overlay::Symbol::None, Tr::tr("1.8 m")});
    setOverlay(0, label);
    m_animator = {};
    m_animator.play(0);
    fit();
    advance(0);
    setAnimating(shape && shape->parts().size() <= mostSpinningParts);
}

void Turntable::fit() {
    Camera fitted = camera();
    const QVector3D half =
        QVector3D(1, 0, 1) * flat(m_bounds.size()).length() * 0.4F + up * m_bounds.size().y() * 0.56F;
    fitted.frame({m_bounds.centre() - half, m_bounds.centre() + half}, size());
    setCamera(fitted);
}

void Turntable::advance(float seconds) {
    Camera turned = camera();
    if (!m_dragged) turned.heading += 20 * seconds;
    setCamera(turned);
    m_animator.advance(seconds);
    setActors(m_animated ? std::vector<Actor>{{1, m_shape, m_transform, m_animator.pose(m_shape->model())}}
                         : std::vector<Actor>());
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
}

} // namespace quad
