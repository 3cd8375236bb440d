#pragma once

#include "runtime/model/Id.h"

namespace quad {

class Player;

/// Opens a video or a PDF that is not a book, so nothing is recorded.
void showMedia(Player& player, const QString& title, AssetId file);

} // namespace quad
