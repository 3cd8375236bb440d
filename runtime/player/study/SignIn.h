#pragma once

#include <QString>

#include <functional>

namespace quad {

class Player;

/// By name and student id, or as a guest.
void showSignIn(Player& player);
/// `then` runs once the student has closed it.
void showRecoveryCode(Player& player, const QString& code, const std::function<void()>& then = {});

} // namespace quad
