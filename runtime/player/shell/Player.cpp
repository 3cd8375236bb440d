#include "runtime/player/shell/Player.h"

#include "runtime/player/hud/PlacesCard.h"
#include "runtime/player/study/Notebook.h"
#include "runtime/player/study/SignIn.h"
#include "runtime/player/study/TaskCards.h"
#include "runtime/render/Graphics.h"
#include "runtime/widgets/Manual.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScrollArea>

namespace quad {

namespace {
bool takesTabFocus(const QWidget& widget) {
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return widget.isVisible() && widget.isEnabled() && !widget.focusProxy() &&
           ((widget.focusPolicy() & Qt::TabFocus) || (button && button->autoExclusive()));
}
} // namespace

Player::Player(Course course, QWidget* parent) : Viewport(parent), m_course(std::move(course)) {
    applyPreferences();
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(480, 360);
    setQuality(preferences().quality);
    connect(&m_preferences, &PreferenceStore::changed, this, &Player::preferencesChanged);
    connect(&m_cards, &CardStack::changed, this, &Player::layOut);
    connect(&m_cards, &CardStack::covered, this, [this] { setAnimating(false); });
    connect(&m_cards, &CardStack::uncovered, this, [this] { setAnimating(m_router.screen() && !m_router.listing()); });
    connect(&m_cards, &CardStack::closed, &m_study, &StudyHud::celebrate, Qt::QueuedConnection);
    connect(&m_router, &Router::screenChanged, this, [this] {
        layOut();
        m_study.refresh();
    });
    connect(&m_router, &Router::entered, this, [this] {
        if (!std::exchange(m_greeted, true)) greet();
        m_cards.raise();
        m_study.celebrate();
    });
    connect(this, &Viewport::frameShown, &m_bar, &TopBar::countFrame);
    layOut();
}

Player::~Player() {
    if (preferences().fullScreen && !isWindow())
        window()->setWindowState(window()->windowState() & ~Qt::WindowFullScreen);
    // Cards and screens use the other parts, and may still have something to tell the learner.
    m_cards.deleteAll();
    m_router.stop();
    m_wayfinder.stop();
}

void Player::greet() {
    const Project& project = m_course.file.project;
    const bool hasWork = !project.tasks.isEmpty() || !project.exercises.isEmpty();
    if (m_course.remembers && m_learner.isGuest() && hasWork) showSignIn(*this);
    if (!graphicsRenderer())
        m_study.toast(Tr::tr("This computer lacks OpenGL 3.3, so here is the list view. It earns the same credit."));
}

void Player::applyPreferences() {
    const Preferences& chosen = preferences();
    if (const QString sheet = chosen.styleSheet(); sheet != styleSheet()) setStyleSheet(sheet);
    m_router.transition().setStill(chosen.reducedMotion);
    setStill(chosen.reducedMotion);
    m_mirror.setStill(chosen.reducedMotion);
    m_speaker.setVolume(chosen.volume);
}

void Player::preferencesChanged(const Preferences& before) {
    applyPreferences();
    if (before.fullScreen != preferences().fullScreen)
        window()->setWindowState(window()->windowState().setFlag(Qt::WindowFullScreen, preferences().fullScreen));
    layOut();
    if (!m_router.screen()) return;
    if (before.listView != preferences().listView && graphicsRenderer())
        m_router.restart();
    else
        m_router.screen()->resized();
}

void Player::layOut() {
    m_router.transition().setGeometry(rect());
    m_bar.layOut();
    m_notices.layOut();
    m_cards.layOut(m_bar.bottom());
    m_study.layOut();
}

Screen* Player::activeScreen() const {
    return m_cards.coversScene() ? nullptr : m_router.screen();
}

/// Every button of the HUD clicks, whichever screen or card made it.
void Player::childEvent(QChildEvent* event) {
    if (!event->polished()) return;
    QList<QPushButton*> buttons = event->child()->findChildren<QPushButton*>();
    if (auto* button = qobject_cast<QPushButton*>(event->child())) buttons << button;
    for (QPushButton* button : std::as_const(buttons))
        connect(button, &QPushButton::pressed, this, &Player::clickSound, Qt::UniqueConnection);
}

void Player::resizeEvent(QResizeEvent* event) {
    Viewport::resizeEvent(event);
    if (m_router.screen()) m_router.screen()->resized();
    layOut();
}

void Player::mousePressEvent(QMouseEvent* event) {
    m_pressed = event->position();
    m_dragging = false;
}

void Player::mouseMoveEvent(QMouseEvent* event) {
    Screen* screen = activeScreen();
    if (!screen) return;
    if (!m_pressed) return screen->hover(event->position());
    m_dragging = m_dragging || (event->position() - *m_pressed).manhattanLength() > QApplication::startDragDistance();
    if (m_dragging) screen->orbit(event->position() - *std::exchange(m_pressed, event->position()));
}

void Player::mouseReleaseEvent(QMouseEvent* event) {
    const bool clicked = std::exchange(m_pressed, {}) && !m_dragging && event->button() == Qt::LeftButton;
    if (clicked && activeScreen()) activeScreen()->click(event->position());
}

void Player::wheelEvent(QWheelEvent* event) {
    if (activeScreen()) activeScreen()->zoom(std::pow(0.999F, float(event->angleDelta().y())));
}

void Player::keyPressEvent(QKeyEvent* event) {
    const int key = preferences().standardKeyFor(event->key());
    if (key == Qt::Key_Escape && m_cards.isOpen()) return m_cards.close();
    if (key == Qt::Key_F1) return showManual(this, "students.md");
    if (key == Qt::Key_F11)
        return m_preferences.change([](Preferences& chosen) { chosen.fullScreen = !chosen.fullScreen; });
    if (!activeScreen() || event->isAutoRepeat()) return;
    if (key == Qt::Key_Backspace && !m_cards.isOpen() && m_bar.goBack()) return;
    if (key == Qt::Key_T && !m_learner.project().tasks.isEmpty()) return showTaskCentre(*this);
    if (key == Qt::Key_M && !activeScreen()->atStation()) return showPlaces(*this);
    if (key == Qt::Key_N) return showNotebook(*this);
    activeScreen()->key(key, true);
}

void Player::keyReleaseEvent(QKeyEvent* event) {
    if (m_router.screen() && !event->isAutoRepeat())
        m_router.screen()->key(preferences().standardKeyFor(event->key()), false);
}

/// Tab stays inside the player, and inside a card that covers it.
bool Player::focusNextPrevChild(bool next) {
    const QWidget* within = m_cards.coversScene() ? static_cast<QWidget*>(m_cards.card()) : this;
    if (!within) return true;
    const bool sceneTakesFocus = !m_cards.coversScene() && !m_router.listing();
    QWidget* const start =
        QApplication::focusWidget() && isAncestorOf(QApplication::focusWidget()) ? QApplication::focusWidget() : this;
    for (QWidget* other = start; (other = next ? other->nextInFocusChain() : other->previousInFocusChain()) != start;) {
        const bool allowed = within->isAncestorOf(other) || (other == this && sceneTakesFocus);
        if (!allowed || !takesTabFocus(*other)) continue;
        other->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
        for (QWidget* above = other->parentWidget(); above; above = above->parentWidget())
            if (auto* scroll = qobject_cast<QScrollArea*>(above)) scroll->ensureWidgetVisible(other, 0, 8);
        break;
    }
    return true;
}

void Player::focusOutEvent(QFocusEvent*) {
    if (m_router.screen()) m_router.screen()->releaseKeys();
}

} // namespace quad
