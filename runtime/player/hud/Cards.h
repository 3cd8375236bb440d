#pragma once

#include "runtime/player/shell/Player.h"

#include <QPixmap>

namespace quad {

// Cards and pictures that several screens share.

/// A picture of the project, fitted into `size`. Null if there is none or it cannot be read.
QPixmap pictureFor(const Player& player, AssetId asset, QSize size);
/// The studio's logo, or its initial on its colour.
QPixmap logoFor(const Player& player, const Scene& studio, int side);
/// Round, on a pale ground. Without a `portrait`, the model's own face.
QPixmap faceFor(const Player& player, const ModelRef& model, AssetId portrait, int side);
QLabel* pictureLabel(const QPixmap& picture);

/// In the student's language, if its building has a name in that.
QString collegeName(const Project& project, const College& college);

/// Its picture, location, description and studios, and the student's progress.
QFrame* makeCollegeCard(const Player& player, const College& college);
QFrame* makeStudioCard(const Player& player, const Scene& studio);
QWidget* makeAvatarChooser(Player& player);
Card* makeSettingsCard(Player& player);
/// Such as "W A S D".
QString walkingKeys(const Player& player);
/// The keys, and the choice of avatar, for a first visit.
QFrame* makeKeysCard(Player& player);

} // namespace quad
