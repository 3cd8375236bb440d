#pragma once

#include "runtime/player/shell/Player.h"

namespace quad {

/// Enters a scene and waits until it is on screen, with its HUD. Fails on anything the scene could not load.
Result<QImage> photograph(Player& player, SceneId scene);

struct SelfTestReport {
    int scenes = 0, pdfs = 0, videos = 0; ///< How many worked.
    QString renderer;
    QList<Error> problems;
    int colleges = 0;
};

/// Draws every scene, renders a page of every PDF in use and decodes a frame of every video.
SelfTestReport selfTest(Player& player);

} // namespace quad
