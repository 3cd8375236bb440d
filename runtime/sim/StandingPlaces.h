#pragma once

#include "runtime/model/world/Object.h"
#include "runtime/nav/NavMesh.h"

namespace quad {

// Where a student can stand. The simulation, the player and the check all ask here, so that they agree.

/// At the spawn point; failing that, at the door that the mesh was baked from, or on the largest piece of floor.
QVector3D startingPlace(const NavMesh& mesh, const Object* spawn);

struct StationPlace {
    static constexpr float reach = 1.2F; ///< How close a student must be to use it.

    /// `model` is the box of its model, if it has one.
    StationPlace(const Object& station, const std::optional<Box>& model);
    float distanceFrom(QVector3D feet) const;

    bool inReach(QVector3D feet) const { return distanceFrom(feet) <= reach; }

    Box bounds;
    QVector3D front; ///< Where a student would best stand.
};

} // namespace quad
