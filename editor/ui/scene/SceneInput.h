#pragma once

#include "editor/tools/Tool.h"

#include <QKeyEvent>

namespace quad {

class SceneView;

/// Shares the mouse, the keys and gestures over a scene view between its tool and its camera.
class SceneInput : public QObject {
    Q_OBJECT
public:
    SceneInput(SceneView& view, Document& document);

    /// Null unless one is under way.
    const Drag* drag() const { return m_drag.get(); }

    void cancelDrag();
    /// For something carried in from the library: the tool sees it as a hover, or as a click.
    void carry(QPointF pixel, bool drop);

signals:
    void menuWanted(QPointF pixel);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void press(const QMouseEvent& event);
    void doubleClick(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    /// False for a key that means nothing here.
    bool pressKey(const QKeyEvent& event);
    void gesture(const QNativeGestureEvent& event);
    void afterToolInput();
    ToolInput inputAt(QPointF pixel, Qt::KeyboardModifiers modifiers) const;

    SceneView& m_view;
    Document& m_document;
    std::unique_ptr<Drag> m_drag;
    std::optional<QPointF> m_pressed;
    bool m_moved = false;
};

} // namespace quad
