#pragma once

#include "runtime/player/shell/Player.h"

namespace quad {

/// "Where to?": the student searches all places, and asks the way to one.
void showPlaces(Player& player);
/// The button that opens it.
QPushButton* makePlacesButton(Player& player);

} // namespace quad
