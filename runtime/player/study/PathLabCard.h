#pragma once

#include "runtime/model/Id.h"

namespace quad {

class Player;

/// The Path Lab's step-through on a plan of a studio's own navmesh.
void showPathLab(Player& player, SceneId studio);

} // namespace quad
