#pragma once

#include "editor/import/LeftOut.h"
#include "runtime/model/world/Outdoors.h"

namespace quad {

/// In degrees.
struct GeoBox {
    double west = 0, south = 0, east = 0, north = 0;

    bool empty() const { return west >= east || south >= north; }

    /// With its middle as the point (0, 0).
    MapOrigin origin() const;
    Box inMetres(const MapOrigin& origin) const;
    static GeoBox of(const Box& metres, const MapOrigin& origin);
};

/// An outline with its holes.
struct Patch {
    Polygon outline;
    std::vector<Polygon> holes;

    float area() const;
    bool holds(QVector3D point) const;
};

/// A node, a way or a multipolygon of OpenStreetMap, in metres. A closed way has both a line and a patch.
struct MapFeature {
    QString source; ///< Such as "way/123".
    QHash<QString, QString> tags;
    std::optional<QVector3D> point;
    std::vector<Polygon> lines; ///< Several where the file lacks some of a way's nodes.
    std::vector<Patch> patches;

    /// The first value, if the tag lists several.
    QString tag(const char* key) const { return tags.value(key).section(';', 0, 0).trimmed(); }

    bool is(const char* key, std::initializer_list<const char*> values) const;

    /// With any value but "no".
    bool has(const char* key) const { return tags.contains(key) && tag(key) != "no"; }

    /// For messages.
    QString title() const;
};

struct MapData {
    MapOrigin origin;
    Box area;
    QString name; ///< Of its university, if it has one.
    std::vector<MapFeature> features;
    QList<LeftOut> leftOut;
};

} // namespace quad
