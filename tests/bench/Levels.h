#pragma once

#include "tests/support/Worlds.h"

namespace quad {

struct Level {
    QString name;
    World world;
};

/// The generated campus and, if QUADRANGLE_TEST_DATA is set, the public levels. QUADRANGLE_LEVEL picks one by name.
std::vector<Level> benchLevels();

} // namespace quad
