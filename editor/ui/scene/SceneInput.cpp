#include "editor/ui/scene/SceneInput.h"

#include "editor/ui/scene/SceneView.h"

namespace quad {

SceneInput::SceneInput(SceneView& view, Document& document) : m_view(view), m_document(document) {
    view.installEventFilter(this);
    connect(&document, &Document::interrupting, this, &SceneInput::cancelDrag);
}

bool SceneInput::eventFilter(QObject*, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress: press(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::MouseButtonDblClick: doubleClick(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::MouseMove: move(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::MouseButtonRelease: release(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::Wheel: m_view.navigator().scroll(*static_cast<QWheelEvent*>(event)); return true;
    case QEvent::NativeGesture: gesture(*static_cast<QNativeGestureEvent*>(event)); return true;
    case QEvent::KeyPress: return pressKey(*static_cast<QKeyEvent*>(event));
    case QEvent::KeyRelease:
        if (const auto* key = static_cast<QKeyEvent*>(event); !key->isAutoRepeat())
            m_view.navigator().key(key->key(), false);
        return true;
    case QEvent::FocusOut:
        m_view.navigator().releaseKeys();
        cancelDrag();
        return false;
    default: return false;
    }
}

ToolInput SceneInput::inputAt(QPointF pixel, Qt::KeyboardModifiers modifiers) const {
    return {m_view.rayAt(pixel), pixel, modifiers.testFlag(Qt::ShiftModifier), modifiers.testFlag(Qt::ControlModifier)};
}

void SceneInput::cancelDrag() {
    if (!std::exchange(m_drag, nullptr)) return;
    m_pressed.reset();
    m_view.update();
}

void SceneInput::afterToolInput() {
    if (m_view.tool().spent()) m_view.setTool(nullptr);
    m_view.drawMarksUnlessBehind();
    emit m_view.hintChanged();
}

void SceneInput::carry(QPointF pixel, bool drop) {
    if (!m_view.ready() || m_view.tool().selects()) return;
    if (drop)
        m_view.tool().click(inputAt(pixel, {}));
    else
        m_view.tool().hover(inputAt(pixel, {}));
    afterToolInput();
}

void SceneInput::gesture(const QNativeGestureEvent& event) {
    if (event.gestureType() == Qt::ZoomNativeGesture)
        m_view.navigator().zoom(event.position(), 1 / std::max(0.2F, 1 + float(event.value())));
    if (event.gestureType() == Qt::PanNativeGesture) m_view.navigator().pan(event.delta());
}

void SceneInput::press(const QMouseEvent& event) {
    if (m_drag) return cancelDrag();
    m_pressed = event.position();
    m_moved = false;
    if (event.button() == Qt::LeftButton && m_view.ready() && !(event.modifiers() & Qt::AltModifier))
        m_drag = m_view.tool().press(inputAt(event.position(), event.modifiers()));
}

void SceneInput::doubleClick(const QMouseEvent& event) {
    if (event.button() != Qt::LeftButton || !m_view.ready() || m_drag) return press(event);
    m_view.tool().doubleClick(inputAt(event.position(), event.modifiers()));
    afterToolInput();
}

void SceneInput::move(const QMouseEvent& event) {
    constexpr int dragPixels = 5;
    if (!m_pressed) return carry(event.position(), false);
    m_moved = m_moved || (event.position() - *m_pressed).manhattanLength() >= dragPixels;
    if (!m_moved) return;
    if (m_drag) {
        m_drag->move(inputAt(event.position(), event.modifiers()));
        m_view.drawMarksUnlessBehind();
        return m_view.update();
    }
    const QPointF travel = event.position() - *std::exchange(m_pressed, event.position());
    if (event.buttons() == Qt::LeftButton && !(event.modifiers() & Qt::ShiftModifier))
        m_view.navigator().turn(travel);
    else
        m_view.navigator().pan(travel);
}

void SceneInput::release(const QMouseEvent& event) {
    if (!std::exchange(m_pressed, {})) return;
    const bool clicked = !m_moved && m_view.ready();
    if (const auto drag = std::exchange(m_drag, nullptr); drag && m_moved)
        drag->finish();
    else if (drag)
        drag->tap();
    else if (clicked && event.button() == Qt::LeftButton)
        m_view.tool().click(inputAt(event.position(), event.modifiers()));
    else if (clicked && event.button() == Qt::RightButton)
        emit menuWanted(event.position());
    afterToolInput();
    m_view.update();
}

bool SceneInput::pressKey(const QKeyEvent& event) {
    const int key = event.key();
    if (key == Qt::Key_Escape && m_drag) {
        cancelDrag();
    } else if (key == Qt::Key_Escape && m_view.tool().selects()) {
        m_document.select(ObjectId());
    } else if (key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter) {
        m_view.tool().conclude();
        m_view.setTool(nullptr);
    } else {
        return !event.isAutoRepeat() && !(event.modifiers() & Qt::ControlModifier) && m_view.navigator().key(key, true);
    }
    return true;
}

} // namespace quad
