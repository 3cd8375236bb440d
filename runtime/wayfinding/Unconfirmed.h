#pragma once

#include "runtime/wayfinding/Footways.h"
#include "runtime/wayfinding/Itinerary.h"

namespace quad {

/// The title of the nearest room on a point's storey that is no corridor.
std::optional<QString> namedRoomNear(const Scene& scene, QVector3D point);
/// The doors and the ground on a leg, its exit included, that nobody has confirmed for wheelchairs, in words.
QStringList unconfirmedOn(const RouteLeg& leg, const Campus& campus, const Footways* ways);

} // namespace quad
