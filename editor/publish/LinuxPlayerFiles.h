#pragma once

#include "editor/publish/PlayerFiles.h"

namespace quad {

/// On Linux: the player beside this program, with the libraries, plugins and fonts that it needs from this computer,
/// their licences, and the `play` script. It refuses if one is missing, so it belongs inside guarded().
PlayerFiles installedLinuxPlayerFiles();

} // namespace quad
