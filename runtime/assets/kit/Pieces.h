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

Model doubleDesk();
Model longTable();
Model coffeeTable();
Model officeChair();
Model armchair();
Model stool();
Model beanbag();
Model cabinet();
Model lockers();
Model lectern();
Model waterCooler();

Model screenOnStand();
Model laptop();
Model keyboard();
Model mouse();
Model serverRack();
Model printer();
Model television();

Model pottedPalm();
Model smallPot();
Model planter();
Model deskLamp();
Model longRug();
Model bookPile();
Model globe();
Model wallClock();
Model noticeboard();
Model poster();
Model wallSign();
Model standingSign();

Model telescope();
Model orrery();
Model workbench();
Model robotArm();
Model mazeTable();
Model sculpture();
Model easel();
Model fireplace();
Model teaTrolley();
Model theatreSeat();
Model curtain();
Model flowerBed();
Model pond();
Model tennisCourt();
Model parasolTable();

/// The mezzanine's height, to which the stairs, the ramp and the lift rise towards -Z.
constexpr float levelHeight = 1.44F;
Model mezzanine();
Model stairs();
Model ramp();
Model lift();
Model liftDoors();
Model railing();
Model column();

constexpr float islandHeight = 3;
Model island();

Model plaza();
Model path();
Model tree(QRgb crown);
Model pine();
Model rock();
Model palm();
Model bush();
Model bench();
Model streetLamp();
Model pier();
Model boat();
Model lighthouse();
Model cloud();

Model clockHall(int storeys);
Model domedLibrary(int storeys);
Model glassTower(int storeys);
Model observatory(int storeys);
Model workshop(int storeys);
Model pavilion(int storeys);

enum Wear : unsigned {
    Glasses = 1,
    Beard = 2,
    Cap = 4,
    Bun = 8,
    Scarf = 16,
    Sleeves = 32,
    Coat = 64,
    Skirt = 128,
    Backpack = 256
};

struct Looks {
    QRgb skin, hair, top, trousers;
    bool longHair;
    unsigned wear = 0;
};

/// Metres a second at which the feet of the "walk" and "run" clips do not slide.
constexpr float walkClipSpeed = 1.5F, runClipSpeed = 3.6F;
Model person(const Looks& looks);

} // namespace kit

} // namespace quad
