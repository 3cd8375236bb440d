#pragma once

#include "runtime/model/Project.h"

namespace quad {

/// "route-1" for "route-1.001": the name without Blender's number.
QString routeName(const QString& emptyName);

/// The anchors, spawn points and patrolling characters that the empties of a placed model stand for.
QList<Object> objectsForEmpties(const Asset& asset, const Object& prop);

/// Moves every bound object to its empty. An object whose model or empty is gone stays where it is.
void followBindings(Project& project);

} // namespace quad
