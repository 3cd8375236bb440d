#include "runtime/player/Player.h"

#include "runtime/media/PdfPane.h"
#include "runtime/media/VideoPane.h"
#include "runtime/nav/NavFile.h"
#include "runtime/player/Cards.h"
#include "runtime/player/Manual.h"
#include "runtime/player/Rows.h"
#include "runtime/player/study/Notebook.h"
#include "runtime/player/study/ProfileCards.h"
#include "runtime/player/study/TaskCards.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLayout>

namespace quad {

Result<NavMeshPtr> Course::meshOf(SceneId studio) const {
    if (meshes.contains(studio)) return meshes.at(studio);
    return guarded({}, [&] { return std::make_shared<const NavMesh>(readNavFile(file.navPath(studio)).orThrow()); });
}

Player::Player(Course course, QWidget* parent)
    : Viewport(parent), m_course(std::move(course)),
      m_preferences(m_course.remembers ? Preferences::load() : Preferences()), m_scrim(new QFrame(this)),
      m_hint(plainLabel({}, "hint")), m_warning(plainLabel({}, "warning")), m_frameRate(plainLabel({}, "hint")),
      m_curtain(new Curtain(this)) {
    applyStyle();
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(480, 360);
    setQuality(m_preferences.quality);
    m_speaker.setVolume(m_preferences.volume);
    for (QWidget* part : std::initializer_list<QWidget*>{m_scrim, m_hint, m_warning, m_frameRate}) {
        part->setParent(this);
        part->hide();
    }
    m_scrim->setObjectName("scrim");
    m_scrim->setAttribute(Qt::WA_NoMousePropagation);
    m_scrim->installEventFilter(this);
    m_menu = {
        actionButton({}, "settings", "crumb", this, [this] { showCard(makeSettingsCard(*this), CardSize::Middle); }),
        actionButton({}, "profile", "crumb", this, [this] { showProfile(*this); }),
        actionButton({}, "openNotebook", "crumb", this, [this] { showNotebook(*this); }),
        actionButton({}, "openTasks", "crumb", this, [this] { showTaskCentre(*this); })};
    for (auto button = m_menu.rbegin(); button != m_menu.rend(); ++button) {
        (*button)->setParent(this);
        (*button)->setVisible(*button != m_menu.last() || !m_learner.project().tasks.isEmpty());
    }
    m_study = std::make_unique<StudyHud>(*this);
    nameMenu();
    connect(&m_learner, &Learner::changed, this, &Player::nameMenu);
    connect(this, &Player::cardClosed, m_study.get(), &StudyHud::celebrate, Qt::QueuedConnection);
    m_frameRate->setObjectName("frameRate");
    m_hint->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_hint->setAlignment(Qt::AlignCenter);
    m_warning->setWordWrap(true);
    m_arriving.setSingleShot(true);

    connect(this, &Viewport::advancing, this, [this](float seconds) {
        // The opening animation waits for the curtain.
        if (m_screen) m_screen->advance(m_framesToLift > 0 ? 0 : seconds);
    });
    connect(this, &Viewport::frameShown, this, [this] {
        if (m_screen) m_screen->frameShown();
        if (m_framesToLift > 0 && --m_framesToLift == 0) m_curtain->lift();
        countFrame();
    });
    m_frameClock.start();
}

Player::~Player() {
    m_loading.abandon();
    if (m_preferences.fullScreen && !isWindow())
        window()->setWindowState(window()->windowState() & ~Qt::WindowFullScreen);
    // A QPointer holds on until ~QObject, so events sent by ~QWidget would reach half a card through it.
    m_card = nullptr;
    // Cards refer to the learner, and may still have something to tell it.
    qDeleteAll(findChildren<Card*>(Qt::FindDirectChildrenOnly));
    m_screen.reset();
    for (QObject* child : QObjectList(children())) delete dynamic_cast<Screen*>(child);
}

void Player::nameMenu() {
    const QString name = m_learner.isGuest() ? Tr::tr("Guest") : m_learner.profile().name.left(20);
    const QStringList names{Tr::tr("Settings"), buttonText(name), Tr::tr("Notebook"), Tr::tr("Tasks")};
    setAccessibleName(Tr::tr("Campus"));
    if (m_menu[0]->text() == names[0] && m_menu[1]->text() == names[1]) return;
    for (qsizetype i = 0; i < names.size(); ++i) m_menu[i]->setText(names[i]);
    layOut();
}

void Player::changePreferences(const std::function<void(Preferences&)>& change) {
    const bool wasFull = m_preferences.fullScreen, wasListing = listing();
    change(m_preferences);
    applyStyle();
    m_speaker.setVolume(m_preferences.volume);
    if (wasFull != m_preferences.fullScreen)
        window()->setWindowState(window()->windowState().setFlag(Qt::WindowFullScreen, m_preferences.fullScreen));
    if (m_course.remembers) m_preferences.store();
    layOut();
    emit preferencesChanged();
    if (m_screen) wasListing == listing() ? m_screen->resized() : restart();
}

void Player::countFrame() {
    ++m_frames;
    if (m_frameClock.elapsed() < 1000) return;
    m_frameRate->setText(
        Tr::tr("%n frame(s) a second", nullptr,
               int(std::lround(1000.0 * std::exchange(m_frames, 0) / double(m_frameClock.restart())))));
    if (m_preferences.showFrameRate) layOut();
}

void Player::showMedia(const QString& title, AssetId file) {
    const Asset* asset = m_course.file.project.asset(file);
    if (!asset) return showProblem({{}, Tr::tr("“%1” has no file attached.").arg(title)});
    const QString path = m_course.file.pathOf(*asset);
    QWidget* pane = asset->kind == AssetKind::Video
                        ? static_cast<QWidget*>(new VideoPane(path, nullptr, m_preferences.volume))
                        : new PdfPane(path);
    m_speaker.hush();
    m_speaker.play(Effect::Book);
    auto* card = new Card(title, this);
    card->add(pane, 1);
    card->setFocusProxy(pane);
    showCard(card, CardSize::Full);
}

/// Every button of the HUD clicks, whichever screen or card made it.
void Player::childEvent(QChildEvent* event) {
    if (!event->polished()) return;
    QList<QPushButton*> buttons = event->child()->findChildren<QPushButton*>();
    if (auto* button = qobject_cast<QPushButton*>(event->child())) buttons << button;
    for (QPushButton* button : std::as_const(buttons))
        connect(button, &QPushButton::pressed, this, &Player::clickSound, Qt::UniqueConnection);
}

void Player::addToMenu(QPushButton* button) {
    m_menu << button;
    button->setParent(this);
    button->stackUnder(m_scrim);
    button->show();
    layOut();
}

void Player::setHint(const QString& text) {
    if (m_hint->text() == text) return;
    m_hint->setText(text);
    layOut();
}

void Player::showCard(Card* card, CardSize size) {
    closeCard();
    m_card = card;
    m_cardSize = size;
    m_paused = size != CardSize::Side;
    if (m_paused) setAnimating(false);
    connect(card, &Card::closed, this, &Player::closeCard);
    card->setProperty("obstacle", !m_paused);
    card->installEventFilter(this);
    card->ensurePolished();
    layOut();
    m_scrim->raise();
    card->raise();
    card->show();
    card->setFocus();
    m_study->layOut();
    if (m_paused) emit cardCovered();
}

void Player::setCardSize(CardSize size) {
    m_cardSize = size;
    layOut();
}

void Player::closeCard() {
    if (!m_card) return;
    setFocus();
    m_card->hide();
    std::exchange(m_card, nullptr)->deleteLater();
    if (std::exchange(m_paused, false)) setAnimating(m_screen && !listing());
    layOut();
    emit cardClosed();
}

void Player::showProblem(const Error& error) {
    auto* card = new Card(Tr::tr("This cannot be opened"), this);
    QLabel* text = plainLabel(error.message());
    text->setWordWrap(true);
    card->add(text);
    showCard(card, CardSize::Side);
}

void Player::resizeEvent(QResizeEvent* event) {
    Viewport::resizeEvent(event);
    if (m_screen) m_screen->resized();
    layOut();
}

void Player::mousePressEvent(QMouseEvent* event) {
    m_pressed = event->position();
    m_dragging = false;
}

void Player::mouseMoveEvent(QMouseEvent* event) {
    if (!m_screen || m_paused) return;
    if (!m_pressed) return m_screen->hover(event->position());
    m_dragging = m_dragging || (event->position() - *m_pressed).manhattanLength() > QApplication::startDragDistance();
    if (m_dragging) m_screen->orbit(event->position() - *std::exchange(m_pressed, event->position()));
}

void Player::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(m_pressed, {}) && !m_dragging && m_screen && !m_paused && event->button() == Qt::LeftButton)
        m_screen->click(event->position());
}

