#pragma once

#include "editor/import/maps/MapLayout.h"

namespace quad {

/// One building of the map, which its parts and passages may split into several objects.
struct MapBuilding {
    const MapFeature* feature = nullptr;
    QList<Object> pieces;                     ///< The first has the name. All have the same position.
    std::vector<const MapFeature*> entrances; ///< The mapped ones that it has been given.

    bool holds(QVector3D point) const;
};

/// Without entrances. A part that lies in no outline is a building of its own.
std::vector<MapBuilding> buildingsFrom(const MapData& data);
/// The mapped ones; or else a guess, from the paths that reach it.
void addEntrances(MapBuilding& building, const MapData& data, const MapLayout& layout);
bool isPublicEntrance(const MapFeature& feature);

} // namespace quad
