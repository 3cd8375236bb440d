#pragma once

#include "runtime/widgets/Hud.h"

#include <QScrollArea>

namespace quad {

// Pieces for cards whose text is the user's, and so may be of any length.

/// A button whose title and detail wrap.
QPushButton* rowButton(const QString& title, const QString& detail = {}, const QString& badge = {});
/// A check box or, if `exclusive`, a radio button, whose text wraps.
QAbstractButton* optionButton(const QString& text, bool exclusive);
QAbstractButton* optionButton(QWidget* content, bool exclusive);
/// Named and connected.
QPushButton* actionButton(const QString& text, const char* name, const char* role, QObject* receiver,
                          const std::function<void()>& action);
void whenClicked(QAbstractButton* button, QObject* receiver, const std::function<void()>& action);
/// A screen reader toggles a checkable button without clicking it.
void whenChecked(QAbstractButton* button, QObject* receiver, const std::function<void()>& action);
/// Side by side at their own widths. A null stands for a stretch.
QWidget* inARow(std::initializer_list<QWidget*> widgets);
/// Buttons of which one is on.
QWidget* segments(const QString& label, const QStringList& names, int chosen, const std::function<void(int)>& choose);

/// A column that scrolls, and is filled anew whenever what it shows changes.
class Page : public QScrollArea {
public:
    Page();
    void clear();

    template <class Widget>
    Widget* add(Widget* widget, int stretch = 0) {
        m_column->insertWidget(m_column->count() - 1, widget, stretch);
        widget->show();
        return widget;
    }

    /// Adds nothing for an empty text.
    void addText(const QString& text, const char* role = "");

    /// As tall as its content.
    QSize sizeHint() const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QVBoxLayout* m_column = nullptr;
};

/// Has a screen reader say a label's text, or another widget's accessible name.
void announce(QWidget* widget);

namespace hud {
constexpr QRgb accent = 0x12776F, gold = 0xF2BC4E, pale = 0xD5DAD8, ink = 0x1F2733;
}

} // namespace quad
