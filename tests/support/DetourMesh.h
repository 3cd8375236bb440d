#pragma once

#include "runtime/nav/NavMesh.h"

#include <DetourNavMeshQuery.h>

namespace quad {

/// The same polygons as a Detour mesh, to compare with its queries.
class DetourMesh {
public:
    explicit DetourMesh(NavMeshPtr mesh);

    dtPolyRef referenceOf(int polygon) const { return m_references[polygon]; }

    const dtNavMeshQuery& query() const { return *m_query; }

private:
    void addTile(int firstPolygon, int endPolygon);

    NavMeshPtr m_mesh;
    std::unique_ptr<dtNavMesh, decltype(&dtFreeNavMesh)> m_detour{dtAllocNavMesh(), dtFreeNavMesh};
    std::unique_ptr<dtNavMeshQuery, decltype(&dtFreeNavMeshQuery)> m_query{dtAllocNavMeshQuery(), dtFreeNavMeshQuery};
    std::vector<dtPolyRef> m_references;
};

} // namespace quad
