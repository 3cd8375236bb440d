#pragma once

#include <QPushButton>
#include <QToolButton>
#include <QWheelEvent>

#include <functional>

namespace quad {

// Small widgets in the editor's look.

/// Leaves the wheel to the panel, so that scrolling past a field does not change it.
template <class Editor>
struct Unscrolled : Editor {
    Unscrolled() {
        this->setFocusPolicy(Qt::StrongFocus);
        this->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

/// Tool buttons keep their size, and the rest share what is left.
QWidget* sideBySide(std::initializer_list<QWidget*> widgets);
QWidget* scrolling(QWidget* content);
QToolButton* iconButton(const QString& iconName, const QString& tip, QObject* receiver,
                        const std::function<void()>& action);

} // namespace quad