void Player::wheelEvent(QWheelEvent* event) {
    if (m_screen && !m_paused) m_screen->zoom(std::pow(0.999F, float(event->angleDelta().y())));
}

void Player::keyPressEvent(QKeyEvent* event) {
    const int key = m_preferences.standardKeyFor(event->key());
    if (key == Qt::Key_Escape && m_card)
        closeCard();
    else if (key == Qt::Key_F1)
        showManual(this, "students.md");
    else if (key == Qt::Key_F11)
        changePreferences([](Preferences& chosen) { chosen.fullScreen = !chosen.fullScreen; });
    else if (!m_screen || m_paused || event->isAutoRepeat())
        return;
    else if (key == Qt::Key_Backspace && m_back && !m_card)
        m_back();
    else if (key == Qt::Key_T && !m_learner.project().tasks.isEmpty())
        showTaskCentre(*this);
    else if (key == Qt::Key_N)
        showNotebook(*this);
    else
        m_screen->key(key, true);
}

void Player::keyReleaseEvent(QKeyEvent* event) {
    if (m_screen && !event->isAutoRepeat()) m_screen->key(m_preferences.standardKeyFor(event->key()), false);
}

/// Tab stays inside the player, and inside a card that covers it.
bool Player::focusNextPrevChild(bool next) {
    const QWidget* within = m_paused ? static_cast<QWidget*>(m_card) : this;
    QWidget* const start =
        QApplication::focusWidget() && isAncestorOf(QApplication::focusWidget()) ? QApplication::focusWidget() : this;
    for (QWidget* other = start; (other = next ? other->nextInFocusChain() : other->previousInFocusChain()) != start;) {
        const auto* button = qobject_cast<QAbstractButton*>(other);
        if (!(within->isAncestorOf(other) || (other == this && !m_paused && !listing())) || !other->isVisible() ||
            !other->isEnabled() || other->focusProxy() ||
            !((other->focusPolicy() & Qt::TabFocus) || (button && button->autoExclusive())))
            continue;
        other->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
        for (QWidget* above = other->parentWidget(); above; above = above->parentWidget())
            if (auto* scroll = qobject_cast<QScrollArea*>(above)) scroll->ensureWidgetVisible(other, 0, 8);
        break;
    }
    return true;
}

bool Player::eventFilter(QObject* watched, QEvent* event) {
    if (m_card && watched == m_card && event->type() == QEvent::LayoutRequest) placeCard();
    if (m_card && watched == m_scrim && event->type() == QEvent::MouseButtonPress) m_card->setFocus();
    return false;
}

void Player::focusOutEvent(QFocusEvent*) {
    if (m_screen) m_screen->releaseKeys();
}

} // namespace quad
