#pragma once

#include "editor/check/Problems.h"
#include "runtime/wayfinding/RouteFinder.h"

namespace quad {

/// The places that students cannot walk to, or not step-free, and why. What lies behind such a place is judged as if
/// that had been mended, so each cause is told once. Objects that have a problem among `known` are passed over.
QList<Problem> findAccessProblems(const RouteFinder& routes, const QList<Problem>& known);
/// A room that is little more than its stairs, so nobody expects it to be step-free.
bool isStairwell(const Place& place);

} // namespace quad
