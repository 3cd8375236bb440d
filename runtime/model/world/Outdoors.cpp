#include "runtime/model/world/Outdoors.h"

namespace quad {

namespace {
/// How many metres one degree covers at a latitude, on the WGS 84 ellipsoid.
MapOrigin::Degrees metresPerDegreeAt(double latitude) {
    constexpr double radius = 6378137, eccentricitySquared = 6.69437999014e-3, degree = std::numbers::pi / 180;
    const double sine = std::sin(latitude * degree), w = 1 - eccentricitySquared * sine * sine;
    return {degree * radius * (1 - eccentricitySquared) / (w * std::sqrt(w)),
            degree * radius * std::max(1e-6, std::cos(latitude * degree)) / std::sqrt(w)};
}
} // namespace

MapOrigin::Degrees MapOrigin::degreesOf(QVector3D position) const {
    const Degrees metres = metresPerDegreeAt(latitude / 1e7);
    return {latitude / 1e7 - position.z() / metres.latitude, longitude / 1e7 + position.x() / metres.longitude};
}

QVector3D MapOrigin::positionOf(Degrees place) const {
    const Degrees metres = metresPerDegreeAt(latitude / 1e7);
    return {float((place.longitude - longitude / 1e7) * metres.longitude), 0,
            float((latitude / 1e7 - place.latitude) * metres.latitude)};
}

} // namespace quad
