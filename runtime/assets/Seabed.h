#pragma once

#include "runtime/assets/SceneIndex.h"

#include <QImage>

namespace quad {

/// How deep the water is, seen from above.
struct Seabed {
    static constexpr float highest = -1, deepest = 9; ///< The depths that black and white stand for.
    QImage depths;
    Box region;
};

/// Where the models end, the bottom slopes on down.
Seabed soundSeabed(const std::vector<const SceneIndex::Entry*>& models, float level);

} // namespace quad
