#pragma once

#include "runtime/assets/Overlay.h"
#include "runtime/model/Field.h"
#include "runtime/nav/NavMesh.h"

namespace quad {

enum class NavColouring { Plain, Islands, Costs, Distance, StepFree };

constexpr auto choices(NavColouring) {
    return std::to_array<Choice>({{"plain", Tr::later("Reachable floor")},
                                  {"islands", Tr::later("Islands")},
                                  {"costs", Tr::later("Area costs")},
                                  {"distance", Tr::later("Distance from the spawn point")},
                                  {"step-free", Tr::later("Step-free access")}});
}

struct NavView {
    NavColouring colouring = NavColouring::Plain;
    bool polygons = true;
    bool portals = false;
    bool tiles = false;
    bool tightSpots = true;
};

struct NavPicture {
    Overlay overlay;
    std::vector<std::pair<QColor, QString>> legend;
};

/// `stepFree` is needed only for that colouring; null there means that a wheelchair gets nowhere.
NavPicture drawNavMesh(const NavMesh& mesh, const NavView& view, const NavMesh* stepFree);

void fillPolygon(Overlay& overlay, const NavMesh& mesh, int polygon, const QColor& colour);
/// The two ends of an edge, on the floor.
std::array<QVector3D, 2> endsOf(const NavMesh& mesh, int polygon, const NavMesh::Edge& edge);

} // namespace quad
