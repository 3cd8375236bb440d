#include "runtime/player/hud/CardStack.h"

#include <QLayout>

namespace quad {

CardStack::CardStack(QWidget& host, const Preferences& preferences)
    : m_host(host), m_preferences(preferences), m_shade(new QFrame(&host)) {
    m_shade->hide();
    m_shade->setObjectName("scrim");
    m_shade->setAttribute(Qt::WA_NoMousePropagation);
    m_shade->installEventFilter(this);
}

void CardStack::show(Card* card, CardSize size) {
    close();
    m_card = card;
    m_size = size;
    m_coversScene = size != CardSize::Side;
    connect(card, &Card::closed, this, &CardStack::close);
    card->setProperty("obstacle", !m_coversScene);
    card->installEventFilter(this);
    card->ensurePolished();
    layOut(m_top);
    raise();
    card->show();
    card->setFocus();
    emit changed();
    if (m_coversScene) emit covered();
}

void CardStack::showProblem(const Error& error) {
    auto* card =
        new Card(error.file.isEmpty() ? Tr::tr("That is not possible") : Tr::tr("This cannot be opened"), &m_host);
    QLabel* text = plainLabel(error.message());
    text->setWordWrap(true);
    card->add(text);
    show(card, CardSize::Side);
}

void CardStack::setSize(CardSize size) {
    m_size = size;
    emit changed();
}

void CardStack::close() {
    if (!m_card) return;
    m_host.setFocus();
    m_card->hide();
    std::exchange(m_card, nullptr)->deleteLater();
    if (std::exchange(m_coversScene, false)) emit uncovered();
    emit changed();
    emit closed();
}

void CardStack::deleteAll() {
    // A QPointer holds on until ~QObject, so events sent by ~QWidget would reach half a card through it.
    m_card = nullptr;
    qDeleteAll(m_host.findChildren<Card*>(Qt::FindDirectChildrenOnly));
}

void CardStack::raise() {
    if (!m_card) return;
    m_shade->raise();
    m_card->raise();
}

void CardStack::layOut(int top) {
    m_top = top;
    m_shade->setGeometry(m_host.rect());
    m_shade->setVisible(m_coversScene);
    if (m_card) placeCard();
}

void CardStack::placeCard() {
    constexpr int margin = hudMargin;
    if (m_size == CardSize::Side) {
        const int width = std::min(m_preferences.scaled(400), m_host.width() - 2 * margin);
        const int height = std::min(m_card->layout()->totalHeightForWidth(width), m_host.height() - m_top - margin);
        m_card->setGeometry(m_host.width() - width - margin, m_top, width, height);
        return;
    }
    const QRect room = m_host.rect().adjusted(margin / 2, margin / 2, -margin / 2, -margin / 2);
    const QSize wanted = m_size == CardSize::Wide ? QSize(900, 660) : QSize(480, 600);
    const QSize scaled(m_preferences.scaled(wanted.width()), m_preferences.scaled(wanted.height()));
    QRect place({}, m_size == CardSize::Full ? room.size() : scaled.boundedTo(room.size()));
    place.moveCenter(room.center());
    // It keeps its top, so that what is being pressed stays put as the content changes.
    if (m_size == CardSize::Middle)
        place.setHeight(std::min(place.height(), m_card->layout()->totalHeightForWidth(place.width()) + 4));
    m_card->setGeometry(place);
}

bool CardStack::eventFilter(QObject* watched, QEvent* event) {
    if (m_card && watched == m_card && event->type() == QEvent::LayoutRequest) placeCard();
    if (m_card && watched == m_shade && event->type() == QEvent::MouseButtonPress) m_card->setFocus();
    return false;
}

} // namespace quad
