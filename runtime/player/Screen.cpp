#include "runtime/player/Screen.h"

#include "runtime/player/Player.h"

#include <QStyle>

namespace quad {

Screen::~Screen() {
    for (const auto& [button, position] : m_callouts)
        if (button) {
            button->hide();
            button->deleteLater();
        }
}

QPushButton* Screen::addCallout(const QString& text, QVector3D position) {
    QPushButton* button =
        hudButton(m_player.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, 320), "callout");
    button->setParent(&m_player);
    button->lower();
    button->ensurePolished();
    m_callouts.emplace_back(button, position);
    return button;
}

void Screen::setActive(QPushButton* callout, bool active) {
    if (callout->property("active").toBool() == active) return;
    callout->setProperty("active", active);
    callout->style()->polish(callout);
}

void Screen::placeCallouts() {
    std::vector<QRect> taken;
    for (const auto& [button, position] : m_callouts) {
        const auto at = m_player.shownCamera().project(position, m_player.size());
        const bool inView = at && QRectF(m_player.rect()).adjusted(0, -200, 0, 0).contains(*at);
        button->setVisible(inView);
        if (!inView) continue;
        QRect place({}, button->sizeHint());
        place.moveCenter(at->toPoint() - QPoint(0, place.height() / 2));
        place.moveTopLeft(
            {std::max(8, std::min(place.left(), m_player.width() - place.width() - 8)), std::max(64, place.top())});
        while (std::ranges::any_of(taken, [&](const QRect& other) { return other.intersects(place); }))
            place.translate(0, 6);
        taken.push_back(place.adjusted(-2, -2, 2, 2));
        button->setGeometry(place);
    }
}

} // namespace quad
