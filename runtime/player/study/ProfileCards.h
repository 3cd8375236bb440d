#pragma once

namespace quad {

class Learner;
class Page;
class Player;

/// By name and student id, or as a guest.
void showSignIn(Player& player);
/// Achievements, handing in, and looking after the profile.
void showProfile(Player& player);
void listAchievements(Page& page, const Learner& learner);

} // namespace quad
