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

/// The part of a route for which one direction holds.
struct Stretch {
    double end = 0;    ///< Metres along the route.
    double walked = 0; ///< Its length, if it is a plain walk.
    QString way;       ///< The name of the path that it follows.
};

/// The way between two places.
struct Itinerary {
    RouteStatus status = RouteStatus::Unreachable;
    double length = 0; ///< Metres.
    double seconds = 0;
    std::set<Climb> uses;
    QStringList directions;
    QList<Stretch> stretches; ///< One for each direction.
    std::vector<RouteLeg> legs;
    QStringList unconfirmed; ///< What makes it unverified, such as "A door of “3105”".

    explicit operator bool() const { return status != RouteStatus::Unreachable; }

    /// Such as "120 m, about 2 min".
    QString summary() const;
    /// A direction as it reads `done` metres along the route: once its turn is made, it tells what is left to go.
    QString directionAt(qsizetype index, double done) const;
};

} // namespace quad
