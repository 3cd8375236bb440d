#pragma once

#include "editor/import/maps/MapData.h"
#include "runtime/model/world/Object.h"

#include <set>

namespace quad {

// What the tags of OpenStreetMap mean, in the ways that mappers spell them.

/// From such as "12", "12,5 m", "40 ft" or "22'6\"". Of a list or a range, the greatest.
std::optional<float> metresFrom(const QString& text);
std::optional<float> numberFrom(const QString& text);

struct MapLevels {
    std::set<int> whole;
    bool odd = false; ///< It also names half levels, or something that is no level.
};

/// From "level" and "repeat_on", such as "2", "0;1" or "-1-3". With neither, the ground floor.
MapLevels levelsOf(const MapFeature& feature);
bool isUnderground(const MapFeature& feature);
bool isClosedToWalkers(const MapFeature& feature);
/// With its width and what is known of wheelchairs, but not its place.
Opening doorFrom(const MapFeature& node, float usualWidth);
/// With its names and its source. The id follows from the source and `part`, so it is the same at every import.
Object objectFrom(const MapFeature& feature, const QString& part = {});
quint64 idValueFrom(const QString& text);
/// To the centimetre, which is as exact as the map is.
QVector3D toCentimetres(QVector3D position);
/// Relative to `origin`, without the corners that lie on a straight side, and no more than `most`.
QList<QVector3D> cornersFrom(const Polygon& points, QVector3D origin, bool closed, qsizetype most);

} // namespace quad
