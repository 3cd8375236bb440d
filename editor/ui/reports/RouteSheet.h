#pragma once

#include "runtime/wayfinding/RouteFinder.h"

namespace quad {

/// A PDF with the directions, and a plan for each scene and storey on the way.
Status writeRouteSheet(const Campus& campus, const Place& from, const Place& to, const Itinerary& route,
                       Profile profile, const QString& path);

} // namespace quad
