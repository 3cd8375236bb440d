#include "tests/ui/Monkey.h"

#include "runtime/assets/gltf/GlbWriter.h"
#include "tests/support/Fixtures.h"
#include "tests/ui/Driver.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>

#include <future>

namespace quad {

namespace {

class Watchdog {
public:
    ~Watchdog() { m_over.set_value(); }

    void feed() { ++m_beats; }

private:
    std::atomic<int> m_beats = 0;
    std::promise<void> m_over;
    std::future<void> m_watching = std::async(std::launch::async, [this, over = m_over.get_future()] {
        for (int seen = 0; over.wait_for(std::chrono::minutes(2)) == std::future_status::timeout;)
            if (std::exchange(seen, int(m_beats)) == m_beats) qFatal("An action has hung");
    });
};

class Monkey {
public:
    explicit Monkey(quint64 seed) : m_random(seed) {}

    Rampage rampage;

    bool oneIn(int chances) { return m_random.below(chances) == 0; }

    void act(QWidget* main) {
        m_watchdog.feed();
        ++rampage.actions;
        QWidget* top =
            QApplication::activePopupWidget() ? QApplication::activePopupWidget() : QApplication::activeModalWidget();
        for (QDialog* dialog : main->findChildren<QDialog*>())
            if (!top && dialog->isVisible()) top = dialog;
        if (top && (qobject_cast<QFileDialog*>(top) || top->inherits("QMenu") || oneIn(25))) {
            auto* menu = qobject_cast<QMenu*>(top);
            if (menu && !oneIn(4)) trigger(menu->actions());
            for (QWidget* open : QApplication::topLevelWidgets())
                if (open == top) open->close();
        } else if (!top && oneIn(5)) {
            trigger(main->findChildren<QAction*>());
        } else {
            poke(top ? top : main);
        }
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private:
    /// What would replace the window, write outside the project's folder, or take the whole screen.
    static bool forbidden(const QObject* control) {
        static const QStringList names{"new", "open", "saveAs", "go", "language", "gradebook"};
        const auto* action = qobject_cast<const QAction*>(control);
        return names.contains(control->objectName()) ||
               (action && (action->objectName().isEmpty() && !qobject_cast<QMenu*>(action->parent()))) ||
               (action && (action->text() == "Quit" || action->text().contains(".quadrangle")));
    }

    void trigger(QList<QAction*> actions) {
        actions.removeIf([](QAction* action) {
            return !action->isEnabled() || !action->isVisible() || action->menu() || forbidden(action);
        });
        if (actions.isEmpty()) return;
        QAction* action = actions[m_random.below(actions.size())];
        rampage.touched << "action " + action->objectName();
        action->trigger();
    }

    QPoint pointIn(const QWidget* widget) {
        return {m_random.below(std::max(1, widget->width())), m_random.below(std::max(1, widget->height()))};
    }

    void pressKey(QWidget* widget) {
        constexpr std::array keys{Qt::Key_Escape,    Qt::Key_Return, Qt::Key_Tab,      Qt::Key_Up,
                                  Qt::Key_Down,      Qt::Key_Left,   Qt::Key_Right,    Qt::Key_E,
                                  Qt::Key_W,         Qt::Key_1,      Qt::Key_T,        Qt::Key_M,
                                  Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_PageDown, Qt::Key_Space};
        const Qt::Key key = keys[size_t(m_random.below(qsizetype(keys.size())))];
        // Enter would press a dialog's default button, which may be one that is forbidden.
        if (key != Qt::Key_Return || !widget->window()->findChild<QPushButton*>("go")) QTest::keyClick(widget, key);
    }

    void poke(QWidget* window) {
        QList<QWidget*> controls = window->findChildren<QWidget*>() << window;
        controls.removeIf([&](QWidget* widget) {
            return !widget->isVisible() || !widget->isEnabled() || widget->window() != window || forbidden(widget) ||
                   widget->visibleRegion().isEmpty() ||
                   !(qobject_cast<QAbstractButton*>(widget) || (widget->focusPolicy() & Qt::TabFocus) ||
                     qobject_cast<Viewport*>(widget));
        });
        // Only what is in front: a card that covers the player takes all input.
        if (const QWidget* scrim = window->findChild<QWidget*>("scrim"); scrim && scrim->isVisible())
            controls.removeIf([&](QWidget* widget) {
                return std::ranges::none_of(window->findChildren<Card*>(), [&](const Card* card) {
                    return card == widget || card->isAncestorOf(widget);
                });
            });
        if (controls.isEmpty()) return pressKey(window);
        const auto view =
            std::ranges::find_if(controls, [](QWidget* widget) { return qobject_cast<Viewport*>(widget); });
        const QPointer<QWidget> control =
            view != controls.end() && oneIn(3) ? *view : controls[m_random.below(controls.size())];
        rampage.touched << control->metaObject()->className() + (' ' + control->objectName());
        auto* list = qobject_cast<QAbstractScrollArea*>(control);
        if (qobject_cast<QLineEdit*>(control) || qobject_cast<QPlainTextEdit*>(control) ||
            qobject_cast<QAbstractSpinBox*>(control)) {
            static const QStringList texts{"",     "0",   "-3", "2,5", "7", "1e9", "<b>&amp;%1", "**a** ![x](y)",
                                           "=1+1", "../x"};
            control->setFocus();
            QTest::keyClick(control, Qt::Key_A, Qt::ControlModifier);
            for (const QChar letter : texts[m_random.below(texts.size())] + '\t')
                if (control) QTest::keyClicks(control, letter);
        } else if (oneIn(qobject_cast<QAbstractButton*>(control) ? 30 : 3)) {
            pressKey(control);
        } else if (qobject_cast<Viewport*>(control) && oneIn(2)) {
            const QPoint to = pointIn(control);
            QTest::mousePress(control, Qt::LeftButton, {}, pointIn(control));
            if (control) drive::movePointer(control, to, Qt::LeftButton);
            if (control) QTest::mouseRelease(control, Qt::LeftButton, {}, to);
        } else {
            QWidget* surface = list ? list->viewport() : control.data();
            QTest::mouseClick(surface, Qt::LeftButton, {}, pointIn(surface));
        }
    }

    SeededRandom m_random;
    Watchdog m_watchdog;
};

} // namespace

Rampage rampageInEditor(const ProjectFile& file, quint64 seed, int actions, const std::function<void(int)>& each) {
    const QString model = writeFixture(file.folder().filePath("monkey.glb"), writeGlb(terrainModel(60)));
    Monkey monkey(seed);
    QPointer<EditorWindow> window;
    for (int done = 0; done < actions; ++done) {
        if (!window) {
            saveProject(file).orThrow();
            window = EditorWindow::open(file);
        }
        const bool played = window->player();
        monkey.act(window);
        if (window && !played && window->player()) ++monkey.rampage.plays;
        if (window && monkey.oneIn(window->player() ? 40 : 90)) window->findChild<QAction*>("play")->trigger();
        if (window && done % 250 == 249) {
            {
                if (done % 500 == 249)
                    window->findChild<ModelShelf*>()->importFiles({model});
                else
                    window->findChild<QAction*>("bake")->trigger();
            }
            QTest::qWait(done % 7);
            delete window;
            ++monkey.rampage.interruptions;
        }
        if (each) each(done + 1);
    }
    delete window;
    return monkey.rampage;
}

Rampage rampageInPlayer(const ProjectFile& file, quint64 seed, int actions, const std::function<void(int)>& each) {
    Monkey monkey(seed);
    std::unique_ptr<Player> player;
    for (int done = 0; done < actions; ++done) {
        if (!player) {
            player = std::make_unique<Player>(
                Course{.file = file, .remembers = true, .profiles = file.folder().filePath("students")});
            player->preferenceStore().change([](Preferences& chosen) { chosen = {}; });
            player->resize(800, 600);
            player->show();
            player->router().enter(file.project.scenes[done / 250 % file.project.scenes.size()].id);
        }
        monkey.act(player.get());
        // Time passes faster than the clock, so that walks arrive.
        for (int frame = 0; frame < 4 && player->router().screen() && !player->cards().isOpen(); ++frame)
            player->router().screen()->advance(0.1F);
        if (done % 250 == 249) {
            player->router().enter();
            player.reset();
            ++monkey.rampage.interruptions;
        }
        if (each) each(done + 1);
    }
    return monkey.rampage;
}

} // namespace quad
