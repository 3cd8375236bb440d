#pragma once

namespace quad {

class Player;

/// Asks where to save the file that the student gives to their teacher.
void askToSaveResult(Player& player);
/// Asks for the file that the teacher has given back, and shows what it says.
void askToOpenFeedback(Player& player);
void showFeedback(Player& player);

} // namespace quad
