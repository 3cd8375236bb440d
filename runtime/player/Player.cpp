#include "runtime/player/Player.h"

#include "runtime/media/PdfPane.h"
#include "runtime/media/VideoPane.h"
#include "runtime/player/Cards.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLayout>

namespace quad {

namespace {

/// On a Cyrillic layout, the Latin letter that shares the key.
int walkingKey(const QKeyEvent& event) {
    const qsizetype place = event.key() > 0xFFFF ? -1 : QStringView(u"ЦФЫВУМЬР").indexOf(QChar(event.key()));
    return place < 0 ? event.key() : "WASDEVMH"[place];
}

} // namespace

Player::Player(Course course, QWidget* parent)
    : Viewport(parent), m_course(std::move(course)),
      m_preferences(m_course.remembers ? Preferences::load() : Preferences()),
      m_settings(hudButton(Tr::tr("Settings"), "crumb")), m_hint(plainLabel({}, "hint")),
      m_warning(plainLabel({}, "warning")), m_frameRate(plainLabel({}, "hint")), m_curtain(new Curtain(this)) {
    setStyleSheet(styleSheetNamed("player"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(480, 360);
    setQuality(m_preferences.quality);
    m_speaker.setVolume(m_preferences.volume);
    for (QWidget* part : std::initializer_list<QWidget*>{m_settings, m_hint, m_warning, m_frameRate}) {
        part->setParent(this);
        part->setVisible(part == m_settings);
    }
    m_frameRate->setObjectName("frameRate");
    m_hint->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_warning->setWordWrap(true);
    m_arriving.setSingleShot(true);
    connect(m_settings, &QPushButton::clicked, this, [this] { showCard(makeSettingsCard(*this), CardSize::Side); });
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
    m_screen.reset();
    for (QObject* child : QObjectList(children())) delete dynamic_cast<Screen*>(child);
}

void Player::changePreferences(const std::function<void(Preferences&)>& change) {
    const bool wasFull = m_preferences.fullScreen;
    change(m_preferences);
    m_speaker.setVolume(m_preferences.volume);
    if (wasFull != m_preferences.fullScreen)
        window()->setWindowState(window()->windowState().setFlag(Qt::WindowFullScreen, m_preferences.fullScreen));
    if (m_course.remembers) m_preferences.store();
    layOut();
}

void Player::countFrame() {
    ++m_frames;
    if (m_frameClock.elapsed() < 1000) return;
    m_frameRate->setText(Tr::tr("%1 frames a second")
                             .arg(std::lround(1000.0 * std::exchange(m_frames, 0) / double(m_frameClock.restart()))));
    if (m_preferences.showFrameRate) layOut();
}

void Player::showMedia(const QString& title, AssetId file) {
    const Asset* asset = m_course.file.project.asset(file);
    if (!asset) return showProblem({{}, Tr::tr("“%1” has no file attached.").arg(title)});
    QWidget* pane = nullptr;
    if (asset->kind == AssetKind::Video)
        pane = new VideoPane(m_course.file.pathOf(*asset), nullptr, m_preferences.volume);
    else if (const auto pdf = Pdf::open(m_course.file.pathOf(*asset)))
        pane = new PdfPane(*pdf);
    else
        return showProblem(pdf.error());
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

void Player::setHint(const QString& text) {
    if (m_hint->text() == text) return;
    m_hint->setText(text);
    layOut();
}

void Player::showCard(Card* card, CardSize size) {
    closeCard();
    m_card = card;
    m_cardSize = size;
    m_paused = size == CardSize::Full;
    if (m_paused) setAnimating(false);
    connect(card, &Card::closed, this, &Player::closeCard);
    card->ensurePolished();
    layOut();
    card->show();
    card->setFocus();
}

void Player::closeCard() {
    if (!m_card) return;
    setFocus();
    m_card->hide();
    std::exchange(m_card, nullptr)->deleteLater();
    if (std::exchange(m_paused, false)) setAnimating(true);
    layOut();
}

void Player::showProblem(const Error& error) {
    auto* card = new Card(Tr::tr("This cannot be opened"), this);
    QLabel* text = plainLabel(error.message());
    text->setWordWrap(true);
    card->add(text);
    showCard(card, CardSize::Side);
}

void Player::layOut() {
    constexpr int margin = 16;
    m_curtain->setGeometry(rect());
    m_settings->resize(m_settings->sizeHint());
    m_settings->move(width() - m_settings->width() - margin, margin);
    m_frameRate->setVisible(m_preferences.showFrameRate && !m_frameRate->text().isEmpty());
    m_frameRate->resize(m_frameRate->sizeHint());
    m_frameRate->move(m_settings->x() - m_frameRate->width() - 8, margin);
    // In a narrow window, the last crumbs give way to the way back.
    int left = margin;
    for (QPushButton* crumb : std::as_const(m_crumbs)) {
        crumb->setGeometry({{left, margin}, crumb->sizeHint()});
        left += crumb->width() + 4;
        crumb->setVisible(crumb == m_crumbs.constFirst() || left < m_settings->x());
    }
    m_hint->setVisible(!m_paused && !m_hint->text().isEmpty());
    m_hint->resize(m_hint->sizeHint().boundedTo({width() - 2 * margin, height()}));
    m_hint->move((width() - m_hint->width()) / 2, height() - m_hint->height() - 24);
    const int warningWidth = std::min(620, width() - 2 * margin);
    m_warning->setGeometry(margin, 64, warningWidth, m_warning->heightForWidth(warningWidth));
    if (!m_card) return;
    if (m_cardSize == CardSize::Full) {
        m_card->setGeometry(rect().adjusted(margin / 2, margin / 2, -margin / 2, -margin / 2));
    } else {
        constexpr int cardWidth = 400;
        m_card->setGeometry(width() - cardWidth - margin, 64, cardWidth,
                            std::min(m_card->layout()->totalHeightForWidth(cardWidth), height() - 80));
    }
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
    if (event->key() == Qt::Key_Escape && m_card)
        closeCard();
    else if (event->key() == Qt::Key_F11)
        changePreferences([](Preferences& chosen) { chosen.fullScreen = !chosen.fullScreen; });
    else if (event->key() == Qt::Key_Backspace && m_screen && m_back && !m_card)
        m_back();
    else if (m_screen && !m_paused && !event->isAutoRepeat())
        m_screen->key(walkingKey(*event), true);
}

void Player::keyReleaseEvent(QKeyEvent* event) {
    if (m_screen && !event->isAutoRepeat()) m_screen->key(walkingKey(*event), false);
}

void Player::focusOutEvent(QFocusEvent*) {
    if (m_screen) m_screen->releaseKeys();
}

} // namespace quad
