#include "runtime/player/study/LeavingGuard.h"

#include "runtime/player/hud/Cards.h"
#include "runtime/player/study/ProfileCards.h"
#include "runtime/player/study/SignIn.h"
#include "runtime/widgets/Rows.h"

namespace quad {

bool askBeforeLosingWork(Player& player, const std::function<void()>& leave) {
    const Learner& learner = player.learner();
    const bool guest = learner.isGuest();
    if (guest ? !holdsWork(learner.record()) : !learner.hasUnsavedChanges()) return false;
    auto* card = new Card(Tr::tr("Your work is not saved"), &player);
    card->setObjectName("leavingCard");
    card->add(
        wrappedLabel(guest ? Tr::tr("You are a guest, so what you have done will be gone when you leave.")
                           : Tr::tr("This computer could not store your latest work. Make room on its disk, or save "
                                    "your profile somewhere else.")));
    QPushButton* keep = guest ? actionButton(Tr::tr("Sign in and keep it"), "keepWork", "primary", card,
                                             [&player] { showSignIn(player); })
                              : actionButton(Tr::tr("Carry your profile…"), "keepWork", "primary", card,
                                             [&player] { carryProfileOut(player); });
    card->add(keep);
    card->add(actionButton(Tr::tr("Leave anyway"), "leaveAnyway", "", card, leave));
    card->setFocusProxy(keep);
    player.cards().show(card, CardSize::Middle);
    return true;
}

LeavingGuard::LeavingGuard(Player& player) : QObject(&player), m_player(player) {
    player.installEventFilter(this);
}

bool LeavingGuard::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::Close || m_mayClose) return false;
    const bool asking = askBeforeLosingWork(m_player, [this] {
        m_mayClose = true;
        m_player.close();
    });
    if (asking) event->ignore();
    return asking;
}

} // namespace quad
