#pragma once

#include "editor/import/maps/MapLayout.h"

namespace quad {

// Each is cut off at the edge of the land.

/// Its paths and roads, streams, lawns, water and squares. `leftOut` gets what runs underground.
QList<Object> groundFrom(const MapData& data, const Box& land, QList<LeftOut>& leftOut);
/// Open where a way or a gate passes through them, unless that gate is locked or private.
QList<Object> barriersFrom(const MapData& data, const Box& land, const MapLayout& layout);
/// Those that are mapped, and some for each wood and park.
QList<Object> treesFrom(const MapData& data, const Box& land, const MapLayout& layout);
/// Without its corners. Nothing unless it is a path, a road or a stream.
std::optional<Way> wayFrom(const MapFeature& feature);

} // namespace quad
