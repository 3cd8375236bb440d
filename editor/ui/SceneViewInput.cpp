#include "editor/ui/SceneView.h"

#include <QKeyEvent>

namespace quad {

ToolInput SceneView::inputAt(QPointF pixel, Qt::KeyboardModifiers modifiers) const {
    return {rayAt(pixel), pixel, modifiers.testFlag(Qt::ShiftModifier), modifiers.testFlag(Qt::ControlModifier)};
}

void SceneView::cancelDrag() {
    if (!std::exchange(m_drag, nullptr)) return;
    m_pressed.reset();
    update();
}

void SceneView::afterToolInput() {
    if (m_tool->spent()) setTool(nullptr);
    if (!m_behind) drawMarks();
    emit hintChanged();
}

void SceneView::carry(QPointF pixel, bool drop) {
    if (!m_ready || m_tool->selects()) return;
    drop ? m_tool->click(inputAt(pixel, {})) : m_tool->hover(inputAt(pixel, {}));
    afterToolInput();
}

bool SceneView::event(QEvent* event) {
    if (event->type() != QEvent::NativeGesture) return Viewport::event(event);
    const auto* gesture = static_cast<QNativeGestureEvent*>(event);
    if (gesture->gestureType() == Qt::ZoomNativeGesture)
        m_navigator.zoom(gesture->position(), 1 / std::max(0.2F, 1 + float(gesture->value())));
    if (gesture->gestureType() == Qt::PanNativeGesture) m_navigator.pan(gesture->delta());
    return true;
}

void SceneView::mousePressEvent(QMouseEvent* event) {
    if (m_drag) return cancelDrag();
    m_pressed = event->position();
    m_moved = false;
    if (event->button() == Qt::LeftButton && m_ready && !(event->modifiers() & Qt::AltModifier))
        m_drag = m_tool->press(inputAt(event->position(), event->modifiers()));
}

void SceneView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !m_ready || m_drag) return mousePressEvent(event);
    m_tool->doubleClick(inputAt(event->position(), event->modifiers()));
    afterToolInput();
}

void SceneView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_pressed) return carry(event->position(), false);
    m_moved = m_moved || (event->position() - *m_pressed).manhattanLength() >= 5;
    if (!m_moved) return;
    if (m_drag) {
        m_drag->move(inputAt(event->position(), event->modifiers()));
        if (!m_behind) drawMarks();
        return update();
    }
    const QPointF travel = event->position() - *std::exchange(m_pressed, event->position());
    if (event->buttons() == Qt::LeftButton && !(event->modifiers() & Qt::ShiftModifier))
        m_navigator.turn(travel);
    else
        m_navigator.pan(travel);
}

void SceneView::mouseReleaseEvent(QMouseEvent* event) {
    if (!std::exchange(m_pressed, {})) return;
    if (const auto drag = std::exchange(m_drag, nullptr))
        m_moved ? drag->finish() : drag->tap();
    else if (!m_moved && m_ready && event->button() == Qt::LeftButton)
        m_tool->click(inputAt(event->position(), event->modifiers()));
    else if (!m_moved && m_ready && event->button() == Qt::RightButton)
        emit menuWanted(event->position());
    afterToolInput();
    update();
}

void SceneView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && m_drag) {
        cancelDrag();
    } else if (event->key() == Qt::Key_Escape && m_tool->selects()) {
        m_workspace.document.select(ObjectId());
    } else if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        m_tool->conclude();
        setTool(nullptr);
    } else if (event->isAutoRepeat() || (event->modifiers() & Qt::ControlModifier) ||
               !m_navigator.key(event->key(), true)) {
        Viewport::keyPressEvent(event);
    }
}

void SceneView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) m_navigator.key(event->key(), false);
}

void SceneView::focusOutEvent(QFocusEvent*) {
    m_navigator.releaseKeys();
    cancelDrag();
}

} // namespace quad
