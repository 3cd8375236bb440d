#include "runtime/player/screens/Screen.h"

#include "runtime/player/shell/Player.h"

#include <QKeyEvent>
#include <QLayout>
#include <QStyle>

namespace quad {

namespace {

QRect withCalloutGap(const QRect& place) {
    return place.adjusted(-2, -2, 2, 2);
}

/// Takes the nearest free place above or below; failing that, in the columns beside.
std::optional<QRect> claimPlace(const QRect& wanted, const QRect& room, std::vector<QRect>& taken) {
    const auto swing = [](int n) { return n % 2 ? -(n + 1) / 2 : n / 2; };
    for (int attempt = 0; attempt < 600; ++attempt) {
        const QRect tried = wanted.translated(swing(attempt / 120) * (wanted.width() + 4), swing(attempt % 120) * 4);
        if (!room.contains(tried) ||
            std::ranges::any_of(taken, [&](const QRect& other) { return other.intersects(tried); }))
            continue;
        taken.push_back(withCalloutGap(tried));
        return tried;
    }
    return {};
}

} // namespace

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
    QPushButton* button = hudButton(
        m_player.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, m_player.scaled(320)), "callout");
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
    const QPointF way((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
    // By the places they stand for, since the callouts themselves make way for one another.
    std::vector<std::pair<QPushButton*, QPointF>> shown;
    for (const auto& [button, position] : m_callouts)
        if (const auto at = position ? m_player.shownCamera().project(*position, m_player.size()) : std::nullopt;
            at && button->isVisible())
            shown.emplace_back(button, *at);
    if (way.isNull() || shown.empty()) return;
    auto from = std::ranges::find_if(shown, [](const auto& one) { return one.first->property("active").toBool(); });
    if (from == shown.end()) from = std::ranges::find_if(shown, [](const auto& one) { return one.first->hasFocus(); });
    if (from == shown.end()) return shown.front().first->setFocus(Qt::TabFocusReason);
    QPushButton* next = from->first;
    double least = infinity;
    for (const auto& [button, at] : shown) {
        const QPointF off = at - from->second;
        const double ahead = QPointF::dotProduct(off, way), aside = off.manhattanLength() - ahead;
        if (ahead <= 0 || ahead + 2 * aside >= least) continue;
        least = ahead + 2 * aside;
        next = button;
    }
    next->setFocus(Qt::TabFocusReason);
    calloutPointed(next);
}

bool Screen::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Enter || type == QEvent::FocusIn) calloutPointed(static_cast<QPushButton*>(watched));
    if (type == QEvent::Leave || type == QEvent::FocusOut) calloutPointed(nullptr);
    // Passed on, the move would point at whatever lies behind the callout.
    if (type == QEvent::MouseMove && !static_cast<QMouseEvent*>(event)->buttons()) return true;
    const int pressed = type == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (pressed < Qt::Key_Left || pressed > Qt::Key_Down) return false;
    key(pressed, true);
    return true;
}

std::vector<QRect> Screen::obstacles() const {
    std::vector<QRect> places;
    for (const QWidget* part : m_player.findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (part->isVisible() && part->property("obstacle").toBool()) places.push_back(part->geometry());
    return places;
}

void Screen::placeAtSide(QWidget* card, Qt::Edge side) const {
    constexpr int margin = 16;
    const int width = std::max(320, std::min(m_player.scaled(320), m_player.width() / 2 - 2 * margin));
    QRect place(side == Qt::LeftEdge ? margin : m_player.width() - width - margin, m_player.bar().bottom(), width,
                card->layout()->totalHeightForWidth(width));
    for (const QRect& other : obstacles())
        if (other.intersects(place) && other.bottom() + place.height() + margin <= m_player.height())
            place.moveTop(other.bottom() + margin / 2);
    card->setGeometry(place);
}

void Screen::placeCallouts() {
    std::vector<QRect> taken = obstacles();
    for (const QPointer<QWidget>& panel : m_panels)
        if (panel && panel->isVisible() && !panel->testAttribute(Qt::WA_TransparentForMouseEvents))
            taken.push_back(panel->geometry());
    const QRect room = m_player.rect().adjusted(8, m_player.bar().bottom(), -8, -8);
    const QRect card =
        m_hoverCard && m_hoverCard->isVisible() ? m_hoverCard->geometry().adjusted(-4, -4, 4, 4) : QRect();
    const auto put = [](QPushButton* button, const std::optional<QRect>& place) {
        if (place) button->setGeometry(*place);
        button->setVisible(place.has_value());
    };
    // The card displaces others only afterwards, so that the callout under the pointer never moves.
    std::vector<std::pair<QPushButton*, QRect>> covered;
    for (const auto& [button, position] : m_callouts) {
        const auto at = position ? m_player.shownCamera().project(*position, m_player.size()) : std::nullopt;
        std::optional<QRect> place;
        if (at && QRectF(m_player.rect()).adjusted(0, -200, 0, 0).contains(*at)) {
            QRect wanted({}, button->sizeHint());
            wanted.moveCenter(at->toPoint() - QPoint(0, wanted.height() / 2));
            wanted.moveTopLeft({std::max(room.left(), std::min(wanted.left(), room.right() - wanted.width())),
                                std::max(room.top(), wanted.top())});
            place = claimPlace(wanted, room, taken);
        }
        if (place && place->intersects(card) && !button->property("active").toBool())
            covered.emplace_back(button, *place);
        else
            put(button, place);
    }
    for (const auto& [button, place] : covered) std::erase(taken, withCalloutGap(place));
    taken.push_back(card);
    for (auto [button, place] : covered) {
        if (card.center().x() < room.center().x())
            place.moveLeft(card.right() + 1);
        else
            place.moveRight(card.left() - 1);
        put(button, claimPlace(place, room, taken));
    }
}

} // namespace quad
