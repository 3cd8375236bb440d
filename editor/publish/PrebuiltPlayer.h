#pragma once

#include "editor/publish/PlayerFiles.h"
#include "runtime/base/Result.h"

namespace quad {

class Bundler;

/// In a prebuilt player. It names the release and the project format that the player was built for.
constexpr const char* playerVersionName = "player-version.txt";

/// The folder of the player for a system: `players/KEY` beside this program or in ../lib/quadrangle, or KEY in the
/// folder that QUADRANGLE_PLAYERS names. The error says how to get one.
Result<QString> findPrebuiltPlayer(const Bundler& bundler);
PlayerFiles filesOfPrebuiltPlayer(const QString& folder);

} // namespace quad
