#include "editor/import/maps/MapData.h"

namespace quad {

MapOrigin GeoBox::origin() const {
    return {int(std::lround((south + north) / 2 * 1e7)), int(std::lround((west + east) / 2 * 1e7)),
            "© OpenStreetMap contributors, ODbL 1.0 (openstreetmap.org/copyright)"};
}

Box GeoBox::inMetres(const MapOrigin& origin) const {
    return {origin.positionOf({north, west}), origin.positionOf({south, east})};
}

GeoBox GeoBox::of(const Box& metres, const MapOrigin& origin) {
    const MapOrigin::Degrees first = origin.degreesOf(metres.low), second = origin.degreesOf(metres.high);
    return {first.longitude, second.latitude, second.longitude, first.latitude};
}

float Patch::area() const {
    float sum = std::abs(planArea(outline));
    for (const Polygon& hole : holes) sum -= std::abs(planArea(hole));
    return sum;
}

bool Patch::holds(QVector3D point) const {
    return encloses(outline, point) &&
           std::ranges::none_of(holes, [&](const Polygon& hole) { return encloses(hole, point); });
}

bool MapFeature::is(const char* key, std::initializer_list<const char*> values) const {
    const QString value = tag(key);
    return !value.isEmpty() &&
           std::ranges::any_of(values, [&](const char* other) { return value == QLatin1String(other); });
}

QString MapFeature::title() const {
    const QString name = tags.value("name", tags.value("ref"));
    return name.isEmpty() ? source : name + " (" + source + ')';
}

} // namespace quad
