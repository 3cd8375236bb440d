#include "runtime/player/Player.h"
#include "runtime/player/WalkScreen.h"

#include <QLayout>
#include <QRegularExpression>

namespace quad {

void Player::applyStyle() {
    static const QRegularExpression fontSize(R"(font-size: (\d+)px)");
    const QString sheet =
        styleSheetNamed("player") + (m_preferences.highContrast ? styleSheetNamed("contrast") : QString());
    QString sized;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : fontSize.globalMatch(sheet)) {
        sized +=
            sheet.mid(copied, match.capturedStart(1) - copied) + QString::number(scaled(match.captured(1).toInt()));
        copied = match.capturedEnd(1);
    }
    sized += sheet.mid(copied);
    if (sized != styleSheet()) setStyleSheet(sized);
    m_curtain->setStill(m_preferences.reducedMotion);
    setStill(m_preferences.reducedMotion);
    m_mirror.setStill(m_preferences.reducedMotion);
}

int Player::barBottom() const {
    return 28 + m_menu.first()->sizeHint().height();
}

void Player::placeCard() {
    constexpr int margin = 16;
    const QRect room = rect().adjusted(margin / 2, margin / 2, -margin / 2, -margin / 2);
    if (m_cardSize == CardSize::Side) {
        const int cardWidth = std::min(scaled(400), width() - 2 * margin);
        return m_card->setGeometry(
            width() - cardWidth - margin, barBottom(), cardWidth,
            std::min(m_card->layout()->totalHeightForWidth(cardWidth), height() - barBottom() - margin));
    }
    QRect place({}, m_cardSize == CardSize::Full ? room.size()
                                                 : QSize(scaled(m_cardSize == CardSize::Wide ? 900 : 480),
                                                         scaled(m_cardSize == CardSize::Wide ? 660 : 600))
                                                       .boundedTo(room.size()));
    place.moveCenter(room.center());
    // It keeps its top, so that what is being pressed stays put as the content changes.
    if (m_cardSize == CardSize::Middle)
        place.setHeight(std::min(place.height(), m_card->layout()->totalHeightForWidth(place.width()) + 4));
    m_card->setGeometry(place);
}

void Player::layOut() {
    constexpr int margin = 16;
    m_curtain->setGeometry(rect());
    m_scrim->setGeometry(rect());
    m_scrim->setVisible(m_paused);
    m_frameRate->setVisible(m_preferences.showFrameRate && !m_frameRate->text().isEmpty());
    int right = width() - margin;
    for (QWidget* part : QList<QWidget*>(m_menu.begin(), m_menu.end()) + QList<QWidget*>{m_frameRate}) {
        if (part->isHidden()) continue;
        part->resize(part->sizeHint());
        part->move(right - part->width(), margin);
        right -= part->width() + 4;
    }
    // In a narrow window, the last crumbs give way to the way back.
    int left = margin;
    for (QPushButton* crumb : std::as_const(m_crumbs)) {
        crumb->setGeometry({{left, margin}, crumb->sizeHint()});
        left += crumb->width() + 4;
        crumb->setVisible(left < right);
    }
    m_hint->setVisible(!m_paused && !m_hint->text().isEmpty());
    // It is centred where it can be, and wraps rather than run under the minimap or out of the window.
    const int hintRight = width() - margin - (dynamic_cast<WalkScreen*>(screen()) ? Minimap::widest + margin : 0);
    m_hint->setWordWrap(false);
    QSize hint = m_hint->sizeHint();
    if (hint.width() > hintRight - margin) {
        m_hint->setWordWrap(true);
        hint = {hintRight - margin, m_hint->heightForWidth(hintRight - margin)};
    }
    m_hint->setGeometry(
        {{std::min((width() - hint.width()) / 2, hintRight - hint.width()), height() - hint.height() - 24}, hint});
    const int warningWidth = std::min(scaled(520), width() - 2 * margin);
    m_warning->setGeometry((width() - warningWidth) / 2, barBottom(), warningWidth,
                           m_warning->heightForWidth(warningWidth));
    if (m_card) placeCard();
    if (m_study) m_study->layOut();
}

} // namespace quad
