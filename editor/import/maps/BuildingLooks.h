#pragma once

#include "editor/import/maps/MapData.h"

namespace quad {

/// Height, roof and colours from the tags, with guesses for what they leave out. A part takes what it does not say from
/// the whole.
Building looksFrom(const MapFeature& feature, const Building* whole = nullptr);

} // namespace quad
