#pragma once

#include "editor/import/maps/MapBuildings.h"

namespace quad {

bool isIndoorSpace(const MapFeature& feature);
/// The inside of a building from its Simple Indoor Tagging, in the building's own space. `spaces` are its rooms,
/// corridors and areas. Nothing if those are only stairwells, lifts and private rooms.
std::optional<Scene> insideFrom(const MapBuilding& building, const std::vector<const MapFeature*>& spaces,
                                const MapData& data, SceneId map, QList<LeftOut>& leftOut);

} // namespace quad
