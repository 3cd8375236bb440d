#pragma once

#include "editor/bake/tile/Contours.h"

namespace quad {

/// Replaces the stairs of pixels by straight edges, within a pixel and a half. No two edges come to touch, so what was
/// open stays open, and two regions keep the same edges between them.
void straighten(std::vector<Contour>& outlines, const BakeGrid& grid, const Sheets& sheets);

/// Whether two segments have more in common than an end of both.
bool segmentsClash(Plan a, Plan b, Plan c, Plan d);

} // namespace quad
