#pragma once

#include "runtime/assets/kit/Builder.h"

namespace quad {

/// The generators behind kitPieces(). Everything is at true scale, stands on y = 0 and faces +Z.
namespace kit {

/// Its walls are drawn only from inside, so those between the camera and the room never hide it.
Model room(float width, float depth);
Model partition();
Model platform();

Model desk();
Model roundTable();
Model chair();
Model sofa();
Model reception();
Model bookshelf();
Model practiceTable();
Model whiteboard();
Model plant();
Model lamp();
Model rug();

constexpr float islandHeight = 3;
Model island();
Model sea();
Model plaza();
Model path();
Model tree(QRgb crown);
Model pine();
Model rock();

Model clockHall();
Model domedLibrary();
Model glassTower();

struct Looks {
    QRgb skin, hair, top, trousers;
    bool longHair;
};

/// Metres a second at which the feet of the "walk" and "run" clips do not slide.
constexpr float walkClipSpeed = 1.5F, runClipSpeed = 3.6F;
Model person(const Looks& looks);

} // namespace kit

} // namespace quad
