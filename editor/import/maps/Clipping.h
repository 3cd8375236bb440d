#pragma once

#include "editor/import/maps/MapData.h"

namespace quad {

// Seen from above, to the centimetre.

std::vector<Patch> without(const std::vector<Patch>& patches, const std::vector<Patch>& taken);
std::vector<Patch> within(const std::vector<Patch>& patches, const Box& box);
std::vector<Polygon> linesWithout(const std::vector<Polygon>& lines, const std::vector<Patch>& taken);
std::vector<Polygon> linesWithin(const std::vector<Polygon>& lines, const Box& box);
/// Each reaches half its width beyond the ends of its line.
std::vector<Patch> bandsAlong(const std::vector<Polygon>& lines, float width);
Patch patchOf(const Box& box);

} // namespace quad
