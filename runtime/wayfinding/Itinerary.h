#pragma once

#include "runtime/wayfinding/Campus.h"

#include <set>

namespace quad {

/// An unverified route is step-free unless a door, or open ground, that nobody has confirmed turns out not to be.
enum class RouteStatus { Complete, Unverified, Unreachable };

constexpr auto choices(RouteStatus) {
    return std::to_array<Choice>({{"complete", ""}, {"unverified", ""}, {"unreachable", ""}});
}

enum class Climb { Stairs, Lift, Ramp };

constexpr auto choices(Climb) {
    return std::to_array<Choice>({{"stairs", ""}, {"lift", ""}, {"ramp", ""}});
}

/// The part of a route that lies in one scene.
struct RouteLeg {
    SceneId scene;
    Polygon points;
    std::optional<Doorway> exit; ///< All but the last have one.
};

/// The way between two places.
struct Itinerary {
    RouteStatus status = RouteStatus::Unreachable;
    double length = 0; ///< Metres.
    double seconds = 0;
    std::set<Climb> uses;
    QStringList directions;
    QList<double> directionEnds; ///< For each direction, the metres along the route at which it has been followed.
    std::vector<RouteLeg> legs;

    explicit operator bool() const { return status != RouteStatus::Unreachable; }

    /// Such as "120 m, about 2 min".
    QString summary() const;
};

} // namespace quad
