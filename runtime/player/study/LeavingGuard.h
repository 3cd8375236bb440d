#pragma once

#include <QObject>

#include <functional>

namespace quad {

class Player;

/// If leaving now would lose work, shows a card that offers to keep it, and returns true. `leave` runs if the student
/// gives the work up.
bool askBeforeLosingWork(Player& player, const std::function<void()>& leave);

/// Asks that when the player's window is closed. It lives as long as the player.
class LeavingGuard : public QObject {
public:
    explicit LeavingGuard(Player& player);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Player& m_player;
    bool m_mayClose = false;
};

} // namespace quad
