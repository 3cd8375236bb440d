#pragma once

#include "editor/import/maps/OsmFile.h"
#include "runtime/model/Project.h"

namespace quad {

struct ImportedMap {
    Project project; ///< The map and the insides of its buildings, with no colleges yet.
    QList<ObjectId> likelyColleges;
    int buildings = 0, rooms = 0;
    QList<LeftOut> leftOut;
};

/// With an `origin`, that of an earlier import, everything gets the position that it got then.
Result<ImportedMap> importMap(const QString& path, const GeoBox& area, Progress& progress,
                              std::optional<MapOrigin> origin = {});
/// For those of the buildings that are on the map, and are no college yet.
void makeColleges(Project& project, const QList<ObjectId>& buildings);
/// The area that was last imported.
GeoBox importedAreaOf(const Project& project);

} // namespace quad
