#include "runtime/sim/StandingPlaces.h"

#include "runtime/nav/MeshQueries.h"

namespace quad {

QVector3D startingPlace(const NavMesh& mesh, const Object* spawn) {
    if (const auto point = spawn ? mesh.snap(spawn->position) : std::nullopt) return point->position;
    if (const auto point = spawn || mesh.data().seeds.empty() ? std::nullopt : mesh.snap(mesh.data().seeds.front()))
        return point->position;
    if (mesh.polygonCount() == 0) return spawn ? spawn->position : QVector3D();
    int roomiest = 0;
    for (int p = 0; p < mesh.polygonCount(); ++p)
        if (mesh.islands()[mesh.islandOf(p)].area > mesh.islands()[mesh.islandOf(roomiest)].area) roomiest = p;
    const NavPoint inside = mesh.pointAt(roomiest, mesh.centreOf(roomiest));
    return spawn ? nearestApproach(mesh, inside, spawn->position).position : inside.position;
}

StationPlace::StationPlace(const Object& station, const std::optional<Box>& model) {
    const Box local = model.value_or(Box{{-0.5F, 0, -0.5F}, {0.5F, 1, 0.5F}});
    bounds = local.mapped(station.transform());
    front = station.transform().map(QVector3D(local.centre().x(), local.low.y(), local.high.z())) +
            facing(station.rotation.y()) * 0.5F;
}

float StationPlace::distanceFrom(QVector3D feet) const {
    return bounds.distanceTo(feet);
}

} // namespace quad
