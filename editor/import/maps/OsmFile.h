#pragma once

#include "editor/import/maps/MapData.h"
#include "runtime/base/Progress.h"

namespace quad {

constexpr float widestMap = 5000; ///< Metres.

bool isMapFile(const QString& path);

struct MapSurvey {
    GeoBox whole;
    GeoBox proposed; ///< Round the university or college in the file, or else the whole.
};

// Both go through the file several times, and keep only what they need, so a whole city takes little memory.

Result<MapSurvey> surveyMap(const QString& path, Progress& progress);
/// Refuses an area wider than `widestMap` before it reads anything.
Result<MapData> readMap(const QString& path, const GeoBox& area, const MapOrigin& origin, Progress& progress);

} // namespace quad
