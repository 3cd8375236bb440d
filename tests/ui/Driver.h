#pragma once

#include "editor/ui/shell/EditorWindow.h"

#include <QApplication>
#include <QtTest/qtest.h>
#include <QtTest/qtest_widgets.h>
#include <QtTest/qtestkeyboard.h>
#include <QtTest/qtestmouse.h>

namespace quad {

/// Works the interface with mouse and key events, as a user would. A step that cannot be done throws, which fails
/// the test with its message.
namespace drive {

void waitUntil(const char* what, const std::function<bool()>& done);

/// Waits for a visible widget of this type and name, in any window.
template <class Widget>
Widget* find(const QString& name = {}, const std::function<bool(Widget*)>& accept = {}) {
    Widget* found = nullptr;
    waitUntil(qPrintable(QString("a %1 called '%2'").arg(Widget::staticMetaObject.className(), name)), [&] {
        for (QWidget* widget : QApplication::allWidgets())
            if (auto* typed = dynamic_cast<Widget*>(widget); typed && widget->isVisible() &&
                                                             (name.isEmpty() || widget->objectName() == name) &&
                                                             (!accept || accept(typed)))
                found = typed;
        return found != nullptr;
    });
    return found;
}

/// A button by its object name, its action's name, or the end of its text.
void press(const QString& name);
void type(QWidget* field, const QString& text);
void choose(QComboBox* combo, const QString& text);
void clickItem(const QString& list, const QString& text, Qt::KeyboardModifiers modifiers = {});
/// From the menu that is open.
void pick(const QString& text);
void showTab(const QString& text);
/// Through the command palette.
void command(QWidget* window, const QString& text);
void movePointer(QWidget* widget, QPoint to, Qt::MouseButtons held = {}, Qt::KeyboardModifiers modifiers = {});
QLabel* labelSaying(const QString& text);
void chooseFile(const QString& path);
/// Reads and dismisses a message box.
QString readMessage();
void shortcut(QWidget* window, Qt::Key key, Qt::KeyboardModifiers modifiers = {});

QPoint pixelOf(Viewport& view, QVector3D position);
void clickAt(Viewport& view, QVector3D position);
void drag(Viewport& view, QVector3D from, QVector3D to, bool release = true);

/// Until models are loaded and background work is done.
void settle(EditorWindow& window);
/// Until the next place is shown, skipping its opening animation.
void arrive(Player& player);
std::unique_ptr<EditorWindow> openEditor(const ProjectFile& file);

} // namespace drive

} // namespace quad
