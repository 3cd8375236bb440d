#pragma once

#include "runtime/player/shell/Player.h"
#include "tests/bench/Bench.h"

#include <QCoreApplication>

namespace quad {

inline void awaitArrival(Player& player) {
    while (player.router().loading()) waitFor(1);
    player.router().settle();
    player.renderNow();
}

/// As the tick does it, without the pause that holds it to 60 a second: simulate, draw, and paint with the HUD.
inline void playFrames(Player& player, int count) {
    for (int i = 0; i < count; ++i) {
        emit player.advancing(1.0F / 30);
        player.drawFrame();
        QCoreApplication::sendPostedEvents();
    }
}

} // namespace quad
