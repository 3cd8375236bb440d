#pragma once

#include "runtime/model/world/Object.h"

#include <QPushButton>

namespace quad {

class Player;

/// One button for each exercise of a table, and for its Path Lab.
QList<QPushButton*> computerRows(Player& player, const PracticeTable& table, SceneId studio);
/// Those buttons, on the screen of the table's computer.
QWidget* makeTableComputer(Player& player, const PracticeTable& table);

} // namespace quad
