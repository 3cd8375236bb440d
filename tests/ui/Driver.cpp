#include "tests/ui/Driver.h"

#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QScopeGuard>
#include <QScreen>
#include <QTabBar>

namespace quad {

namespace drive {

void waitUntil(const char* what, const std::function<bool()>& done) {
    if (QTest::qWaitFor(done, qEnvironmentVariableIsSet("QUADRANGLE_PATIENCE")
                                  ? qEnvironmentVariableIntValue("QUADRANGLE_PATIENCE")
                                  : 60000))
        return;
    // What was on screen, for whoever reads the failure.
    QGuiApplication::primaryScreen()->grabWindow(0).save(QDir::temp().filePath("quadrangle-test-failure.png"));
    QTest::qFail(qPrintable(QString("Gave up waiting for %1").arg(what)), __FILE__, __LINE__);
    throw std::runtime_error(what);
}

void press(const QString& name) {
    QTest::qWait(1);
    const auto told = qScopeGuard([&name] {
        if (std::uncaught_exceptions() > 0) qWarning("The button was “%s”.", qUtf8Printable(name));
    });
    auto* button = find<QAbstractButton>({}, [&](QAbstractButton* candidate) {
        const auto* tool = qobject_cast<QToolButton*>(candidate);
        const QWidget* modal = QApplication::activeModalWidget();
        return candidate->isEnabled() && (!modal || modal == candidate->window()) &&
               (candidate->objectName() == name || candidate->text().endsWith(name) ||
                candidate->accessibleName() == name ||
                (tool && tool->defaultAction() && tool->defaultAction()->objectName() == name));
    });
    QTest::mouseClick(button, Qt::LeftButton, {},
                      qobject_cast<QPushButton*>(button) || qobject_cast<QToolButton*>(button)
                          ? button->rect().center()
                          : QPoint(6, button->height() / 2));
}

void type(QWidget* field, const QString& text) {
    QTest::mouseClick(field, Qt::LeftButton);
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    // QTest can press only Latin-1 keys; the rest arrives as an input method would send it.
    for (const QChar character : text) {
        QInputMethodEvent composed;
        composed.setCommitString(character);
        if (character.unicode() < 128)
            QTest::keyClicks(field, character);
        else
            QCoreApplication::sendEvent(field, &composed);
    }
}

void choose(QComboBox* combo, const QString& text) {
    const int row = combo->findText(text, Qt::MatchStartsWith);
    waitUntil(qUtf8Printable("the choice " + text), [&] { return row >= 0; });
    QTest::keyClick(combo, Qt::Key_Space);
    QTest::keyClick(combo->view(), Qt::Key_Home);
    for (int i = 0; i < row; ++i) QTest::keyClick(combo->view(), Qt::Key_Down);
    QTest::keyClick(combo->view(), Qt::Key_Return);
}

void clickItem(const QString& list, const QString& text, Qt::KeyboardModifiers modifiers) {
    const auto matchIn = [&](QAbstractItemView* view) {
        return view->model()
            ->match(view->model()->index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchStartsWith | Qt::MatchRecursive)
            .value(0);
    };
    auto* view = find<QAbstractItemView>(list, [&](QAbstractItemView* candidate) {
        return !candidate->inherits("QHeaderView") && matchIn(candidate).isValid();
    });
    const QModelIndex index = matchIn(view);
    view->scrollTo(index);
    const QRect place = view->visualRect(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers,
                      {place.left() + std::min(40, place.width() / 2), place.center().y()});
}

void pick(const QString& text) {
    auto* menu = find<QMenu>();
    const QList<QAction*> actions = menu->actions();
    const auto action =
        std::ranges::find_if(actions, [&](const QAction* candidate) { return candidate->text().startsWith(text); });
    waitUntil(qUtf8Printable("the menu item " + text), [&] { return action != actions.end(); });
    // A menu takes no click until the pointer has moved about in it.
    const QPoint middle = menu->actionGeometry(*action).center();
    for (int x = -8; x <= 0; ++x) movePointer(menu, middle + QPoint(x, 0));
    QTest::mouseClick(menu, Qt::LeftButton, {}, middle);
}

void showTab(const QString& text) {
    const auto indexIn = [&](const QTabBar* bar) {
        int index = bar->count() - 1;
        while (index >= 0 && bar->tabText(index) != text) --index;
        return index;
    };
    auto* bar = find<QTabBar>({}, [&](QTabBar* candidate) { return indexIn(candidate) >= 0; });
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(indexIn(bar)).center());
}

void command(QWidget* window, const QString& text) {
    shortcut(window, Qt::Key_K, Qt::ControlModifier);
    auto* field = find<QLineEdit>("command");
    type(field, text);
    QTest::keyClick(field, Qt::Key_Return);
}

void movePointer(QWidget* widget, QPoint to, Qt::MouseButtons held, Qt::KeyboardModifiers modifiers) {
    QMouseEvent move(QEvent::MouseMove, to, widget->mapToGlobal(to), Qt::NoButton, held, modifiers);
    QCoreApplication::sendEvent(widget, &move);
}

QLabel* labelSaying(const QString& text) {
    QLabel* found = nullptr;
    waitUntil(qUtf8Printable("the words " + text), [&] {
        for (QWidget* widget : QApplication::allWidgets())
            if (auto* label = qobject_cast<QLabel*>(widget);
                label && label->isVisible() && label->text().contains(text))
                found = label;
        return found != nullptr;
    });
    return found;
}

void chooseFile(const QString& path) {
    const QPointer dialog = find<QFileDialog>();
    auto* field = dialog->findChild<QLineEdit*>("fileNameEdit");
    // Qt's completer pops up whenever a folder happens to finish loading, and then swallows the next click or key.
    field->setCompleter(nullptr);
    QGuiApplication::clipboard()->setText(path);
    QTest::mouseClick(field, Qt::LeftButton);
    for (const Qt::Key key : {Qt::Key_A, Qt::Key_V}) shortcut(field, key, Qt::ControlModifier);
    QTest::keyClick(field, Qt::Key_Return);
    waitUntil("the file dialog to close", [&] { return !dialog || !dialog->isVisible(); });
}

QString readMessage() {
    auto* box = find<QMessageBox>();
    QString text = box->text();
    QTest::keyClick(box, Qt::Key_Escape);
    return text;
}

void shortcut(QWidget* window, Qt::Key key, Qt::KeyboardModifiers modifiers) {
    window->activateWindow();
    // On Windows, isActiveWindow() says so before Qt has heard of it, and shortcuts do not work yet.
    waitUntil("the window to be active", [&] {
        return window->isActiveWindow() &&
               (QApplication::activeWindow() == window->window() || QApplication::activePopupWidget());
    });
    QTest::keyClick(window->isWindow() ? window->focusWidget() : window, key, modifiers);
}

QPoint pixelOf(Viewport& view, QVector3D position) {
    const QPoint pixel = view.project(position).value_or(QPointF(-1, -1)).toPoint();
    waitUntil("the point to be in view", [&] { return view.rect().contains(pixel); });
    return pixel;
}

void clickAt(Viewport& view, QVector3D position) {
    QTest::mouseClick(&view, Qt::LeftButton, {}, pixelOf(view, position));
}

void drag(Viewport& view, QVector3D from, QVector3D to, bool release) {
    const QPoint start = pixelOf(view, from), end = pixelOf(view, to);
    QTest::mousePress(&view, Qt::LeftButton, {}, start);
    for (int step = 1; step <= 4; ++step) movePointer(&view, start + (end - start) * step / 4, Qt::LeftButton);
    if (release) QTest::mouseRelease(&view, Qt::LeftButton, {}, end);
}

void settle(EditorWindow& window) {
    QTest::qWait(1);
    waitUntil("background work", [&] { return !window.busy() && window.bake().settled() && window.check().settled(); });
}

void arrive(Player& player) {
    waitUntil("the player to arrive", [&] { return player.router().screen() && !player.router().loading(); });
    player.router().settle();
    player.renderNow();
}

std::unique_ptr<EditorWindow> openEditor(const ProjectFile& file) {
    std::unique_ptr<EditorWindow> window(EditorWindow::open(file));
    window->setAttribute(Qt::WA_DeleteOnClose, false);
    window->activateWindow();
    waitUntil("the window", [&] { return window->isActiveWindow(); });
    settle(*window);
    return window;
}

} // namespace drive

} // namespace quad
