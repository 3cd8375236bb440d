#include "runtime/player/hud/Notices.h"

#include "runtime/player/shell/Player.h"

namespace quad {

Notices::Notices(Player& player)
    : m_player(player), m_hint(plainLabel({}, "hint")), m_warning(plainLabel({}, "warning")) {
    for (QLabel* label : {m_hint, m_warning}) {
        label->setParent(&player);
        label->hide();
    }
    m_hint->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_hint->setAlignment(Qt::AlignCenter);
    m_warning->setWordWrap(true);
    if (const MapOrigin& origin = player.course().file.project.origin; origin.known()) {
        m_credit = plainLabel(origin.credit.left(80));
        m_credit->setObjectName("mapCredit");
        m_credit->setStyleSheet("font-size: 11px; color: white; background: rgba(24, 30, 42, 190); padding: 0 6px");
        m_credit->setParent(&player);
    }
}

void Notices::setHint(const QString& text) {
    if (m_hint->text() == text) return;
    m_hint->setText(text);
    layOut();
}

void Notices::warnOf(const QList<Error>& problems) {
    QStringList messages;
    for (const Error& error : problems.mid(0, 3)) messages << error.message();
    m_warning->setText(messages.join('\n'));
    m_warning->setVisible(!messages.isEmpty());
}

void Notices::layOut() {
    const int width = m_player.width();
    const Screen* screen = m_player.router().screen();
    m_hint->setVisible(!m_player.cards().coversScene() && !m_hint->text().isEmpty());
    // It is centred where it can be, and wraps rather than run under the minimap or out of the window.
    const int right = width - hudMargin - (screen ? screen->widthTakenAtBottomRight() : 0);
    m_hint->setWordWrap(false);
    QSize hint = m_hint->sizeHint();
    if (hint.width() > right - hudMargin) {
        m_hint->setWordWrap(true);
        hint = {right - hudMargin, m_hint->heightForWidth(right - hudMargin)};
    }
    const int left = std::min((width - hint.width()) / 2, right - hint.width());
    m_hint->setGeometry({{left, m_player.height() - hint.height() - 24}, hint});

    if (m_credit) m_credit->setGeometry({{0, m_player.height() - m_credit->sizeHint().height()}, m_credit->sizeHint()});

    const int warningWidth = std::min(m_player.scaled(520), width - 2 * hudMargin);
    m_warning->setGeometry((width - warningWidth) / 2, m_player.bar().bottom(), warningWidth,
                           m_warning->heightForWidth(warningWidth));
}

} // namespace quad
