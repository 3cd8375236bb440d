#pragma once

namespace quad {

class Learner;
class Page;
class Player;

/// Achievements, handing in, and looking after the profile.
void showProfile(Player& player);
/// Saves a file with all the student's work, including what this computer could not store.
void carryProfileOut(Player& player);
void listAchievements(Page& page, const Learner& learner);

} // namespace quad
