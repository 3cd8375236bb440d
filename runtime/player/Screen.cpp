#include "runtime/player/Screen.h"

#include "runtime/player/Player.h"

#include <QKeyEvent>
#include <QStyle>

namespace quad {

Screen::~Screen() {
    for (const auto& [button, position] : m_callouts) m_panels.emplace_back(button);
    for (const QPointer<QWidget>& widget : m_panels)
        if (widget) {
            widget->removeEventFilter(this);
            widget->hide();
            widget->deleteLater();
        }
}

void Screen::adoptPanel(QWidget* widget) {
    widget->setParent(&m_player);
    widget->ensurePolished();
    widget->show();
    std::erase(m_panels, nullptr);
    m_panels.emplace_back(widget);
}

QPushButton* Screen::addCallout(const QString& text, QVector3D position) {
    QPushButton* button =
        hudButton(m_player.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, 320), "callout");
    button->setParent(&m_player);
    button->lower();
    button->ensurePolished();
    button->installEventFilter(this);
    m_callouts.emplace_back(button, position);
    return button;
}

void Screen::moveCallout(QPushButton* callout, std::optional<QVector3D> position) {
    for (auto& [button, place] : m_callouts)
        if (button == callout) place = position;
}

void Screen::setActive(QPushButton* callout, bool active) {
    if (callout->property("active").toBool() == active) return;
    callout->setProperty("active", active);
    callout->style()->polish(callout);
}

void Screen::stepFocus(int key) {
    const int step = key == Qt::Key_Right || key == Qt::Key_Down ? 1
                     : key == Qt::Key_Left || key == Qt::Key_Up  ? -1
                                                                 : 0;
    QList<QPushButton*> shown;
    for (const auto& [button, position] : m_callouts)
        if (button->isVisible()) shown << button;
    if (step == 0 || shown.isEmpty()) return;
    const qsizetype now = shown.indexOf(qobject_cast<QPushButton*>(m_player.focusWidget()));
    shown[now < 0 ? 0 : (now + step + shown.size()) % shown.size()]->setFocus(Qt::TabFocusReason);
}

bool Screen::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Enter || type == QEvent::FocusIn) calloutPointed(static_cast<QPushButton*>(watched));
    if (type == QEvent::Leave || type == QEvent::FocusOut) calloutPointed(nullptr);
    const int pressed = type == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (pressed < Qt::Key_Left || pressed > Qt::Key_Down) return false;
    key(pressed, true);
    return true;
}

void Screen::placeCallouts() {
    std::vector<QRect> taken;
    for (const QPointer<QWidget>& panel : m_panels)
        if (panel && panel->isVisible() && !panel->testAttribute(Qt::WA_TransparentForMouseEvents))
            taken.push_back(panel->geometry());
    const QRect room = m_player.rect().adjusted(8, 64, -8, -8);
    for (const auto& [button, position] : m_callouts) {
        const auto at = position ? m_player.shownCamera().project(*position, m_player.size()) : std::nullopt;
        std::optional<QRect> place;
        if (at && QRectF(m_player.rect()).adjusted(0, -200, 0, 0).contains(*at)) {
            QRect wanted({}, button->sizeHint());
            wanted.moveCenter(at->toPoint() - QPoint(0, wanted.height() / 2));
            wanted.moveTopLeft({std::max(room.left(), std::min(wanted.left(), room.right() - wanted.width())),
                                std::max(room.top(), wanted.top())});
            // The nearest free place above or below; failing that, in the columns beside.
            for (int attempt = 0; attempt < 600 && !place; ++attempt) {
                const auto swing = [](int n) { return n % 2 ? -(n + 1) / 2 : n / 2; };
                const QRect tried =
                    wanted.translated(swing(attempt / 120) * (wanted.width() + 4), swing(attempt % 120) * 4);
                if (room.contains(tried) &&
                    std::ranges::none_of(taken, [&](const QRect& other) { return other.intersects(tried); }))
                    place = tried;
            }
        }
        if (place) {
            taken.push_back(place->adjusted(-2, -2, 2, 2));
            button->setGeometry(*place);
        }
        button->setVisible(place.has_value());
    }
}

} // namespace quad
